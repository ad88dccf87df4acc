# @package _global_
title: The FCQR paper, claim by claim, on every corpus
report: paper
out: reports/paper_full
parts:
  - paper/feature_counts
  - full/feature_counts
  - paper/accuracy
  - full/accuracy
  - paper/equal_size
  - full/equal_size
  - paper/short/curves
  - paper/curves
  - full/curves
  - full/multi_label
  - paper/planted
  - paper/reduction_time
  - paper/total_time
  - paper/projections
