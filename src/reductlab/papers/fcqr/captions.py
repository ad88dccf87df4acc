"""What captions say of the cells that ran."""

import pandas as pd

from reductlab.report.style import label
from reductlab.report.wording import listed


def first_classifier(cells: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """For a view with room for one: its cells, and its name."""
    name = cells.classifier.iloc[0]
    return cells[cells.classifier == name], label(name)


def budgets(cells: pd.DataFrame) -> str:
    fitted = cells.reducer[cells.budget == "fit"]
    if fitted.empty:
        return "A budget cuts each search off."
    return f"For {listed(map(label, fitted))}, the screening is narrowed until the reduct fits."
