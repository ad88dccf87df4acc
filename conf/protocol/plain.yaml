# @package _global_
# For a benchmark, where nothing may follow the data: every column is a feature, rows are split as
# the protocol says, and plain accuracy decides. The methods are the paper's, unless they are swept.
defaults:
  - override /reducer: fcqr
  - override /classifier: svm
reducer: {budget: cut}
split: {group_duplicates: false, group: false, date: false, keep_identifiers: true}
find_rare_class: false
validation: {metric: accuracy}
