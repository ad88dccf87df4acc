_target_: reductlab.datasets.load_table
path: ???
label: -1
