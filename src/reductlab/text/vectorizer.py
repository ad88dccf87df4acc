"""TF-IDF with every choice stated."""

import warnings
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import numpy as np
import pandas as pd
from pydantic import Field
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.preprocessing import normalize
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from reductlab.arrays import Array, Ints
from reductlab.console import progress
from reductlab.errors import InputError
from reductlab.schema import Count, check_arguments
from reductlab.text.counts import TokenCounts
from reductlab.text.tokenizers import TokenizerName, share_of_foreign_letters

Documents = Iterable[str] | TokenCounts
Stemmer = Literal[
    "porter", "lancaster", "english", "arabic", "danish", "dutch", "finnish", "french", "german",
    "hungarian", "italian", "norwegian", "portuguese", "romanian", "russian", "spanish", "swedish",
]  # fmt: skip
#: No tokenizer yields a space, so no term can collide with this.
UNKNOWN = "<unknown token>"
FOREIGN_SHARE_TO_WARN = 0.005
OTHER_TOKENIZERS = "Set tokenizer=unicode, or tokenizer=chinese for Chinese."


class TextVectorizer(TransformerMixin, BaseEstimator):
    """Turn documents into a CSR matrix of `tf * idf`, with terms in alphabetical order.

    By default a token is a run of a to z in the lowercased text, `tf` is the raw count, `idf` is
    `ln((1 + n) / (1 + df)) + 1`, rows are not normalised, and unknown tokens are ignored.

    Parameters
    ----------
    tokenizer : {"letters", "alphanumeric", "whitespace", "unicode", "chinese"}
        A token is a run of a to z; of those and digits; of anything but blanks; of the letters of
        any script; or a Chinese word.
    stop_words : "english", list of str or None
        Tokens to drop, before stemming.
    stemmer : "porter", "lancaster", a Snowball language such as "german", or None
        Merges the tokens that share a stem.
    min_df : int
        Keep terms found in at least this many training documents.
    unknown_column : bool
        Count the tokens outside the vocabulary in one last column.
    tf : {"raw", "relative", "binary", "log"}
        The count, its share of the row, 1, or `1 + ln(count)`.
    idf : {"smooth", "plain", "none"}
        "plain" is `log(n / df)`.
    log_base : float or None
        The base of the idf's logarithm; None is e.
    norm : "l2", "l1" or None
        Scales each row to length 1.

    Attributes
    ----------
    terms_, document_frequency_, idf_ : ndarray
        One entry for each column.

    Examples
    --------
    >>> vectorizer = TextVectorizer()
    >>> vectorizer.fit_transform(["Oil, oil!", "2 oil wells"]).toarray().round(2).tolist()
    [[2.0, 0.0], [1.0, 1.41]]
    >>> vectorizer.vocabulary_
    {'oil': 0, 'wells': 1}
    """

    def __init__(
        self,
        *,
        tokenizer: TokenizerName = "letters",
        stop_words: Literal["english"] | list[str] | set[str] | frozenset[str] | None = None,
        stemmer: Stemmer | None = None,
        min_df: Count = 1,
        unknown_column: bool = False,
        tf: Literal["raw", "relative", "binary", "log"] = "raw",
        idf: Literal["smooth", "plain", "none"] = "smooth",
        log_base: Annotated[float, Field(gt=1, allow_inf_nan=False)] | None = None,
        norm: Literal["l2", "l1"] | None = None,
    ) -> None:
        self.tokenizer = tokenizer
        self.stop_words = stop_words
        self.stemmer = stemmer
        self.min_df = min_df
        self.unknown_column = unknown_column
        self.tf = tf
        self.idf = idf
        self.log_base = log_base
        self.norm = norm

    def fit(self, X: Documents, y: Any = None) -> Self:
        """Fix the vocabulary and the document frequencies.

        Parameters
        ----------
        X : iterable of str, or TokenCounts
            The documents.
        y : any
            Not used.
        """
        check_arguments(type(self), self.get_params())
        tokens = self.tokenize(X)
        terms = self._terms_of(tokens)
        self.terms_ = np.array(sorted(set(terms[pd.notna(terms)])), object)
        frequency = _document_frequency(self._count(tokens, terms, unknown_column=False))
        self.terms_ = self.terms_[frequency >= self.min_df]
        if not len(self.terms_):
            raise InputError(
                "The vocabulary is empty: no training document has a term that is kept. Lower "
                f"min_df, drop stop_words, or change the tokenizer. {OTHER_TOKENIZERS}"
            )
        self.document_frequency_ = frequency[frequency >= self.min_df]
        if self.unknown_column:
            self.terms_ = np.append(self.terms_, UNKNOWN)
            self.document_frequency_ = _document_frequency(self.count(tokens))
        self.idf_ = self._idf(len(tokens), self.document_frequency_)
        return self

    def fit_transform(self, X: Documents, y: Any = None, **fit_params: Any) -> sparse.csr_matrix:
        """`fit` and `transform`, tokenizing once.

        Parameters
        ----------
        X : iterable of str, or TokenCounts
            The documents.
        y, fit_params : any
            Not used.
        """
        check_arguments(type(self), self.get_params())
        tokens = self.tokenize(X)
        return self.fit(tokens).transform(tokens)

    def transform(self, X: Documents) -> sparse.csr_matrix:
        """The weights, one row a document.

        Parameters
        ----------
        X : iterable of str, or TokenCounts
            The documents.
        """
        return self.weigh(self.count(X))

    def tokenize(self, X: Documents) -> TokenCounts:
        """Count raw tokens. Every other method accepts the result in place of the texts.

        Parameters
        ----------
        X : iterable of str, or TokenCounts
            The documents.
        """
        if isinstance(X, TokenCounts):
            if X.tokenizer != self.tokenizer:
                raise InputError(
                    f"tokenizer={self.tokenizer} needs the text itself, and only counts made with "
                    f"tokenizer={X.tokenizer} are at hand. Supply the text, or use that tokenizer."
                )
            return X
        texts = list(X)
        if isinstance(X, str | pd.DataFrame) or not all(isinstance(text, str) for text in texts):
            raise InputError("Pass a list or a column of strings, with '' for a missing document.")
        if self.tokenizer in {"letters", "alphanumeric"}:
            share = share_of_foreign_letters(texts)
            if share > FOREIGN_SHARE_TO_WARN:
                message = f"{share:.1%} of the letters are outside a to z and are dropped."
                warnings.warn(f"{message} {OTHER_TOKENIZERS}", stacklevel=2)
        return TokenCounts.of(progress(texts, "Tokenizing", leave=False), self.tokenizer)

    def count(self, X: Documents) -> sparse.csr_matrix:
        """The document-term matrix, before weighting.

        Parameters
        ----------
        X : iterable of str, or TokenCounts
            The documents.
        """
        check_is_fitted(self, "terms_")
        tokens = self.tokenize(X)
        return self._count(tokens, self._terms_of(tokens), self.unknown_column)

    def weigh(self, counts: sparse.csr_matrix) -> sparse.csr_matrix:
        """Turn counts into weights.

        Parameters
        ----------
        counts : sparse matrix
            What `count` returned.
        """
        weights = counts.astype(float)
        if self.tf == "relative" and weights.nnz:
            weights = normalize(weights, "l1", copy=False)
        elif self.tf == "binary":
            weights.data[:] = 1
        elif self.tf == "log":
            weights.data = 1 + np.log(weights.data)
        weights.data *= self.idf_[weights.indices]
        weights.eliminate_zeros()
        return normalize(weights, self.norm, copy=False) if self.norm and weights.nnz else weights

    def stem(self, words: Iterable[str]) -> list[str]:
        """The words as they would appear among the terms.

        Parameters
        ----------
        words : iterable of str
            Lowercase tokens.
        """
        return list(map(_stem_function(self.stemmer), words) if self.stemmer else words)

    @property
    def vocabulary_(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.terms_)}

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """The term of each column.

        Parameters
        ----------
        input_features : any
            Not used.
        """
        check_is_fitted(self, "terms_")
        return self.terms_.copy()

    def _terms_of(self, tokens: TokenCounts) -> Array:
        """Each token's term; None for stop words and for tokens that these documents lack."""
        used = np.bincount(tokens.matrix.indices, minlength=len(tokens.tokens)) > 0
        if self.stop_words:
            listed = ENGLISH_STOP_WORDS if self.stop_words == "english" else self.stop_words
            used &= ~pd.Index(tokens.tokens, object).isin([word.lower() for word in listed])
        terms = np.full(len(used), None, object)
        terms[used] = self.stem(tokens.tokens[used])
        return terms

    def _count(self, tokens: TokenCounts, terms: Array, unknown_column: bool) -> sparse.csr_matrix:
        columns = pd.Index(self.terms_, object).get_indexer(pd.Index(terms, object))
        if unknown_column:
            columns[(columns < 0) & pd.notna(terms)] = len(self.terms_) - 1
        kept = np.flatnonzero(columns >= 0)
        to_terms = sparse.csr_matrix(
            (np.ones(len(kept), np.int32), (kept, columns[kept])), (len(terms), len(self.terms_))
        )
        return (sparse.csr_matrix(tokens.matrix) @ to_terms).tocsc().tocsr()  # sorts the columns

    def _idf(self, n_documents: int, frequency: Ints) -> Array:
        if self.idf == "none":
            return np.ones(len(frequency))
        unit = np.log(self.log_base) if self.log_base else 1.0
        if self.idf == "smooth":
            return np.log((1 + n_documents) / (1 + frequency)) / unit + 1
        # Only the unknown column can have a frequency of 0.
        return np.log(n_documents / np.maximum(frequency, 1)) / unit

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _document_frequency(counts: sparse.csr_matrix) -> Ints:
    return np.bincount(counts.indices, minlength=counts.shape[1])


@lru_cache(maxsize=2)
def _stem_function(name: Stemmer) -> Any:
    from nltk import stem  # slow to import, and rarely needed

    classics = {"porter": stem.PorterStemmer, "lancaster": stem.LancasterStemmer}
    stemmer = classics[name]() if name in classics else stem.SnowballStemmer(name)
    return lru_cache(maxsize=2**18)(stemmer.stem)
