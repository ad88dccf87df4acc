# @package _global_
title: Selectors on numeric and wide tables
out: reports/numeric
validation: {metric: accuracy}
parts:
  # As a part, so that absent matrices are skipped.
  - name: numeric/tables
    role: comparison
    defaults: [/protocol: plain, {override /split: kfold}]
    validation: {folds: 0}
    store: {predictions: false}
    options:
      dataset:
        ALLAML: {_target_: reductlab.datasets.load_matrix, matrix: ALLAML}
        nci9: {_target_: reductlab.datasets.load_matrix, matrix: nci9}
        lung_small: {_target_: reductlab.datasets.load_matrix, matrix: lung_small}
        warpAR10P: {_target_: reductlab.datasets.load_matrix, matrix: warpAR10P}
        ORL: {_target_: reductlab.datasets.load_matrix, matrix: ORL}
        COIL20: {_target_: reductlab.datasets.load_matrix, matrix: COIL20}
        cancer_probed: {_target_: reductlab.datasets.load_bundled, table: breast_cancer, probes: 5}
        xor: {_target_: reductlab.datasets.make_interactions, kind: xor}
        clusters: {_target_: reductlab.datasets.make_interactions, kind: clusters}
      reducer:
        cmim_3_bins: {_target_: reductlab.reducers.baselines.CMIM, n_bins: 3}
    sweep:
      dataset: [ALLAML, nci9, lung_small, warpAR10P, ORL, COIL20, cancer_probed, xor, clusters]
      reducer: [neighborhood, anova, mrmr, mrmr_mi, relieff, cmim, cmim_3_bins, svm_rfe_numeric,
        forest, fuzzy_boundary, entropy]
      reducer.max_features: [10, 30]
      classifier: [svm, knn]
