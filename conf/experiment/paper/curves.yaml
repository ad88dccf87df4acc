# @package _global_
# Accuracy against the number of terms, beside the usual selectors.
defaults: [/experiment/paper/brief_protocol, _self_]
sweep:
  dataset: [r8]
  reducer: [fcqr, fcqr_no_pairs, iqr, quickreduct, fuzzy_boundary,
    chi2, information_gain, cmim, l1_svm, svm_rfe, document_frequency, random]
  reducer.max_features: [25, 50, 100, 333]
  reducer.budget: [fit]
