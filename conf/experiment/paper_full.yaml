# @package _global_
title: The FCQR paper, claim by claim, on every corpus
report: paper
out: reports/paper_full
parts:
  - paper/feature_counts
  - full/feature_counts
  - paper/accuracy
  - full/accuracy
  - full/readings/accuracy
  - paper/stemmed/accuracy
  - full/stemmed/accuracy
  - paper/equal_size
  - full/equal_size
  - full/patience
  - paper/short/curves
  - paper/curves
  - full/curves
  - full/pair_ablation
  - full/multi_label
  - paper/lexicon
  - paper/readings/lexicon
  - paper/probes
  - paper/readings/probes
  - full/planted
  - full/readings/planted
  - paper/reduction_time
  - paper/plain/reduction_time
  - paper/plain/larger/reduction_time
  - paper/plain/largest/reduction_time
  - full/plain/largest/reduction_time
  - paper/total_time
  - full/total_time
  - paper/plain/total_time
  - full/plain/total_time
  - paper/projections
