_target_: reductlab.datasets.load_bundled
table: breast_cancer
