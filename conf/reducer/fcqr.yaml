_target_: reductlab.FCQR
