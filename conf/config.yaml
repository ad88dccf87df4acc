# A group's file names a `_target_`. Every argument of that target is a key, listed there or not:
# `reductlab --cfg job reducer=ga` prints them all.
defaults:
  - _self_
  - dataset: r8
  - vectorizer: tfidf
  - reducer: fcqr
  - classifier: svm
  - split: standard
  - backend: local
  - experiment: null

seed: 0
out: null # a new folder under reports/runs
sweep: {} # key: [values]
validation: # how a sweep names its best setting; 0 folds turns it off
  folds: 3
  metric: accuracy
  within: 1.0 # the points that a smaller subset may lose against all features
timeout: null # seconds for one reduction or one classification
timed: false # run alone, and reuse only this machine's timings
cache: true
export: false # write the reduced data set
store:
  selections: true
  predictions: true
