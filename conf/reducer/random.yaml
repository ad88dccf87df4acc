_target_: reductlab.reducers.baselines.RandomChoice
max_features: 100
