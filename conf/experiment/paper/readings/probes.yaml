# @package _global_
defaults: [/experiment/paper/probes, /readings: fcqr, _self_]
sweep:
  reducer: [fcqr]
  vectorizer: [tfidf]
