"""Sources of data. Each loader returns a `Dataset`, and its signature is its config's schema."""

from reductlab.datasets.corpora.aptemod import load_aptemod
from reductlab.datasets.corpora.numeric import load_bundled, load_digits, load_matrix
from reductlab.datasets.corpora.openml import load_openml
from reductlab.datasets.corpora.polarity import load_sentence_polarity
from reductlab.datasets.corpora.reuters import load_reuters_sgml
from reductlab.datasets.corpora.sogou import load_sogou
from reductlab.datasets.corpora.synthetic import make_interactions, make_records, make_texts
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.matrices import load_npz
from reductlab.datasets.table import load_table, load_text_table
from reductlab.datasets.text_folders import load_text_folders

__all__ = [
    "Dataset",
    "load_aptemod",
    "load_bundled",
    "load_digits",
    "load_matrix",
    "load_npz",
    "load_openml",
    "load_reuters_sgml",
    "load_sentence_polarity",
    "load_sogou",
    "load_table",
    "load_text_folders",
    "load_text_table",
    "make_interactions",
    "make_records",
    "make_texts",
]
