_target_: reductlab.reducers.baselines.L1SVM
max_features: 100
