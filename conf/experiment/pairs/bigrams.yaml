# @package _global_
# The same search, with neighbouring words in place of the pairs.
defaults: [/experiment/pairs/cooccurring, _self_]
vectorizer: {ngram_range: [1, 2], min_df: 3}
options:
  reducer:
    bigrams: {_target_: reductlab.FCQR, use_pairs: false}
sweep:
  reducer: [bigrams]
