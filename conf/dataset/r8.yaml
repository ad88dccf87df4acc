_target_: reductlab.datasets.load_aptemod
subset: r8
