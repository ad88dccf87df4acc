# @package _global_
# Figure 5 with the textbook algorithms, at the sizes that all of them bear.
defaults: [/experiment/paper/reduction_time, _self_]
sweep:
  reducer.engine: [plain]
  split.max_train: [100, 200]
