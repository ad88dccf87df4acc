format_version: 1
seed: 0
out: null
sweep:
  reducer:
  - fcqr
  - quickreduct
  - entropy
  classifier:
  - svm
  - nb
  seed:
  - 0
  - 1
validation:
  folds: 3
  metric: accuracy
timeout: null
timed: false
cache: true
export: false
store:
  selections: false
  predictions: true
dataset:
  name: synthetic_texts
  _target_: reductlab.datasets.make_texts
  n_samples: 300
  pairs: true
vectorizer:
  name: tfidf
  _target_: reductlab.TextVectorizer
  tokenizer: ${oc.select:dataset.tokenizer,letters}
  stop_words: null
  stemmer: null
  min_df: 1
  unknown_column: false
  tf: raw
  idf: smooth
  log_base: null
  norm: null
reducer:
  _target_: reductlab.FCQR
  name: fcqr
classifier:
  _target_: sklearn.svm.LinearSVC
  C: 1.0
  name: svm
split:
  name: standard
  _target_: reductlab.study.splits.Splitter
  kind: standard
  test_size: null
  n_splits: 5
  max_train: 200
backend:
  name: local
  _target_: reductlab.study.backends.LocalBackend
  n_jobs: -1
title: The FCQR paper, claim by claim
report: paper
parts:
- paper/feature_counts
- paper/accuracy
- paper/planted
- paper/total_time
- paper/reduction_time
part_overrides:
- parts=["paper/feature_counts", "paper/accuracy", "paper/planted", "paper/total_time",
  "paper/reduction_time"]
- dataset="synthetic_texts"
- dataset.n_samples=300
- split.max_train=200
- reducer="fcqr","quickreduct","entropy"
- classifier="svm","nb"
- seed=0,1
- store.selections=false
swept_options:
  dataset:
    synthetic_texts:
      _target_: reductlab.datasets.make_texts
      n_samples: 300
      pairs: true
  vectorizer:
    tfidf:
      _target_: reductlab.TextVectorizer
      tokenizer: letters
      stop_words: null
      stemmer: null
      min_df: 1
      unknown_column: false
      tf: raw
      idf: smooth
      log_base: null
      norm: null
  reducer:
    fcqr:
      _target_: reductlab.FCQR
      max_features: null
      n_candidates: 500
      n_pairs: 2000
      n_frequent: 300
      min_df: 3
      min_score: 0.0
      min_correlation: 0.2
      min_sigma: 2.0
      sigma: printed
      use_pairs: true
      tolerance: 0.0
      discretize: auto
      n_bins: 5
      n_jobs: null
    quickreduct:
      _target_: reductlab.QuickReduct
      max_features: null
      tolerance: 0.0
      start_from_core: false
      prune: false
      discretize: auto
      n_bins: 5
      n_jobs: null
    entropy:
      _target_: reductlab.EntropyReducer
      max_features: null
      tolerance: 0.0
      start_from_core: false
      prune: true
      discretize: auto
      n_bins: 5
      n_jobs: null
  classifier:
    svm:
      _target_: sklearn.svm.LinearSVC
      penalty: l2
      loss: squared_hinge
      dual: auto
      tol: 0.0001
      C: 1.0
      multi_class: ovr
      fit_intercept: true
      intercept_scaling: 1
      class_weight: null
      verbose: 0
      max_iter: 1000
    nb:
      _target_: sklearn.naive_bayes.MultinomialNB
      alpha: 1.0
      force_alpha: true
      fit_prior: true
      class_prior: null
  split:
    standard:
      _target_: reductlab.study.splits.Splitter
      kind: standard
      test_size: null
      n_splits: 5
      max_train: 200
    holdout:
      _target_: reductlab.study.splits.Splitter
      kind: holdout
      test_size: null
      n_splits: 5
      max_train: 200
