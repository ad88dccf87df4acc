_target_: reductlab.datasets.load_reuters_sgml
subset: r52
