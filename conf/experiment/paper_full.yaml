# @package _global_
# The parts that are only named here are written out in paper.yaml.
title: Does FCQR hold? A reproduction of La, Cao and Xu (2019) on Reuters and Sogou
report: paper
out: reports/paper_full
validation: {metric: accuracy}
parts:
  - paper/feature_counts

  # Table 2 on the other corpora.
  - name: full/feature_counts
    role: feature_counts
    defaults: [/protocol: plain]
    validation: {folds: 0}
    store: {predictions: false, selections: false}
    sweep:
      dataset: [r8_sgml, r52, sogou, sogou6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]

  - paper/accuracy

  # Table 3 and Figure 6 on the corpus nearest to the paper's.
  - name: full/accuracy
    role: accuracy
    <<: &protocol # random splits, and no setting chosen by its score
      defaults: [/protocol: plain, {override /split: holdout}]
      validation: {folds: 0}
      store: {selections: false, predictions: false}
    store: {selections: false, predictions: true}
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sogou6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]

  - paper/all_terms/accuracy

  - name: full/all_terms/accuracy
    role: accuracy
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sogou6]
      reducer: [none]
      classifier: [svm, nb]

  # In place of paper/readings/accuracy.
  - name: full/readings/accuracy
    role: accuracy
    <<: *protocol
    defaults: [/protocol: plain, /readings: fcqr, {override /split: holdout}]
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6, sogou6]
      classifier: [svm, nb, mlp]

  - paper/stemmed/accuracy

  - name: full/stemmed/accuracy
    role: accuracy
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sogou6]
      vectorizer: [stemmed]
      reducer: [iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]

  - paper/equal_size

  - name: full/equal_size
    role: equal_size
    <<: *protocol
    reducer: {max_features: 25}
    sweep:
      seed: [0, 1, 2]
      dataset: [sogou6]
      reducer: [fcqr, iqr, quickreduct, entropy, discernibility, ga]
      classifier: [svm, nb, mlp]
      reducer.budget: [cut, fit]

  # The GA with ROSETTA's patience, beside the usual one.
  - name: full/patience
    role: patience
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [r8, reuters6]
      reducer: [fcqr, ga, ga_patient]
      classifier: [svm, nb, mlp]

  # These reducts are complete below 50 terms, so a larger budget would only repeat the fit.
  - name: paper/short/curves
    role: curves
    <<: *protocol
    sweep:
      seed: [0, 1, 2]
      dataset: [r8]
      reducer: [entropy, discernibility, ga]
      reducer.max_features: [25, 50]

  # Accuracy against the number of terms, beside the usual selectors.
  - name: paper/curves
    role: curves
    <<: *protocol
    sweep:
      seed: [0, 1, 2]
      dataset: [r8]
      reducer: [fcqr, fcqr_no_pairs, iqr, quickreduct, fuzzy_boundary,
        chi2, information_gain, cmim, l1_svm, svm_rfe, document_frequency, random]
      reducer.max_features: [25, 50, 100, 333]
      reducer.budget: [fit]

  # The curves on many classes and on long documents. Crisp reducts end too early to show here.
  - name: full/curves
    role: curves
    <<: *protocol
    sweep:
      seed: [0, 1, 2]
      dataset: [r52, sogou]
      reducer: [fcqr, fcqr_no_pairs, iqr, fuzzy_boundary,
        chi2, information_gain, cmim, l1_svm, svm_rfe]
      reducer.max_features: [50, 100, 333]
      reducer.budget: [fit]

  - paper/pair_ablation

  # The same on long documents.
  - name: full/pair_ablation
    role: pair_ablation
    <<: *protocol
    sweep:
      seed: [0, 1, 2, 3, 4]
      dataset: [sogou6]
      reducer: [fcqr, fcqr_no_pairs]
      reducer.max_features: [25, 50, 100, null]
      reducer.budget: [cut, fit]

  # Several labels a document, on the standard splits.
  - name: full/multi_label
    role: multi_label
    defaults: [/protocol: plain]
    validation: {folds: 0}
    store: {predictions: false, selections: false}
    reducer: {max_features: 333}
    sweep:
      dataset: [apte10, apte90, modapte, modlewis]
      reducer: [fcqr, iqr, quickreduct, entropy, fuzzy_boundary, chi2, information_gain, none]
      reducer.budget: [fit]

  - paper/lexicon
  - paper/readings/lexicon
  - paper/probes
  - paper/readings/probes
  - paper/planted
  - paper/readings/planted
  - paper/reduction_time
  - paper/plain/reduction_time
  - paper/plain/larger/reduction_time
  - paper/plain/largest/reduction_time

  # Entropy is FCQR's closest rival in time, so the two go on to r8's standard split sizes.
  - name: full/plain/largest/reduction_time
    role: reduction_time
    <<: *protocol
    timed: true
    split: {test_size: null}
    sweep:
      seed: [0, 1, 2]
      dataset: [r8]
      reducer: [fcqr, entropy]
      reducer.engine: [plain]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [nb]
      split.max_train: [5500]

  - paper/total_time

  # The 23% claim on long documents.
  - name: full/total_time
    role: total_time
    <<: *protocol
    timed: true
    split: {max_train: 1000, test_size: 0.02}
    sweep:
      seed: [0, 1, 2]
      dataset: [sogou]
      reducer: [fcqr, quickreduct]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [svm, nb, adaboost, tree]

  - paper/plain/total_time

  # A plain QuickReduct takes ten times as long on Sogou's vocabulary, so it gets three splits.
  - name: full/plain/total_time
    role: total_time
    <<: *protocol
    timed: true
    split: {max_train: 1000, test_size: 0.02}
    sweep:
      seed: [0, 1, 2]
      dataset: [sogou]
      reducer: [fcqr, quickreduct]
      reducer.n_candidates: [100, 500, 2000]
      classifier: [svm, nb, adaboost, tree]
      reducer.engine: [plain]

  - paper/projections
