# @package _global_
# One search, with and without pairs among its candidates. A pair is one feature.
defaults: [/experiment/paper/brief_protocol, _self_]
reducer: {budget: fit}
sweep:
  dataset: [r8, reuters6, r52, apte10, apte90, sentence_polarity, sogou6, sogou]
  reducer: [fcqr_pair_features, fcqr_no_pairs]
  reducer.max_features: [25, 50, 100]
