_target_: sklearn.svm.LinearSVC
C: 1.0
