_target_: reductlab.GeneticReducer
