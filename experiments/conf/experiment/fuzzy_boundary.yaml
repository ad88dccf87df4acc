# @package _global_
# The fuzzy boundary, its ablations and the usual selectors. experiments/fuzzy_boundary.py runs it.
defaults: [/protocol: plain]
validation: {folds: 0}
store: {selections: false, predictions: false}
options:
  dataset:
    ag_news: {_target_: corpora.ag_news, tokenizer: letters}
    movie_reviews: {_target_: corpora.movie_reviews, tokenizer: letters}
    questions: {_target_: corpora.questions, tokenizer: letters}
    subjectivity: {_target_: corpora.subjectivity, tokenizer: letters}
    polarity: {_target_: corpora.polarity, tokenizer: letters}
    pros_cons: {_target_: corpora.pros_cons, tokenizer: letters}
    brown: {_target_: corpora.brown, tokenizer: letters}
  reducer:
    auto: {_target_: reductlab.FuzzyBoundaryReducer, prior: auto, blend: auto}
    prior=0: {_target_: reductlab.FuzzyBoundaryReducer, prior: 0}
    prior=1e+06: {_target_: reductlab.FuzzyBoundaryReducer, prior: 1.0e+6}
    overshoot=1: {_target_: reductlab.FuzzyBoundaryReducer, overshoot: 1}
    reserve=0: {_target_: reductlab.FuzzyBoundaryReducer, reserve: 0}
    chance=0: {_target_: reductlab.FuzzyBoundaryReducer, chance: 0}
    balance=0: {_target_: reductlab.FuzzyBoundaryReducer, balance: 0}
sweep:
  reducer: [chi2, information_gain, cmim, l1_svm, svm_rfe, none, fuzzy_boundary, auto,
    prior=0, prior=1e+06, overshoot=1, reserve=0, chance=0, balance=0]
  reducer.max_features: [50, 100, 333]
