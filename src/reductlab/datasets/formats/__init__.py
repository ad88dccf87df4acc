"""File formats, one a file, each with `NAME`, `SUFFIXES`, `recognises(source)` and `read`."""

from types import ModuleType

from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.files import existing
from reductlab.datasets.formats import (
    arff,
    c45,
    delimited,
    excel,
    fasttext,
    json_lines,
    keel,
    lers,
    lines,
    matlab,
    orange,
    parquet,
    r_data,
    rseslib,
    svmlight,
)
from reductlab.datasets.formats.sheet import Arrays
from reductlab.datasets.formats.source import Source
from reductlab.support.arguments import suggestion
from reductlab.support.errors import InputError

#: By the names that `dataset.format` takes. They are asked in this order whether a file is theirs.
FORMATS: dict[str, ModuleType] = {
    "parquet": parquet,
    "matlab": matlab,
    "r": r_data,
    "excel": excel,
    "keel": keel,
    "arff": arff,
    "rseslib": rseslib,
    "lers": lers,
    "json": json_lines,
    "fasttext": fasttext,
    "libsvm": svmlight,
    "orange": orange,
    "c45": c45,
    "lines": lines,
    "csv": delimited,
}
BY_SUFFIX = {suffix: module for module in FORMATS.values() for suffix in module.SUFFIXES}
_OTHER_NAMES = {
    "meka": arff,
    "mulan": arff,
    "svmlight": svmlight,
    "c4.5": c45,
    "delimited": delimited,
}
#: These claim no file by its content.
DELIMITED = (delimited, c45)
#: The others say themselves which way round they are.
_TRANSPOSABLE = (*DELIMITED, excel, matlab)


def read_file(path: str, keys: FileKeys, holds_texts: bool = False) -> Sheet | Arrays:
    file = existing(path)
    if file.is_dir():
        return parquet.read_folder(file)
    source = Source.of(file, keys.encoding)
    chosen = format_of(source, keys)
    may_be_lines = holds_texts and not keys.format and chosen in DELIMITED
    if may_be_lines and lines.holds_labels_and_texts(source, keys):
        chosen = lines
    if keys.transpose and chosen not in _TRANSPOSABLE:
        raise InputError(
            f"{source.name} is {chosen.NAME}, which has no dataset.transpose; unset it."
        )
    return chosen.read(source, keys)


def read_sheet(path: str, keys: FileKeys) -> Sheet:
    found = read_file(path, keys, holds_texts=True)
    if isinstance(found, Arrays):
        raise InputError(f"{found.name} is {found.format}, which holds no text; use dataset=table.")
    return found


def format_of(source: Source, keys: FileKeys) -> ModuleType:
    """As the user names it, else by its content, else by its suffix, and else delimited text."""
    if keys.format:
        return _named(keys.format)
    claiming = (module for module in FORMATS.values() if module.recognises(source))
    return next(claiming, BY_SUFFIX.get(source.suffix, delimited))


def _named(name: str) -> ModuleType:
    known = FORMATS | _OTHER_NAMES | {suffix[1:]: module for suffix, module in BY_SUFFIX.items()}
    if name.lower() not in known:
        raise InputError(f"There is no dataset.format={name}. {suggestion(name, FORMATS)}")
    return known[name.lower()]
