"""Rules that turn a text into its n-grams, the same ones as scikit-learn's."""

from functools import lru_cache
from itertools import chain

from sklearn.feature_extraction.text import CountVectorizer

from reductlab.text.tokenizers import Tokenizer

N_WORDS_REMEMBERED = 2**16


def of_words(split: Tokenizer, fewest: int, most: int) -> Tokenizer:
    def rule(text: str) -> list[str]:
        tokens, terms = split(text), list[str]()
        for n in range(fewest, min(most, len(tokens)) + 1):
            shifted = [tokens[start:] for start in range(n)]
            terms += tokens if n == 1 else map(" ".join, zip(*shifted, strict=False))
        return terms

    return rule


def of_characters(fewest: int, most: int) -> Tokenizer:
    return CountVectorizer(analyzer="char", ngram_range=(fewest, most)).build_analyzer()


def within_words(fewest: int, most: int) -> Tokenizer:
    analyzer = CountVectorizer(analyzer="char_wb", ngram_range=(fewest, most)).build_analyzer()
    of_word = lru_cache(N_WORDS_REMEMBERED)(analyzer)
    return lambda text: list(chain.from_iterable(map(of_word, text.split())))
