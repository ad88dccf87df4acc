# @package _global_
# What pairs add, with few classes and with many, and under both kinds of budget.
defaults: [/experiment/paper/brief_protocol, _self_]
sweep:
  dataset: [r8, r52]
  reducer: [fcqr, fcqr_no_pairs]
  reducer.max_features: [50, 100]
  reducer.budget: [cut, fit]
