_target_: reductlab.study.stages.split.Splitter
kind: repeated
n_splits: 5
