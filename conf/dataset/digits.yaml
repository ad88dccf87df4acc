_target_: reductlab.datasets.load_digits
