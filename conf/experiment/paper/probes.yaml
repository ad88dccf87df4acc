# @package _global_
# Figure 7 on real tables: the share of real columns in a reduct, among three probes for each.
defaults: [/experiment/paper/protocol, _self_]
sweep:
  dataset: [wine, breast_cancer]
  dataset.probes: [3]
  reducer: [iqr, quickreduct, entropy, discernibility, ga]
  classifier: [nb]
