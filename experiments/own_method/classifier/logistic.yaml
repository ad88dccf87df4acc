_target_: sklearn.linear_model.LogisticRegression
C: 10.0
max_iter: 300
