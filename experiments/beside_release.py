"""Commands and fits, each timed with an earlier release and then with this checkout. Linux only.

    python experiments/beside_release.py PYTHON [WORD ...]

PYTHON is an environment that has the release. With words, only work whose name holds one is run.
Results are merged into reports/benchmark/beside_release.csv.
"""

import statistics
import sys
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from processes import measured
from workloads import workloads

OUT = Path("reports/benchmark/beside_release.csv")
SWEEP = (
    "-m reducer.min_correlation=0.1,0.2,0.3 reducer.min_sigma=2,30,300 "
    "reducer.max_features=50,100,200,null reducer.tolerance=0.0,0.02,0.05"
)
#: Each with the number of runs, of which the median counts.
COMMANDS = {
    "single run": ("", 5),
    "108 cells, one worker": (f"{SWEEP} backend.n_jobs=1", 1),
    "108 cells, two workers": (f"{SWEEP} backend.n_jobs=2", 3),
    "experiment=paper": ("experiment=paper", 1),
}
#: Compiles every kernel that the commands use.
WARM_UP = "experiment=quick"


class Timing(NamedTuple):
    seconds: float
    peak_mb: float
    #: Equal for equal selections or scores.
    checksum: int


def command(python: str, words: str) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        arguments = [python, "-m", "reductlab", *words.split(), "out=out"]
        run = measured(arguments, Path(folder), {"REDUCTLAB_CACHE": f"{folder}/cache"})
        scores = pd.read_csv(f"{folder}/out/results.csv", usecols=["n_features", "accuracy"])
    return Timing(run.seconds, run.peak_mb, zlib.crc32(scores.to_csv().encode()))


def workload(python: str, name: str) -> Timing:
    script = str(Path(__file__).with_name("workloads.py").resolve())
    with tempfile.TemporaryDirectory() as folder:
        run = measured([python, script, name], Path(folder))
    seconds, checksum = run.output.split()[-2:]
    return Timing(float(seconds), run.peak_mb, int(checksum))


def compared(name: str, pythons: list[str]) -> pd.DataFrame:
    """The two take turns, so that a slow minute of the machine hits both."""
    if name in COMMANDS:
        words, n_runs = COMMANDS[name]
        rounds = [[command(python, words) for python in pythons] for _ in range(n_runs)]
    else:
        rounds = [[workload(python, name) for python in pythons]]
    release, now = (statistics.median_low(timings) for timings in zip(*rounds, strict=True))
    row = {
        "work": name,
        "release_seconds": release.seconds,
        "seconds": now.seconds,
        "times_as_fast": release.seconds / now.seconds,
        "release_peak_mb": release.peak_mb,
        "peak_mb": now.peak_mb,
        "same_result": release.checksum == now.checksum,
    }
    return pd.DataFrame([row])


def main() -> None:
    pythons, words = [sys.argv[1], sys.executable], sys.argv[2:] or [""]
    names = [name for name in [*COMMANDS, *workloads()] if any(word in name for word in words)]
    if COMMANDS.keys() & set(names):
        for python in pythons:
            command(python, WARM_UP)
    for name in names:
        results = compared(name, pythons)
        print(
            results.to_string(header=False, index=False, float_format="{:.3g}".format), flush=True
        )
        if OUT.exists():
            results = pd.concat([pd.read_csv(OUT).query("work != @name"), results])
        results.to_csv(OUT, index=False, float_format="%.4g")


if __name__ == "__main__":
    main()
