format_version: 2
seed: 0
out: null
validation:
  folds: 3
  metric: accuracy
  within: 1.0
timeout: null
timed: false
cache: true
export: false
store:
  selections: true
  predictions: true
sweep: {}
dataset:
  name: table
  _target_: reductlab.datasets.load_table
  label: null
  test_path: null
  drop: null
  categorical: null
  numeric: null
  max_categories: 12
  missing: null
  decimal: null
  label_separator: null
  header: null
  separator: null
  encoding: utf-8
  sheet: null
  ignore_case: true
  probes: 0
  format: null
  transpose: false
  quoting: null
  missing_marks: null
  path: table.csv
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
  analyzer: word
  max_df: 1.0
  ngram_range:
  - 1
  - 1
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
  engine: tuned
  budget: cut
  pair_features: false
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
  group_duplicates: false
  group: null
  date: null
  date_format: null
backend:
  name: local
  _target_: reductlab.study.backends.LocalBackend
  n_jobs: 1
options: {}
carried_over:
  dataset.path: table.csv
  backend.n_jobs: 1
