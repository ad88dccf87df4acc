_target_: reductlab.datasets.load_npz
path: ???
images: X
label: y
