_target_: reductlab.study.stages.split.Splitter
kind: kfold
n_splits: 5
