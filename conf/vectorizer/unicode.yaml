_target_: reductlab.TextVectorizer
tokenizer: unicode
