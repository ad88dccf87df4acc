_target_: reductlab.reducers.baselines.MRMR
max_features: 100
