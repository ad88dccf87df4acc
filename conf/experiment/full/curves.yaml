# @package _global_
# The curves on many classes and on long documents. Crisp reducts end too early to show here.
defaults: [/experiment/paper/brief_protocol, _self_]
sweep:
  dataset: [r52, sogou]
  reducer: [fcqr, fcqr_no_pairs, iqr, fuzzy_boundary, chi2, information_gain, cmim, l1_svm, svm_rfe]
  reducer.max_features: [50, 100, 333]
  reducer.budget: [fit]
