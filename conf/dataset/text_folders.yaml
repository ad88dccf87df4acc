_target_: reductlab.datasets.load_text_folders
path: ???
