_target_: reductlab.reducers.baselines.ANOVA
max_features: 100
