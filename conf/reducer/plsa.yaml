# NMF with the Kullback-Leibler loss optimises pLSA's objective.
_target_: sklearn.decomposition.NMF
input: counts
n_components: 100
beta_loss: kullback-leibler
solver: mu
init: nndsvda
tol: 1.0e-3
