# Any scikit-learn selector or transformer will do.
_target_: sklearn.feature_selection.SelectKBest
k: 300
