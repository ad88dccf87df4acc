_target_: reductlab.reducers.baselines.SVMRFE
max_features: 100
