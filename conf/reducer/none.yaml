_target_: reductlab.reducers.projections.keep_all
