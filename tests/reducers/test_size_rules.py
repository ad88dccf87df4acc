"""How the reducers that validate choose a size."""

import numpy as np
import pytest

from reductlab import NeighborhoodReducer


def fading_columns(seed, n_rows, n_columns):
    """Each column tells a little less than the one before, so sizes score closely."""
    rng, y = np.random.default_rng(seed), np.arange(n_rows) % 2
    return rng.normal(size=(n_rows, n_columns)) + y[:, None] / np.sqrt(1 + np.arange(n_columns)), y


def smallest_within(scores, n_errors, n_rows):
    best = max(scores.values())
    bar = best - n_errors * np.sqrt(best * (1 - best) / n_rows)
    return min(size for size, score in scores.items() if score >= bar)


@pytest.mark.parametrize(("max_rows", "n_validated"), [(1500, 150), (20, 60)])
def test_neighbourhoods_take_the_smallest_size_within_half_an_error(max_rows, n_validated):
    told_from = set()
    for seed in range(12):
        reducer = NeighborhoodReducer(max_rows=max_rows).fit(*fading_columns(seed, 150, 11))
        scores, size = reducer.validation_scores_, len(reducer.selection_order_)
        assert size == smallest_within(scores, 0.5, n_validated)
        assert reducer.stop_reason_ == "validation"
        told_from |= {n for n in (0, 1) if smallest_within(scores, n, n_validated) != size}
    assert told_from == {0, 1}  # on these tables, no error and a whole one choose otherwise


def test_neighbourhoods_try_eleven_sizes_up_to_45_on_every_row():
    scores = NeighborhoodReducer().fit(*fading_columns(0, 61, 50)).validation_scores_
    assert (len(scores), min(scores), max(scores)) == (11, 1, 45)
    n_right = 61 * np.array(list(scores.values()))
    np.testing.assert_allclose(n_right, n_right.round())
