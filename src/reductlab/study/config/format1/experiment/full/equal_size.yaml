# @package _global_
# Figure 6 at equal size on that corpus.
defaults: [/experiment/paper/equal_size, _self_]
sweep:
  dataset: [sogou6]
