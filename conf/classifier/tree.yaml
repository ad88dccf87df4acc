# Stands in for C4.5.
_target_: sklearn.tree.DecisionTreeClassifier
criterion: entropy
