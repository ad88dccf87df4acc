# @package _global_
# The 23% claim: reduction, training and prediction together.
defaults: [/experiment/paper/brief_protocol, _self_]
timed: true
sweep:
  dataset: [r8]
  reducer: [fcqr, quickreduct]
  classifier: [svm, nb, adaboost, tree]
