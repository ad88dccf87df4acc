# @package _global_
# Generated words have no stems, so the text is the same in every reading.
defaults: [/experiment/paper/planted, /readings: fcqr, _self_]
sweep:
  reducer: [fcqr]
  vectorizer: [tfidf]
