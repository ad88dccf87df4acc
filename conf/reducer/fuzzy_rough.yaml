_target_: reductlab.FuzzyRoughReducer
