_target_: reductlab.reducers.baselines.ChiSquare
max_features: 100
