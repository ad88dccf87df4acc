_target_: reductlab.datasets.load_bundled
table: wine
