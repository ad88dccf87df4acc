_target_: reductlab.reducers.baselines.ReliefF
max_features: 100
