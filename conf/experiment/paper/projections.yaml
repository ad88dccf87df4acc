# @package _global_
# Vector-space and topic models at FCQR's natural size, on a sample since topic models are slow.
defaults: [/experiment/paper/brief_protocol, _self_]
timed: true
split: {max_train: 1000}
vectorizer: {min_df: 3}
reducer: {size_of: fcqr}
sweep:
  dataset: [reuters6]
  reducer: [fcqr, lsa, lle, plsa, lda]
