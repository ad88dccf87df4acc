# @package _global_
# The GA with ROSETTA's patience, beside the usual one.
defaults: [/experiment/paper/protocol, _self_]
sweep:
  dataset: [r8, reuters6]
  reducer: [fcqr, ga, ga_patient]
  classifier: [svm, nb, mlp]
