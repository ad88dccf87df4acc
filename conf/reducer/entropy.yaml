_target_: reductlab.EntropyReducer
