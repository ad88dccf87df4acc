# @package _global_
title: How much Sogou's duplicates flatter its scores
defaults:
  - /protocol: plain
  - override /dataset: sogou
  - override /split: repeated
validation: {folds: 0}
store: {selections: false}
sweep:
  reducer: [fcqr, none]
  split.group_duplicates: [false, true]
