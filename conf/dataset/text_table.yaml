_target_: reductlab.datasets.load_text_table
path: ???
text: text
label: label
