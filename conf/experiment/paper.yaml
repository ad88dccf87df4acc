# @package _global_
title: The FCQR paper, claim by claim
report: paper
out: reports/paper
parts:
  - paper/feature_counts
  - paper/accuracy
  - paper/equal_size
  - paper/short/curves
  - paper/curves
  - paper/planted
  - paper/reduction_time
  - paper/total_time
  - paper/projections
