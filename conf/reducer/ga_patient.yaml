# Stops as ROSETTA's genetic algorithm does: after 30 generations without a gain, and no sooner.
_target_: reductlab.GeneticReducer
patience: 30
n_generations: null
