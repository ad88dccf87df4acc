_target_: reductlab.reducers.baselines.ForestImportance
max_features: 100
