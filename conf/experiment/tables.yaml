# @package _global_
# A worked comparison study, on tables that need no download.
title: Seven selectors on the tables that come with scikit-learn
options:
  dataset:
    wine_probed: {_target_: reductlab.datasets.load_bundled, table: wine, probes: 3}
    cancer_probed: {_target_: reductlab.datasets.load_bundled, table: breast_cancer, probes: 1}
    planted: {_target_: reductlab.datasets.make_records, n_samples: 600}
defaults:
  - /protocol: plain
  - override /split: kfold
reducer: {max_features: 8}
sweep:
  dataset: [iris, wine, breast_cancer, digits, wine_probed, cancer_probed, planted]
  reducer: [entropy, quickreduct, fuzzy_boundary, cmim, mrmr, mrmr_mi, chi2, none]
  reducer.n_bins: [3, 5]
