_target_: reductlab.study.splits.Splitter
kind: holdout
