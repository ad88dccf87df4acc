# @package _global_
title: Co-occurring pairs, bigrams and single terms at equal size
out: reports/pairs
validation: {metric: accuracy}
parts:
  # One search, with and without pairs among its candidates. A pair is one feature.
  - name: pairs/cooccurring
    role: curves
    <<: &protocol # random splits, and no setting chosen by its score
      defaults: [/protocol: plain, {override /split: holdout}]
      validation: {folds: 0}
      store: {selections: false, predictions: false}
      reducer: {budget: fit}
    sweep:
      seed: [0, 1, 2]
      dataset: &corpora [r8, reuters6, r52, apte10, apte90, sentence_polarity, sogou6, sogou]
      reducer: [fcqr_pair_features, fcqr_no_pairs]
      reducer.max_features: &sizes [25, 50, 100]

  # The same search, with neighbouring words in place of the pairs.
  - name: pairs/bigrams
    role: curves
    <<: *protocol
    vectorizer: {ngram_range: [1, 2], min_df: 3}
    options:
      reducer:
        bigrams: {_target_: reductlab.FCQR, use_pairs: false}
    sweep:
      seed: [0, 1, 2]
      dataset: *corpora
      reducer: [bigrams]
      reducer.max_features: *sizes
