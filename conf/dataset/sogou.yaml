_target_: reductlab.datasets.load_sogou
subset: all
tokenizer: chinese
