_target_: reductlab.FCQR
pair_features: true
