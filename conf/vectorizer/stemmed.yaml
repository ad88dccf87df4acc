_target_: reductlab.TextVectorizer
tokenizer: ${oc.select:dataset.tokenizer,letters}
stop_words: english
stemmer: porter
