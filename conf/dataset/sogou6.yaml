_target_: reductlab.datasets.load_sogou
subset: six
tokenizer: chinese
