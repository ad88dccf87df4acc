"""Dotted keys, where OmegaConf's own functions would give another answer."""

import pytest

from reductlab import InputError
from reductlab.study.config.tree import ABSENT, assigned, value_at

TREE = {"weights": {0: 1, 1: 2}, "sizes": [3, 4], "seed": 0, "title": "${seed}"}


def test_a_step_may_be_a_number_and_references_stay_as_written():
    keys = ["weights.1", "sizes.1", "title", "sizes.2", "seed.x"]
    assert [value_at(TREE, key) for key in keys] == [2, 4, "${seed}", ABSENT, ABSENT]
    assert assigned(TREE, "weights.0", 5)["weights"] == {0: 5, 1: 2}
    assert assigned(TREE, "weights.0", ABSENT)["weights"] == {1: 2} != TREE["weights"]


def test_a_plain_value_has_no_keys():
    with pytest.raises(InputError, match="set the whole value"):
        assigned(TREE, "seed.x", 1)
