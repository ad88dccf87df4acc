# @package _global_
# These reducts are complete below 50 terms, so a larger budget would only repeat the fit.
defaults: [/experiment/paper/brief_protocol, _self_]
sweep:
  dataset: [r8]
  reducer: [entropy, discernibility, ga]
  reducer.max_features: [25, 50]
