_target_: reductlab.datasets.load_text_table
path: ???
text: text
label: null # the column named label, else the one that the file declares, else the last
