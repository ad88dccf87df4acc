"""Readings: named ways to fill in what a paper leaves open. A run sweeps them as one key."""

from collections.abc import Collection
from typing import Any

from reductlab.store.record import Readings
from reductlab.support.arguments import suggestion
from reductlab.support.errors import InputError

KEY = "reading"


def checked(readings: Readings, names: list[Any], settled: Collection[str]) -> Readings:
    """Without the choices that the user has `settled` for all readings."""
    for name, values in readings.table.items():
        if len(values) != len(readings.choices):
            raise InputError(
                f"readings.table.{name} has {len(values)} values; give one for each of the "
                f"{len(readings.choices)} choices."
            )
    for name in names:
        if name not in readings.table:
            raise InputError(f"There is no {KEY}={name}. {suggestion(str(name), readings.table)}")
    still_open = {key: why for key, why in readings.choices.items() if key not in settled}
    table = {name: [readings.of(name)[key] for key in still_open] for name in readings.table}
    return Readings(choices=still_open, table=table)
