# @package _global_
# Tables 1 and 2, and the selected terms, on each corpus's standard split.
validation: {folds: 0}
store: {predictions: false}
sweep:
  dataset: [r8, reuters6]
  reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
