# @package _global_
# The 23% claim with the textbook algorithms.
defaults: [/experiment/paper/total_time, _self_]
split: {max_train: 1000}
sweep:
  reducer.engine: [plain]
