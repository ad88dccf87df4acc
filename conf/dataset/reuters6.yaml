_target_: reductlab.datasets.load_aptemod
subset: reuters6
