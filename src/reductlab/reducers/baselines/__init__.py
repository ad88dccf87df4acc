"""The usual selectors that rough sets are compared with, all on sparse data."""

from reductlab.reducers.baselines.base import Baseline
from reductlab.reducers.baselines.chi_square import ChiSquare
from reductlab.reducers.baselines.cmim import CMIM
from reductlab.reducers.baselines.document_frequency import DocumentFrequency
from reductlab.reducers.baselines.information_gain import InformationGain
from reductlab.reducers.baselines.l1_svm import L1SVM
from reductlab.reducers.baselines.random_choice import RandomChoice
from reductlab.reducers.baselines.svm_rfe import SVMRFE

__all__ = [
    "CMIM",
    "L1SVM",
    "SVMRFE",
    "Baseline",
    "ChiSquare",
    "DocumentFrequency",
    "InformationGain",
    "RandomChoice",
]
