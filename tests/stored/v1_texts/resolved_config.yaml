format_version: 1
seed: 0
out: null
sweep: {}
validation:
  folds: 3
  metric: accuracy
timeout: null
timed: false
cache: true
export: false
store:
  selections: true
  predictions: true
dataset:
  name: text_table
  _target_: reductlab.datasets.load_text_table
  text: text
  label: label
  test_path: null
  label_separator: null
  header: null
  separator: null
  encoding: utf-8
  sheet: null
  ignore_case: true
  path: texts.csv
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
  name: fcqr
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
classifier:
  name: svm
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
split:
  name: standard
  _target_: reductlab.study.splits.Splitter
  kind: standard
  test_size: null
  n_splits: 5
  max_train: null
backend:
  name: local
  _target_: reductlab.study.backends.LocalBackend
  n_jobs: 1
swept_options: {}
