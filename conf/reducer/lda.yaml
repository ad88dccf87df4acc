_target_: sklearn.decomposition.LatentDirichletAllocation
input: counts
n_components: 100
