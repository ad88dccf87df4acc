_target_: reductlab.datasets.load_table
path: ???
label: null # the one that the file declares, else the last column
