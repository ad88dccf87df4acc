_target_: sklearn.naive_bayes.MultinomialNB
input: counts
alpha: 1.0
