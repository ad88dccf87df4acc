"""What the evidence of a comparison supports, and when there is too little of it."""

import math

from reductlab.analysis.ranking import ACROSS, Ranking
from reductlab.analysis.samples import n_splits
from reductlab.analysis.statistics import ALPHA
from reductlab.report.style import METRIC_NAMES, label
from reductlab.report.wording import counted, listed

#: On fewer independent data sets, a diagram would show ranks that no test can tell apart.
MIN_SOURCES = 5


def conclusions(ranking: Ranking) -> str:
    comparison, scores = ranking.comparison, ranking.dataset_scores
    if scores.empty:
        return "No data set was given to all methods, so they cannot be ranked."
    sentences = [*_variants(ranking), _leader(ranking), *_control(ranking)]
    sentences += _across(ranking) if ranking.scope == ACROSS else _within(ranking)
    if len(ranking.scores) < MIN_SOURCES:
        sentences.append(
            f"There is no critical-difference diagram, since it takes at least {MIN_SOURCES} "
            f"independent sources, and here the data has {len(ranking.scores)}."
        )
    if left_out := [name for name in comparison.datasets if name not in scores.index]:
        sentences.append(
            f"The ranks leave out {listed(left_out)}, which not all methods were given."
        )
    if failed := list(scores.columns[scores.isna().any()]):
        sentences.append(
            f"{listed(map(label, failed))} failed on some data. A failure helps nobody: there it "
            "ranks last, the others rank as if it had beaten them, and tests assume the worst."
        )
    return " ".join(sentences)


def test_in_words(ranking: Ranking) -> str:
    if ranking.test == "wilcoxon":
        return "Wilcoxon's signed-rank test, with Holm's correction,"
    name = "Nemenyi's" if ranking.test == "nemenyi" else "Bonferroni and Dunn's"
    return f"{name} test, with a critical difference of {ranking.critical_difference:.2f},"


def _variants(ranking: Ranking) -> list[str]:
    sources = ranking.comparison.sources[ranking.dataset_scores.index]
    groups = [
        list(variants.index)
        for _, variants in sources.groupby(sources, sort=False)
        if len(variants) > 1
    ]
    if not groups:
        return []
    names = "; ".join(listed(group, at_most=5) for group in groups)
    return [
        "Variants of one source are not independent, so ranks and tests across data sets count "
        f"them as one, by their mean: {names}."
    ]


def _leader(ranking: Ranking) -> str:
    ranks = ranking.mean_ranks
    leaders = [label(method) for method in ranks.index[ranks == ranks.iloc[0]]]
    verb = "has" if len(leaders) == 1 else "share"
    metric = METRIC_NAMES[ranking.metric]
    if ranking.scope == ACROSS:
        where = f"in {metric} on {counted(len(ranking.scores), 'data set')}"
        return f"{listed(leaders)} {verb} the best mean rank {where}, {ranks.iloc[0]:.2f}."
    return f"{listed(leaders)} {verb} the best {metric} on {ranking.scope}."


def _within(ranking: Ranking) -> list[str]:
    pairs = ranking.pairs[ranking.pairs.dataset == ranking.scope]
    too_few = "One data set is too few for a test across data sets."
    if n_splits(ranking.comparison.cells).max() < 2:
        return ["One split is too few for a test; use split=kfold or split=repeated.", too_few]
    if pairs.p.isna().all():
        return ["The methods share too few finished splits for a test.", too_few]
    return [_separated(ranking, "The corrected resampled t-test, with Holm's correction,"), too_few]


def _across(ranking: Ranking) -> list[str]:
    friedman, sentences = ranking.friedman, []
    if friedman and friedman.n_methods > 2:
        outcome = "finds that the methods differ" if friedman.p < ALPHA else "finds no difference"
        p = "p < 0.001" if friedman.p < 0.001 else f"p = {friedman.p:.3f}"
        complete = "" if friedman.n_datasets == len(ranking.scores) else " without a failure"
        sentences.append(
            f"Friedman's test on the {friedman.n_datasets} data sets{complete} {outcome} "
            f"(chi-square {friedman.chi2:.2f}, {p})."
        )
    # Wilcoxon's least p on n data sets is 2 / 2**n, and Holm multiplies it by the pairs.
    n_pairs = (ranking.pairs.dataset == ACROSS).sum()
    n_needed = math.floor(math.log2(2 * n_pairs / ALPHA)) + 1
    if ranking.test == "wilcoxon" and len(ranking.scores) < n_needed:
        sentences.append(
            f"There are too few data sets to tell any two methods apart: with "
            f"{counted(n_pairs, 'pair')}, Wilcoxon's test needs at least {n_needed}."
        )
    elif ranking.test != "wilcoxon" and friedman is None:
        sentences.append("There are too few data sets without a failure for a test on ranks.")
    elif not ranking.finds_no_difference:
        sentences.append(_separated(ranking, test_in_words(ranking)))
    if n_splits(ranking.comparison.cells).max() < 2:
        sentences.append("One split is too few for a test within a data set; use split=kfold.")
    return sentences


def _control(ranking: Ranking) -> list[str]:
    named = ranking.settings.control
    if named == ranking.control:
        return []
    if ranking.control is None and (ranking.comparison.cells.reducer == named).any():
        return [
            f"The control {label(named)} stands for one method per swept setting, so all pairs are "
            "tested. To make it one method, give it one setting, or choose with validation.folds=3."
        ]
    if ranking.control is None:
        return [f"The control {label(named)} is none of these methods, so all pairs are tested."]
    return [
        f"The control is {label(ranking.control)}, for its rank. A control that is chosen after "
        "the results flatters the test, so name one in comparison.control."
    ]


def _separated(ranking: Ranking, test: str) -> str:
    ranks, differing = ranking.tested_ranks, ranking.differing(ranking.scope)
    subject = ranking.control or ranks.index[0]
    others = [method for method in ranks.index if method != subject]
    apart = [other for other in others if frozenset((subject, other)) in differing]
    level = [label(other) for other in others if other not in apart]
    if not apart:
        return f"{test} does not separate {label(subject)} from any other method."
    names = [
        f"{label(other)} (which ranks better)" if ranks[other] < ranks[subject] else label(other)
        for other in apart
    ]
    rest = f", but not from {listed(level)}" if level else ""
    return f"{test} separates {label(subject)} from {listed(names)}{rest}."
