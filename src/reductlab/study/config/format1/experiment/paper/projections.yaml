# @package _global_
# Vector-space and topic models at 50 dimensions, on a sample since topic models are slow.
defaults: [/experiment/paper/protocol, _self_]
store: {predictions: true}
timed: true
split: {max_train: 1000}
vectorizer: {min_df: 3}
reducer: {max_features: 50, n_components: 50}
sweep:
  dataset: [reuters6]
  reducer: [fcqr, lsa, lle, plsa, lda]
