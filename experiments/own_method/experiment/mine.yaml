# @package _global_
# reductlab --config-dir experiments/own_method experiment=mine
defaults: [/protocol: plain]
title: FCQR beside an ANOVA filter
sweep:
  reducer: [fcqr, anova]
  classifier: [svm, logistic]
