# @package _global_
defaults: [/experiment/paper/stemmed/accuracy, _self_]
sweep:
  dataset: [sogou6]
