# @package _global_
# A part's role says which claim or table it feeds. Parts that only stand beside the verdicts have
# three seeds.
title: Does FCQR hold? A reproduction of La, Cao and Xu (2019)
report: paper
out: reports/paper
validation: {metric: accuracy}
parts:
  # Tables 1 and 2, and the selected terms, on each corpus's standard split.
  - name: paper/feature_counts
    role: feature_counts
    defaults: [/protocol: plain]
    validation: {folds: 0}
    store: {predictions: false}
    sweep:
      dataset: [r8, reuters6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]

  # Table 3 and Figure 6: every reducer at its natural size.
  - name: paper/accuracy
    role: accuracy
    <<: &protocol # random splits, and no setting chosen by its score
      defaults: [/protocol: plain, {override /split: holdout}]
      validation: {folds: 0}
      store: {selections: false, predictions: false}
    store: {selections: false, predictions: true}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]

  # Figure 6's point of reference. An MLP on all terms would cost more than all the reducers.
  - name: paper/all_terms/accuracy
    role: accuracy
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      reducer: [none]
      classifier: [svm, nb]

  # Claims 1, 4 and 5: FCQR in every reading, with all three classifiers.
  - name: paper/readings/accuracy
    role: accuracy
    <<: *protocol
    defaults: [/protocol: plain, /readings: fcqr, {override /split: holdout}]
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      classifier: [svm, nb, mlp]

  # The rivals on the other text that a reading can choose.
  - name: paper/stemmed/accuracy
    role: accuracy
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      vectorizer: [stemmed]
      reducer: [iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]

  # Figure 6 again, at a size that every reducer reaches. Only FCQR and IQR have a second budget.
  - name: paper/equal_size
    role: equal_size
    <<: *protocol
    reducer: {max_features: 25}
    sweep:
      seed: [0, 1, 2]
      dataset: [r8, reuters6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]
      reducer.budget: [cut, fit]

  # What pairs add: at equal size under both budgets, and at natural size.
  - name: paper/pair_ablation
    role: pair_ablation
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      reducer: [fcqr, fcqr_no_pairs]
      reducer.max_features: [25, 50, 100, null]
      reducer.budget: [cut, fit]

  # Figure 7 on real labels: the share of 100 selected terms that are opinion words. In claim 6
  # every search is cut off alike, since only FCQR and IQR could be given budget=fit.
  - name: paper/lexicon
    role: lexicon
    <<: *protocol
    split: {max_train: 4000, test_size: 0.16}
    reducer: {max_features: 100}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sentence_polarity]
      vectorizer: [tfidf, stemmed]
      reducer: [iqr, quickreduct, entropy, discernibility, ga]
      classifier: [nb]

  - name: paper/readings/lexicon
    role: lexicon
    <<: *protocol
    defaults: [/protocol: plain, /readings: fcqr, {override /split: holdout}]
    split: {max_train: 4000, test_size: 0.16}
    reducer: {max_features: 100}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sentence_polarity]
      classifier: [nb]

  # Figure 7 on real tables: the share of real columns in a reduct, among three probes for each.
  - name: paper/probes
    role: probes
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [wine, breast_cancer]
      dataset.probes: [3]
      reducer: [iqr, quickreduct, entropy, discernibility, ga]
      classifier: [nb]

  - name: paper/readings/probes
    role: probes
    <<: *protocol
    defaults: [/protocol: plain, /readings: fcqr, {override /split: holdout}]
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [wine, breast_cancer]
      dataset.probes: [3]
      reducer: [fcqr]
      classifier: [nb]
      vectorizer: [tfidf]

  # Figure 7: generated data with 40 relevant features, with and without planted pairs. The rows and
  # the signal were set on seeds 100 to 102, so that the best method in any reading stays under 95%.
  - name: paper/planted
    role: planted
    <<: *protocol
    reducer: {max_features: 40}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [synthetic_texts, synthetic_records]
      dataset.n_samples: [1430]
      dataset.signal: [0.1]
      dataset.pairs: [true, false]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
      classifier: [nb]

  # Generated words have no stems, so the text is the same in every reading.
  - name: paper/readings/planted
    role: planted
    <<: *protocol
    defaults: [/protocol: plain, /readings: fcqr, {override /split: holdout}]
    reducer: {max_features: 40}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [synthetic_texts, synthetic_records]
      dataset.n_samples: [1430]
      dataset.signal: [0.1]
      dataset.pairs: [true, false]
      reducer: [fcqr]
      classifier: [nb]
      vectorizer: [tfidf]

  # Time against documents with the tuned engine, which stands beside claim 2.
  - name: paper/reduction_time
    role: reduction_time
    <<: *protocol
    timed: true
    split: {test_size: 0.02}
    sweep:
      seed: [0, 1, 2]
      dataset: [r8]
      reducer: [fcqr, entropy, discernibility, ga]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [nb]
      split.max_train: [200, 600, 1800]

  # Claim 2 and Figure 5: the textbook algorithms, at the sizes that all of them bear.
  #
  # The corrected t widens an interval by n_test/n_train, for the rows that splits share. A fit's
  # time depends on its training rows alone, and two samples of n out of N documents call for
  # n/(N - n). So each timed part of the plain engine holds out just enough test rows to reach that.
  - name: paper/plain/reduction_time
    role: reduction_time
    <<: *protocol
    timed: true
    split: {test_size: 0.02}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8]
      reducer: [fcqr, entropy, discernibility, ga]
      reducer.engine: [plain]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [nb]
      split.max_train: [100, 200]

  # Each of a GA's hundreds of individuals costs a search, so it stays behind.
  - name: paper/plain/larger/reduction_time
    role: reduction_time
    <<: *protocol
    timed: true
    split: {test_size: 0.02}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8]
      reducer: [fcqr, entropy, discernibility]
      reducer.engine: [plain]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [nb]
      split.max_train: [600]

  # The discernibility matrix grows with the square of the documents, and stays behind too.
  - name: paper/plain/largest/reduction_time
    role: reduction_time
    <<: *protocol
    timed: true
    split: {test_size: 0.08}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8]
      reducer: [fcqr, entropy]
      reducer.engine: [plain]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [nb]
      split.max_train: [1800]

  # Reduction, training and prediction together, with the tuned engine. It stands beside claim 3.
  - name: paper/total_time
    role: total_time
    <<: *protocol
    timed: true
    split: {max_train: 1000, test_size: 0.02}
    sweep:
      seed: [0, 1, 2]
      dataset: [r8]
      reducer: [fcqr, quickreduct]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [svm, nb, adaboost, tree]

  # Claim 3: the same with the textbook algorithms. It has one part, which no other can steady, so
  # it gets more splits.
  - name: paper/plain/total_time
    role: total_time
    <<: *protocol
    timed: true
    split: {max_train: 1000, test_size: 0.02}
    sweep:
      seed: [0, 1, 2, 3, 4, 5, 6]
      dataset: [r8]
      reducer: [fcqr, quickreduct]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [svm, nb, adaboost, tree]
      reducer.engine: [plain]

  # Claim 7: vector-space and topic models at FCQR's natural size. Topic models are slow, so they
  # get a sample, which is halved as the paper's corpus is: 1,000 documents train, and as many test.
  - name: paper/projections
    role: projections
    <<: *protocol
    timed: true
    split: {max_train: 1000, test_size: 0.19}
    vectorizer: {min_df: 3}
    reducer: {size_of: fcqr}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [reuters6]
      reducer: [fcqr, lsa, lle, plsa, lda]
