_target_: reductlab.study.splits.Splitter
kind: kfold
n_splits: 5
