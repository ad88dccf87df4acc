"""KEEL's `.dat`: ARFF with ranges after its types, and lists of inputs and outputs."""

import re

from reductlab.datasets.formats.arff_header import header_and_rows, listed, starts_with_declarations
from reductlab.datasets.formats.arff_rows import sheet_of_rows
from reductlab.datasets.formats.sheet import Sheet
from reductlab.datasets.formats.source import Layout, Source

NAME = "KEEL"
SUFFIXES = ()
_OWN_LINE = re.compile(rb"^[ \t]*@(in|out)puts?\s", re.I | re.M)


def recognises(source: Source) -> bool:
    return starts_with_declarations(source.head) and bool(_OWN_LINE.search(source.utf8()))


def read(source: Source, layout: Layout) -> Sheet:
    header, content = header_and_rows(source.utf8(), source.name)
    sheet = sheet_of_rows(content, header, source.name, NAME)

    def declared(keyword: str) -> list[str]:
        names = listed(header.others.get(f"{keyword}s") or header.others.get(keyword, ""))
        return [found for name in names for found in sheet.find(name)]

    sheet.labels = declared("output")
    if inputs := set(declared("input")):
        others = [name for name in sheet.columns if name not in inputs]
        sheet.labels = sheet.labels or others[-1:]
        sheet.ignored |= set(others) - set(sheet.labels)
    return sheet
