# @package _global_
# The planted data with all its training rows.
defaults: [/experiment/paper/planted, _self_]
split: {max_train: null}
