"""Two ways for a reducer that screens its candidates to meet `max_features`."""

from collections.abc import Callable
from typing import Literal

from reductlab.roughset.search import Found, Stop

Budget = Literal["cut", "fit"]


def fitting_width(search: Callable[[int], Found], full_width: int, max_features: int) -> int:
    """How many of the best candidates to search, so that their whole reduct fits the budget.

    `search(width)` stops at the budget. Size grows with width, though not strictly, so the width
    doubles and is then bisected, and the largest reduct met on the way wins.
    """
    if search(full_width).stop is not Stop.MAX_FEATURES:
        return full_width
    fits, too_wide = 0, full_width
    size_at = {1: 0}
    while too_wide - fits > 1 and max_features not in size_at.values():
        width = min(max(max_features, 2 * fits), (fits + too_wide) // 2)
        found = search(width)
        if found.stop is Stop.MAX_FEATURES:
            too_wide = width
        else:
            fits, size_at[width] = width, len(found.attributes)
    return max(size_at, key=lambda width: (size_at[width], width))
