# @package _global_
# Table 2 on the other corpora.
validation: {folds: 0}
store: {predictions: false, selections: false}
sweep:
  dataset: [r8_sgml, r52, sogou, sogou6]
  reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
