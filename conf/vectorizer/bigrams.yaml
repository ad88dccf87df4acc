_target_: reductlab.TextVectorizer
tokenizer: ${oc.select:dataset.tokenizer,letters}
ngram_range: [1, 2]
min_df: 2
