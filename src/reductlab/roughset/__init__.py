"""Rough sets on sparse and categorical decision tables."""

from reductlab.roughset.definitions import (
    boundary_region,
    core,
    dependency,
    indiscernibility,
    is_reduct,
    lower_approximation,
    positive_region,
    significance,
    upper_approximation,
)
from reductlab.roughset.discernibility import discernibility_matrix
from reductlab.roughset.ensembles import bireducts, feature_scores
from reductlab.roughset.exhaustive import all_reducts, shortest_reduct
from reductlab.roughset.rules import Rule, decision_rules

__all__ = [
    "Rule",
    "all_reducts",
    "bireducts",
    "boundary_region",
    "core",
    "decision_rules",
    "dependency",
    "discernibility_matrix",
    "feature_scores",
    "indiscernibility",
    "is_reduct",
    "lower_approximation",
    "positive_region",
    "shortest_reduct",
    "significance",
    "upper_approximation",
]
