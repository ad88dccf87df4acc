_target_: reductlab.study.splits.Splitter
kind: repeated
n_splits: 5
