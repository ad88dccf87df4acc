# @package _global_
# Three splits, for the parts that are slow or that vary little from split to split.
defaults: [/experiment/paper/protocol, _self_]
sweep:
  seed: [0, 1, 2]
