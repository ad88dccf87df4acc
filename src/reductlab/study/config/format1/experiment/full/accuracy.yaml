# @package _global_
# Table 3 and Figure 6 on the corpus nearest to the paper's.
defaults: [/experiment/paper/accuracy, _self_]
sweep:
  dataset: [sogou6]
