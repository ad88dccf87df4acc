# @package _global_
# What the parts share: five random splits, and no setting chosen by its score.
defaults:
  - override /split: holdout

validation:
  folds: 0
store:
  selections: false
  predictions: false
sweep:
  seed: [0, 1, 2, 3, 4]
