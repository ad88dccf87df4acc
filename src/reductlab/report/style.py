"""Names, colours and markers, the same for a reducer in every figure."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from matplotlib import font_manager

from reductlab.analysis.claims import Outcome


class Look(NamedTuple):
    label: str
    colour: str
    marker: str
    line: str = "-"
    #: Matplotlib's `fillstyle` of the marker.
    fill: str = "full"

    def variant(self, name: str, position: int) -> "Look":
        """The same method in another setting keeps its colour and marker."""
        line, fill = _VARIANTS[position % len(_VARIANTS)]
        return self._replace(label=f"{self.label}, {name}", line=line, fill=fill)


# Okabe and Ito's palette for rough sets, and Tol's muted one with dashes for the others. Markers
# differ too, since no palette keeps this many series apart for every reader.
LOOKS = {
    "fcqr": Look("FCQR", "#D55E00", "o"),
    "fcqr_no_pairs": Look("FCQR without pairs", "#661100", "p", ":"),
    "fcqr_pair_features": Look("FCQR, pairs as features", "#CC3311", "X", ":"),
    "iqr": Look("IQR", "#E69F00", "s"),
    "quickreduct": Look("QuickReduct", "#0072B2", "^"),
    "entropy": Look("Entropy", "#009E73", "D"),
    "discernibility": Look("Discernibility", "#56B4E9", "v"),
    "ga": Look("Genetic", "#CC79A7", "P"),
    "ga_patient": Look("Genetic, patient", "#882255", "X"),
    "fuzzy_boundary": Look("Fuzzy boundary", "#000000", "*"),
    "fuzzy_rough": Look("Fuzzy-rough", "#555555", "h"),
    "neighborhood": Look("Neighbourhood", "#EE7733", "s"),
    "nrs": Look("NRS", "#0072B2", "o", "--"),
    "neighborhood_entropy": Look("Neighbourhood entropy", "#CC79A7", "^", "--"),
    "discrimination_index": Look("Discrimination index", "#332288", "v", "--"),
    "knn_nrs": Look("kNN-NRS", "#56B4E9", "P", "--"),
    "fuzzy_quickreduct": Look("Fuzzy QuickReduct", "#999933", "X", "--"),
    "variable_precision": Look("Variable precision", "#0077BB", "p"),
    "daar": Look("DAAR", "#009988", "8"),
    "bireducts": Look("Bireducts", "#EE3377", "H"),
    "rough": Look("Rough set", "#000000", "o"),
    "anova": Look("ANOVA", "#DDCC77", ">", "--"),
    "mrmr": Look("mRMR", "#332288", "<", "--"),
    "mrmr_mi": Look("mRMR by information", "#882255", "v", "--"),
    "relieff": Look("ReliefF", "#88CCEE", "d", "--"),
    "forest": Look("Forest", "#117733", "^", "--"),
    "svm_rfe_numeric": Look("SVM-RFE on numbers", "#AA4499", "H", "--"),
    "chi2": Look("Chi-square", "#DDCC77", "<", "--"),
    "information_gain": Look("Information gain", "#117733", ">", "--"),
    "cmim": Look("CMIM", "#44AA99", "X", "--"),
    "l1_svm": Look("L1-SVM", "#332288", "d", "--"),
    "svm_rfe": Look("SVM-RFE", "#AA4499", "h", "--"),
    "document_frequency": Look("Document frequency", "#999933", "x", "--"),
    "random": Look("Random", "#777777", "+", "--"),
    "lsa": Look("PCA/LSA", "#6699CC", "<", "--"),
    "lle": Look("LLE", "#997700", ">", "--"),
    "plsa": Look("pLSA", "#882255", "d", "--"),
    "lda": Look("LDA", "#004488", "h", "--"),
    "none": Look("All features", "#AAAAAA", "."),
}
OUTCOME_LOOKS = {
    Outcome.HOLDS: Look("holds", "#332288", "o"),
    Outcome.UNDECIDED: Look("undecided", "#888888", "o", fill="none"),
    Outcome.FAILS: Look("fails", "#CC6677", "X"),
    Outcome.INCOMPLETE: Look("incomplete", "#000000", "_"),
}
METRIC_NAMES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "macro_f1": "macro-F1",
}
#: What an axis or a heading calls each column of the results, in the order of a summary.
COLUMN_NAMES = {
    "n_features": "features",
    "n_features_in": "out of",
    "validation_accuracy": "validation accuracy (%)",
    "validation_macro_f1": "validation macro-F1 (%)",
    "validation_balanced_accuracy": "validation balanced accuracy (%)",
    "accuracy": "test accuracy (%)",
    "balanced_accuracy": "test balanced accuracy (%)",
    "rare_recall": "rare class's recall (%)",
    "macro_f1": "test macro-F1 (%)",
    "micro_f1": "test micro-F1 (%)",
    "feature_precision": "relevant (%)",
    "reduce_seconds": "reduction (s)",
}
CLASSIFIER_NAMES = {
    "svm": "SVM", "nb": "NB", "mlp": "MLP", "adaboost": "AdaBoost", "tree": "Tree", "knn": "kNN",
    "3nn": "3-NN", "frnn": "FRNN", "logistic": "Logistic", "rules": "Rules",
}  # fmt: skip
_SPARE_COLOURS = ("#4477AA", "#EE6677", "#228833", "#CCBB44", "#66CCEE", "#8C564B", "#444444")
_SPARE_MARKERS = "os^DvPX<>"
_SPARE_LINES = ("-", "--", ":")
_VARIANTS = (("-", "full"), ("--", "none"), (":", "left"), ("-.", "bottom"))
_WIDE_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC")


def label(name: object) -> str:
    return LOOKS[str(name)].label if name in LOOKS else CLASSIFIER_NAMES.get(str(name), str(name))


def look(name: object, position: int) -> Look:
    """A known reducer's own, or else the one for this position among the series."""
    if str(name) in LOOKS:
        return LOOKS[str(name)]
    n_rounds, colour = divmod(position, len(_SPARE_COLOURS))
    marker = _SPARE_MARKERS[position % len(_SPARE_MARKERS)]
    return Look(label(name), _SPARE_COLOURS[colour], marker, _SPARE_LINES[n_rounds % 3])


def method_looks(methods: Iterable[str]) -> dict[str, Look]:
    """For a whole report, so that a user's method too looks the same in every figure."""
    return {name: look(name, position) for position, name in enumerate(dict.fromkeys(methods))}


def plot_settings() -> dict[Any, Any]:
    installed = set(font_manager.get_font_names())
    return {
        "text.parse_math": False,  # a label such as $x$ is text
        "font.family": ["DejaVu Sans", *(name for name in _WIDE_FONTS if name in installed)],
        "font.size": 9,
        "figure.dpi": 200,
        "axes.titlesize": 10,
        "pdf.fonttype": 42,  # publishers refuse the default, Type 3
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": "#E6E6E6",
        "legend.frameon": False,
    }
