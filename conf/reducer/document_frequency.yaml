_target_: reductlab.reducers.baselines.DocumentFrequency
max_features: 100
