_target_: reductlab.study.stages.split.Splitter
kind: standard
