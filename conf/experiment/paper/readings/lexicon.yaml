# @package _global_
defaults: [/experiment/paper/brief_protocol, /readings: fcqr, _self_]
reducer: {max_features: 100}
sweep:
  dataset: [sentence_polarity]
  reducer.budget: [fit]
  classifier: [nb]
