_target_: reductlab.reducers.baselines.InformationGain
max_features: 100
