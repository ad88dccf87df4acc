# @package _global_
# Figure 5: time against documents.
defaults: [/experiment/paper/brief_protocol, _self_]
timed: true
sweep:
  dataset: [r8]
  reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
  classifier: [nb]
  split.max_train: [200, 600, 1800, 5500]
