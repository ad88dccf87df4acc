# @package _global_
defaults: [/experiment/paper/readings/planted, _self_]
split: {max_train: null}
