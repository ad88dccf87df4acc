# @package _global_
# The same at every size and on every corpus of the curves.
defaults: [/experiment/paper/pair_ablation, _self_]
sweep:
  dataset: [r8, r52, sogou]
  reducer.max_features: [50, 100, 333]
