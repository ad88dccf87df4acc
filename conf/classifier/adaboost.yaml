_target_: sklearn.ensemble.AdaBoostClassifier
n_estimators: 50
