_target_: sklearn.decomposition.TruncatedSVD
n_components: 100
