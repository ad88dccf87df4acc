"""A report as data, before it is written in any format. All strings are plain text."""

from dataclasses import dataclass, field

import pandas as pd
from matplotlib.figure import Figure


@dataclass(frozen=True)
class Table:
    name: str
    caption: str
    frame: pd.DataFrame


@dataclass(frozen=True)
class Plot:
    name: str
    caption: str
    figure: Figure


@dataclass(frozen=True)
class Bullets:
    items: list[str]


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Folded:
    """A long passage behind its title."""

    title: str
    text: str


Block = str | Table | Plot | Bullets | Code | Folded


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Document:
    title: str
    sections: list[Section]
    #: What the terminal shows when the run ends.
    summary: list[str | Table]
    files: dict[str, bytes] = field(default_factory=dict)
