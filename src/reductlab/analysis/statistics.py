"""Intervals and paired tests."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from reductlab.arrays import Floats
from reductlab.results import Results

ALPHA = 0.05
N_RESAMPLES = 20_000


class Estimate(NamedTuple):
    """A mean with its 95% interval, and the two-sided p-value against zero."""

    mean: float
    low: float
    high: float
    p: float

    def text(self, digits: int = 1, sign: str = "") -> str:
        mean, low, high = (f"{value:{sign},.{digits}f}" for value in self[:3])
        return mean if np.isnan(self.low) else f"{mean} ({low} to {high})"


def estimate(values: Iterable[float]) -> Estimate:
    """Student's t over seeds or splits. One value has no interval."""
    sample = np.array(list(values), float)
    mean = sample.mean()
    if len(sample) < 2:
        return Estimate(mean, np.nan, np.nan, 1.0)
    error, df = sample.std(ddof=1) / np.sqrt(len(sample)), len(sample) - 1
    p = 2 * special.stdtr(df, -abs(mean) / error) if error else float(mean == 0)
    margin = special.stdtrit(df, 1 - ALPHA / 2) * error
    return Estimate(mean, mean - margin, mean + margin, p)


def plus_minus(values: Iterable[float], digits: int = 1) -> str:
    found = estimate(values)
    margin = "" if np.isnan(found.low) else f" ± {found.high - found.mean:.{digits}f}"
    return f"{found.mean:,.{digits}f}{margin}"


def paired_bootstrap(results: Results, ours: pd.DataFrame, theirs: pd.DataFrame) -> Estimate:
    """The lead in accuracy points on the splits that both ran on.

    Documents are resampled, each with its outcomes on all splits: test sets overlap, and counting
    a document once a split would overstate the evidence.
    """
    rivals: dict[Any, Any] = {cell.split_hash: cell for cell in theirs.itertuples()}
    rows, leads = [], []
    for cell in ours.itertuples():
        if cell.split_hash in rivals:
            tested, right = results.correct(cell)
            rows.append(tested)
            leads.append(right.astype(int) - results.correct(rivals[cell.split_hash])[1])
    documents = np.concatenate(rows)
    tests, lead = np.bincount(documents), np.bincount(documents, np.concatenate(leads))
    # Documents come in few kinds, so a resample is one multinomial draw over the kinds.
    kinds, counts = np.unique(np.column_stack([lead, tests])[tests > 0], axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(counts.sum(), counts / counts.sum(), N_RESAMPLES)
    resampled = 100 * (draws @ kinds[:, 0]) / (draws @ kinds[:, 1])
    tail = min((resampled <= 0).sum(), (resampled >= 0).sum())
    low, high = np.quantile(resampled, [ALPHA / 2, 1 - ALPHA / 2])
    p = min(1.0, 2 * (tail + 1) / (N_RESAMPLES + 1))
    return Estimate(100 * lead.sum() / tests.sum(), low, high, p)


def holm(p_values: Iterable[float]) -> Floats:
    """p-values corrected for being one family of tests."""
    p = np.array(list(p_values), float)
    order = np.argsort(p)
    p[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(p, 1)
