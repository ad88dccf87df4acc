_target_: reductlab.TreeEnsemble
input: table
