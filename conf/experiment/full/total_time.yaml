# @package _global_
# The 23% claim on long documents.
defaults: [/experiment/paper/total_time, _self_]
sweep:
  dataset: [sogou]
