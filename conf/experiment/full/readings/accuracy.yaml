# @package _global_
# Every classifier in every reading, and on the corpus nearest to the paper's too.
defaults: [/experiment/paper/readings/accuracy, _self_]
sweep:
  dataset: [r8, reuters6, sogou6]
  classifier: [svm, nb, mlp]
