_target_: reductlab.reducers.projections.lle
n_components: 100
