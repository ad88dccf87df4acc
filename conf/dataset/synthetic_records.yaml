_target_: reductlab.datasets.make_records
pairs: true
