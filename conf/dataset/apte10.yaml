_target_: reductlab.datasets.load_aptemod
subset: top10
