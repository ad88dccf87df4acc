# @package _global_
# Figure 7: generated data with 40 relevant features, with and without planted pairs.
defaults: [/experiment/paper/brief_protocol, _self_]
split: {max_train: 2000}
reducer: {max_features: 40}
sweep:
  dataset: [synthetic_texts, synthetic_records]
  dataset.pairs: [true, false]
  reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
  classifier: [nb]
  reducer.budget: [fit]
