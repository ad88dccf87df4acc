_target_: reductlab.DAARReducer
