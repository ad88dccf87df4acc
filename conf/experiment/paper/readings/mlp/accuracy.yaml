# @package _global_
# The MLP is slow, so it gets six readings that hold each value of each choice equally often.
defaults: [/experiment/paper/readings/accuracy, _self_]
sweep:
  reading: [r01, r04, r13, r16, r19, r22]
  classifier: [mlp]
