# @package _global_
# Several labels a document, on the standard splits.
validation: {folds: 0}
store: {predictions: false, selections: false}
reducer: {max_features: 333}
sweep:
  dataset: [apte10, apte90, modapte, modlewis]
  reducer: [fcqr, iqr, quickreduct, entropy, fuzzy_boundary, chi2, information_gain, none]
  reducer.budget: [fit]
