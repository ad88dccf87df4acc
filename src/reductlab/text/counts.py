"""Token counts of documents. Counting fits nothing, so train and test rows may share a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from reductlab.arrays import Array, Ints
from reductlab.text.tokenizers import TokenizerName, tokenizer_named


@dataclass(frozen=True, eq=False)
class TokenCounts:
    """Documents by tokens, with the tokens in alphabetical order."""

    matrix: sparse.csr_array
    tokens: Array
    tokenizer: TokenizerName

    @classmethod
    def of(cls, texts: Iterable[str], tokenizer: TokenizerName) -> Self:
        split = tokenizer_named(tokenizer)
        # CountVectorizer refuses a corpus without tokens, so one more document holds an empty one.
        counter = CountVectorizer(analyzer=lambda text: [""] if text is None else split(text))
        matrix = sparse.csr_array(counter.fit_transform(_then_none(texts)), dtype=np.int32)[:-1, 1:]
        matrix.sort_indices()
        return cls(matrix, counter.get_feature_names_out()[1:], tokenizer)

    def __len__(self) -> int:
        return self.matrix.shape[0]

    def __getitem__(self, rows: Ints) -> Self:
        return type(self)(self.matrix[rows], self.tokens, self.tokenizer)

    def to_arrays(self) -> dict[str, Array]:
        """Plain arrays that compress well: column numbers are stored as gaps."""
        gaps = np.diff(self.matrix.indices, prepend=0).astype("<i4")
        return {
            "lengths": np.diff(self.matrix.indptr),
            "gap_bytes": gaps.view(np.uint8).reshape(-1, 4).T.copy(),
            "counts": self.matrix.data.astype(np.min_scalar_type(self.matrix.data.max(initial=0))),
            "tokens": np.frombuffer(" ".join(self.tokens).encode(errors="surrogatepass"), np.uint8),
            "tokenizer": np.array(self.tokenizer),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        tokens = np.array(arrays["tokens"].tobytes().decode(errors="surrogatepass").split(), object)
        columns = arrays["gap_bytes"].T.copy().view("<i4").cumsum(dtype=np.int32)
        starts = np.concatenate([[0], arrays["lengths"].cumsum()]).astype(np.int32)
        shape = (len(starts) - 1, len(tokens))
        matrix = sparse.csr_array((arrays["counts"].astype(np.int32), columns, starts), shape=shape)
        return cls(matrix, tokens, arrays["tokenizer"].item())


def _then_none(texts: Iterable[str]) -> Iterable[str | None]:
    yield from texts
    yield None
