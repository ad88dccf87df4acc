_target_: reductlab.reducers.baselines.NumericSVMRFE
max_features: 100
