_target_: reductlab.TextVectorizer
analyzer: char_wb
ngram_range: [3, 5]
min_df: 2
