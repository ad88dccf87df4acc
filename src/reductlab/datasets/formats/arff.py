"""Weka's ARFF, and the ways in which MEKA and Mulan mark its labels."""

import re
from array import array
from xml.etree import ElementTree

import numpy as np
from scipy import sparse

from reductlab.columns.cells import plain
from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.formats.arff_header import (
    NUMERIC_KINDS,
    Header,
    header_and_rows,
    starts_with_declarations,
)
from reductlab.datasets.formats.arff_rows import Rows, sheet_of_rows, unstated_value, weight_notes
from reductlab.datasets.formats.sheet import Arrays
from reductlab.datasets.formats.source import Source, parsed_by_library
from reductlab.support.errors import InputError, first_few

NAME = "ARFF"
SUFFIXES = (".arff",)
#: A larger file of sparse rows stays sparse, if its features are numbers or 0 and 1.
MAX_FILLED_CELLS = 20_000_000


def recognises(source: Source) -> bool:
    return starts_with_declarations(source.head)


def read(source: Source, keys: FileKeys) -> Sheet | Arrays:
    header, content = header_and_rows(source.utf8(), source.name)
    kind, labels, notes = _declared_labels(header, source)
    n_sparse_rows = len(re.findall(rb"^[ \t]*\{", content, re.M)) if b"{" in content else 0
    if n_sparse_rows * len(header.attributes) > MAX_FILLED_CELLS:
        wanted = labels or [_named_label(header, keys)]
        if arrays := _sparse(content, header, wanted, source.name, kind):
            arrays.notes += notes
            return arrays
    sheet = sheet_of_rows(content, header, source.name, kind)
    sheet.labels = labels
    sheet.notes += notes
    return sheet


def _declared_labels(header: Header, source: Source) -> tuple[str, list[str], list[str]]:
    """The dialect, its labels, and notes. MEKA's option often outlives a change of the columns."""
    names, count = [attribute.name for attribute in header.attributes], _meka_count(header.relation)
    counted = []
    if count is not None:
        counted = names[:count] if count >= 0 else names[count:]
    if in_xml := _mulan_labels(names, source):
        conflict = (
            f"Warning: {source.name} has -C {count} in its @relation, but the XML file beside it "
            f"lists other labels: {first_few(in_xml, 5)}. Those are taken."
        )
        agree = count is None or set(counted) == set(in_xml)
        return "Mulan ARFF", counted if counted and agree else in_xml, [] if agree else [conflict]
    if count is None:
        return NAME, [], []
    if not 0 < abs(count) < len(names):
        raise InputError(
            f"{source.name} has {len(names)} columns, and -C {count} leaves none; correct it."
        )
    return "MEKA ARFF", counted, []


def _meka_count(relation: str) -> int | None:
    """`-C 2` in the relation's name means the first two columns, and `-C -2` the last two."""
    option = re.search(r"(?:(?:^|[\s:])-C|:(?:.*\s)?-c)\s+(-?\d{1,9})(?!\S)", relation)
    # Weka appends the options of its filters to the name, and some of them are -C too.
    is_mekas = option and "weka.filters" not in relation[: option.start(1)]
    return int(option[1]) if option and is_mekas else None


def _mulan_labels(names: list[str], source: Source) -> list[str]:
    """One XML file serves all editions of a table, such as `toy-sparse` and `toy-train1`."""
    stem = source.path.stem
    shorter = [stem[: mark.start()] for mark in re.finditer(r"[-_.]", stem)]
    file = source.beside(".xml", shorter[::-1])
    if file is None or b"<label" not in file.read_bytes()[: 2**16]:
        return []
    root = parsed_by_library(file, "XML", lambda: ElementTree.parse(file).getroot())
    labels = [node.get("name", "") for node in root.iter() if node.tag.split("}")[-1] == "label"]
    absent = sorted(set(labels) - set(names))
    is_this_tables = file == source.beside(".xml") or len(absent) < len(set(labels))
    if absent and is_this_tables:
        raise InputError(
            f"{file} lists the label {absent[0]!r}, which {source.name} lacks; correct one."
        )
    return [] if absent else labels


def _named_label(header: Header, keys: FileKeys) -> str:
    names, wanted = [attribute.name for attribute in header.attributes], keys.wanted[0]
    if isinstance(wanted, int):
        return names[wanted] if -len(names) <= wanted < len(names) else ""
    return next((name for name in names if plain(name) == plain(wanted)), "")


def _sparse(
    content: bytes, header: Header, labels: list[str], name: str, kind: str
) -> Arrays | None:
    """None if the file is not one of numbers after all."""
    attributes = header.attributes
    label_at = {i: attribute for i, attribute in enumerate(attributes) if attribute.name in labels}
    features = [i for i in range(len(attributes)) if i not in label_at]
    are_numbers = (
        attributes[i].kind in NUMERIC_KINDS or attributes[i].values == ("0", "1") for i in features
    )
    if not label_at or not all(are_numbers):
        return None
    rows, lines, label_cells = Rows(content, header, name), [], []
    positions, values, starts = array("i"), array("d"), array("q", [0])
    for line, row in rows:
        stated = dict(enumerate(row)) if isinstance(row, list) else row
        label_cells.append({i: stated.pop(i) for i in stated.keys() & label_at.keys()})
        try:
            values.extend(map(float, stated.values()))
        except ValueError:
            raise InputError(
                f"{name}, line {line}: a value is missing or no number, which a sparse table "
                "cannot hold; leave the entry out."
            ) from None
        positions.extend(stated)
        starts.append(len(values))
        lines.append(line)
    X = sparse.csr_array(
        (np.asarray(values), np.asarray(positions), np.asarray(starts)),
        (len(lines), len(attributes)),
    )
    names = np.array([attributes[i].name for i in features], object)
    if len(label_at) == 1:
        ((at, label),) = label_at.items()
        classes: list[str] | list[list[str]] = [
            cells.get(at, unstated_value(label)) for cells in label_cells
        ]
    else:
        classes = [
            [label_at[i].name for i in sorted(cells) if cells[i] == "1"] for cells in label_cells
        ]
    notes = weight_notes(rows, name)
    return Arrays(
        name, kind, X[:, features], classes, names, np.array(lines), notes, ", ".join(labels[:3])
    )
