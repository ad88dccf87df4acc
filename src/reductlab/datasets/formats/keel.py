"""KEEL's `.dat`: ARFF with ranges after its types, and lists of inputs and outputs."""

import re
from dataclasses import replace

from reductlab.columns.cells import blanked
from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.formats.arff_header import header_and_rows, listed, starts_with_declarations
from reductlab.datasets.formats.arff_rows import sheet_of_rows
from reductlab.datasets.formats.source import Source

NAME = "KEEL"
SUFFIXES = ()
#: The class of the rows that have none, in files for semi-supervised learning.
UNLABELED = "unlabeled"
_OWN_LINE = re.compile(rb"^[ \t]*@(in|out)puts?\s", re.I | re.M)
_RANGE = re.compile(r"\s(real|integer)\s*\[", re.I)


def recognises(source: Source) -> bool:
    if not starts_with_declarations(source.head):
        return False
    # Some of Weka's own files give ranges too.
    has_ranges = source.suffix == ".dat" and any(map(_RANGE.search, source.head))
    return has_ranges or bool(_OWN_LINE.search(source.utf8()))


def read(source: Source, keys: FileKeys) -> Sheet:
    header, content = header_and_rows(source.utf8(), source.name)
    header.attributes = [
        replace(a, values=(*a.values, UNLABELED)) if a.values else a for a in header.attributes
    ]
    sheet = sheet_of_rows(content, header, source.name, NAME)

    def declared(keyword: str) -> list[str]:
        names = listed(header.others.get(f"{keyword}s") or header.others.get(keyword, ""))
        return [found for name in names for found in sheet.find(name)]

    sheet.labels = declared("output")
    if inputs := set(declared("input")):
        others = [name for name in sheet.columns if name not in inputs]
        sheet.labels = sheet.labels or others[-1:]
        sheet.ignored |= set(others) - set(sheet.labels)
    for label in sheet.labels or sheet.find(-1):
        if label in sheet.nominal:
            sheet.columns[label] = blanked(sheet.columns[label], [UNLABELED])
    return sheet
