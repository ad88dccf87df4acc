# @package _global_
defaults: [/experiment/paper/plain/total_time, _self_]
sweep:
  dataset: [sogou]
