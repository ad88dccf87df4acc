_target_: sklearn.feature_extraction.text.TfidfVectorizer
