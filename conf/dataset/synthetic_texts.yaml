_target_: reductlab.datasets.make_texts
pairs: true
