# @package _global_
# Figure 7 on real labels: the share of 100 selected terms that are opinion words.
defaults: [/experiment/paper/brief_protocol, _self_]
reducer: {max_features: 100}
sweep:
  dataset: [sentence_polarity]
  vectorizer: [tfidf, stemmed]
  reducer: [iqr, quickreduct, entropy, discernibility, ga]
  reducer.budget: [fit]
  classifier: [nb]
