"""The corpora that the scripts here share."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from reductlab import TextVectorizer, datasets
from reductlab.study.stages.split import Splitter
from reductlab.support.arrays import Array, Matrix
from reductlab.support.errors import InputError
from reductlab.support.folders import data_folder


def nltk_folder(package: str) -> Path:
    folder = data_folder() / "corpora" / package
    if not folder.is_dir():
        raise InputError(f"{folder} is missing. Unzip NLTK's package {package} there.")
    return folder


def by_line(package: str, *patterns: str) -> datasets.Dataset:
    """An NLTK package with one document a line, and one file pattern a class."""
    texts, labels = zip(
        *(
            (re.sub("</?(Pros|Cons)>", " ", line), pattern)
            for pattern in patterns
            for path in sorted(nltk_folder(package).glob(pattern))
            for line in path.read_text("latin-1").split("\n")
            if line.strip()
        ),
        strict=True,
    )
    return datasets.Dataset(list(texts), labels, package)


def questions() -> datasets.Dataset:
    lines = (nltk_folder("qc") / "train.txt").read_text("latin-1").strip().split("\n")
    labels = [line.split(":")[0] for line in lines]
    return datasets.Dataset([line.split(" ", 1)[1] for line in lines], labels, "qc")


def movie_reviews() -> datasets.Dataset:
    paths = sorted(nltk_folder("movie_reviews").glob("*/*.txt"))
    texts = [path.read_text("latin-1") for path in paths]
    return datasets.Dataset(texts, [path.parent.name for path in paths], "movie_reviews")


def brown() -> datasets.Dataset:
    """Texts of 2,000 words in 15 genres, without their part-of-speech tags."""
    paths = sorted(nltk_folder("brown").glob("c[a-r][0-9][0-9]"))
    texts = [re.sub(r"/\S+", "", path.read_text("latin-1")) for path in paths]
    return datasets.Dataset(texts, [path.name[:2] for path in paths], "brown")


def ag_news() -> datasets.Dataset:
    path = data_folder() / "ag_news/test.csv"
    return datasets.load_text_table(str(path), text=[1, 2], label=0, header=False)


def subjectivity() -> datasets.Dataset:
    return by_line("subjectivity", "plot.*", "quote.*")


def polarity() -> datasets.Dataset:
    return by_line("sentence_polarity", "*.neg", "*.pos")


def pros_cons() -> datasets.Dataset:
    return by_line("pros_cons", "*Cons.txt", "*Pros.txt")


LOADERS: dict[str, Callable[[], datasets.Dataset]] = {
    "r8": datasets.load_aptemod,
    "r52": lambda: datasets.load_reuters_sgml("r52"),
    "sogou": datasets.load_sogou,
    "mushroom": lambda: datasets.load_table(str(data_folder() / "tables/agaricus-lepiota.data"), 0),
    "nursery": lambda: datasets.load_table(str(data_folder() / "tables/nursery.data")),
}


def available(names: list[str]) -> Iterator[tuple[str, datasets.Dataset]]:
    for name in names:
        try:
            yield name, LOADERS[name]()
        except InputError as error:
            print(f"Skipping {name}: {error}")


def training_rows(name: str, dataset: datasets.Dataset) -> tuple[Matrix, Array]:
    """A text's standard training rows as TF-IDF, or a whole table."""
    if not dataset.is_text:
        return dataset.samples, dataset.y
    vectorizer = TextVectorizer(tokenizer="chinese" if name == "sogou" else "letters")
    (split,) = Splitter().split(dataset, 0)
    counts = vectorizer.tokenize(dataset.samples)
    return vectorizer.fit_transform(counts[split.train]), dataset.y[split.train]
