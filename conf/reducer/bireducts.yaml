_target_: reductlab.BireductReducer
