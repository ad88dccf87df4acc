_target_: reductlab.reducers.baselines.CMIM
max_features: 100
