_target_: reductlab.ValidatedReducer
