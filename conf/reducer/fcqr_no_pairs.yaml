_target_: reductlab.FCQR
use_pairs: false
