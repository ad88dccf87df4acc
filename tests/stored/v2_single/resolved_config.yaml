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
  name: synthetic_texts
  _target_: reductlab.datasets.make_texts
  n_samples: 120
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
  analyzer: word
  max_df: 1.0
  ngram_range:
  - 1
  - 1
reducer:
  name: entropy
  _target_: reductlab.EntropyReducer
  max_features: null
  tolerance: 0.0
  start_from_core: false
  prune: true
  discretize: auto
  n_bins: 5
  n_jobs: null
  engine: tuned
classifier:
  name: rules
  _target_: reductlab.RuleClassifier
  induction: lem2
  min_support: 1
  discretize: auto
  n_bins: 5
  verbose: null
  input: table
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
  n_jobs: -1
options: {}
carried_over:
  dataset.n_samples: 120
