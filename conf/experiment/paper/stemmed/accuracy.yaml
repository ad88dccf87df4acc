# @package _global_
# The rivals on the other text that a reading can choose.
defaults: [/experiment/paper/protocol, _self_]
sweep:
  dataset: [r8, reuters6]
  vectorizer: [stemmed]
  reducer: [iqr, quickreduct, entropy, discernibility, ga]
  classifier: [svm, nb, mlp]
