"""The name by which `papers/journal.py` asks for a comparison."""

from reductlab.report.comparison import comparison_document
from reductlab.report.document import Document


class Study(Document):
    of = staticmethod(comparison_document)

    def __init__(self) -> None:
        super().__init__("", [], [])
