"""The usual selectors that rough sets are compared with. All take sparse data."""

from reductlab.reducers.baselines.base import Baseline
from reductlab.reducers.baselines.filters import (
    ANOVA,
    ChiSquare,
    DocumentFrequency,
    InformationGain,
    RandomChoice,
    ReliefF,
)
from reductlab.reducers.baselines.models import L1SVM, SVMRFE, ForestImportance, NumericSVMRFE
from reductlab.reducers.baselines.redundancy import CMIM, MRMR, MutualInformationMRMR

__all__ = [
    "ANOVA",
    "CMIM",
    "L1SVM",
    "MRMR",
    "SVMRFE",
    "Baseline",
    "ChiSquare",
    "DocumentFrequency",
    "ForestImportance",
    "InformationGain",
    "MutualInformationMRMR",
    "NumericSVMRFE",
    "RandomChoice",
    "ReliefF",
]
