# @package _global_
title: The FCQR paper, claim by claim
report: paper
out: reports/paper
parts:
  - paper/feature_counts
  - paper/accuracy
  - paper/readings/accuracy
  - paper/readings/mlp/accuracy
  - paper/stemmed/accuracy
  - paper/equal_size
  - paper/short/curves
  - paper/curves
  - paper/pair_ablation
  - paper/lexicon
  - paper/readings/lexicon
  - paper/probes
  - paper/readings/probes
  - paper/planted
  - paper/readings/planted
  - paper/reduction_time
  - paper/plain/reduction_time
  - paper/plain/larger/reduction_time
  - paper/plain/largest/reduction_time
  - paper/total_time
  - paper/plain/total_time
  - paper/projections
