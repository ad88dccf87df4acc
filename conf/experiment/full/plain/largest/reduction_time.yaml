# @package _global_
# Entropy is FCQR's closest rival in time, so the two go on to the whole corpus.
defaults: [/experiment/paper/plain/largest/reduction_time, _self_]
sweep:
  split.max_train: [5500]
