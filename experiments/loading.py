"""Time and memory of reading files, beside pandas, and for files just under each limit.

    python experiments/loading.py [NAME ...]

Linux only. Results are merged into reports/benchmark/loading.csv. The limits need 12 GB of memory.
"""

import json
import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
from processes import measured

from reductlab.datasets.files import MAX_CELLS, MAX_FILE_BYTES, MAX_OBJECT_CELLS, MAX_UNPACKED_BYTES

OUT = Path("reports/benchmark/loading.csv")
JUST_UNDER = 0.98
#: Both readers are imported in either case, and imports are not timed.
PROGRAM = """
import re, time, pandas
from reductlab.datasets import *
peak_mb = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
before, start = peak_mb(), time.perf_counter()
{call}
print(time.perf_counter() - start, before, peak_mb())
"""
rng = np.random.default_rng(0)


@dataclass(frozen=True)
class Case:
    file: str
    write: Callable[[Path], object]
    call: str = "load_table(FILE)"
    has_peer: bool = False


def table(n_rows: int, n_numbers: int, n_words: int = 0, digits: int = 4) -> pd.DataFrame:
    numbers = pd.DataFrame(rng.normal(size=(n_rows, n_numbers)).round(digits)).add_prefix("x")
    words = pd.DataFrame(rng.choice(["red", "green", "blue", "grey"], (n_rows, n_words)))
    return numbers.join(words.add_prefix("w")).assign(label=rng.choice(["yes", "no"], n_rows))


def texts(n_rows: int, n_words: int) -> list[str]:
    words = ["".join(letters) for letters in rng.choice(list("abcdefghijklmnop"), (5000, 6))]
    return [" ".join(row) for row in rng.choice(words, (n_rows, n_words))]


def repeated(file: Path, rows: pd.DataFrame, max_bytes: float, max_cells: float) -> None:
    """The rows again and again, as often as both limits allow."""
    body = rows.to_csv(index=False, header=False).encode()
    with file.open("wb") as stream:
        stream.write(rows.head(0).to_csv(index=False).encode())
        for _ in range(int(JUST_UNDER * min(max_bytes / len(body), max_cells / rows.size))):
            stream.write(body)


def at_the_limit(rows: Callable[[], pd.DataFrame]) -> Callable[[Path], None]:
    return lambda file: repeated(file, rows(), MAX_FILE_BYTES, MAX_CELLS)


def tagged(file: Path) -> None:
    tags = [";".join(f"t{tag}" for tag in row) for row in rng.integers(10_000, size=(100_000, 3))]
    pd.DataFrame({"text": texts(100_000, 30), "label": tags}).to_csv(file, index=False)


def high_index(file: Path) -> None:
    file.write_text("".join(f"{row % 2} {row + 1}:1 19999999:1\n" for row in range(100)))


def json_lines(file: Path) -> None:
    lines = "".join(json.dumps(row) + "\n" for row in table(1000, 10, 9).to_dict("records"))
    file.write_text(lines * int(JUST_UNDER * MAX_OBJECT_CELLS / 20_000))


def workbook(file: Path) -> None:
    rows, book = table(1000, 20, 19), openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(list(rows))
    for row in rows.to_numpy().tolist() * int(JUST_UNDER * MAX_OBJECT_CELLS / rows.size):
        sheet.append(row)
    book.save(file)


def archive(file: Path) -> None:
    documents = [f"{text} " * 50 for text in texts(100, 30)]  # which pack quickly
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for number in range(int(JUST_UNDER * MAX_UNPACKED_BYTES / len(documents[0]))):
            packed.writestr(f"c{number % 2}/{number}.txt", documents[number % 100])


def as_csv(*shape: int) -> Callable[[Path], object]:
    return lambda file: table(*shape).to_csv(file, index=False)


TEXT_TABLE = "load_text_table(FILE)"
CASES = {
    "wide": Case("t.csv", as_csv(100, 20_000), has_peer=True),
    "long": Case("t.csv", as_csv(240_000, 18), has_peer=True),
    "long, mixed": Case("t.csv", as_csv(240_000, 10, 10), has_peer=True),
    "10,000 tags": Case("t.csv", tagged, "load_text_table(FILE, label_separator=';').fingerprint"),
    "index 19,999,999": Case("t.svm", high_index),
    "limit: numbers": Case("t.csv", at_the_limit(lambda: table(1000, 99, digits=8))),
    "limit: categories": Case("t.csv", at_the_limit(lambda: table(1000, 0, 99))),
    "limit: texts": Case(
        "t.csv", at_the_limit(lambda: table(1000, 0).assign(text=texts(1000, 150))), TEXT_TABLE
    ),
    "limit: JSON": Case("t.jsonl", json_lines),
    "limit: Excel": Case("t.xlsx", workbook),
    "limit: archive": Case("t.zip", archive, "load_text_folders(FILE)"),
}


def measure(name: str, case: Case) -> pd.DataFrame:
    calls = {"reductlab": case.call}
    if case.has_peer:
        calls[f"pandas {pd.__version__}"] = "pandas.read_csv(FILE)"
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, case.file)
        case.write(file)
        for reader, call in calls.items():
            program = PROGRAM.format(call=call.replace("FILE", repr(case.file)))
            output = measured([sys.executable, "-c", program], Path(folder)).output
            seconds, before, peak = map(float, output.splitlines()[-1].split()[-3:])
            rows.append((name, reader, file.stat().st_size / 2**20, seconds, peak, peak - before))
    columns = ["case", "reader", "file_mb", "seconds", "peak_mb", "added_mb"]
    return pd.DataFrame(rows, columns=columns)


def main() -> None:
    for name in sys.argv[1:] or CASES:
        results = measure(name, CASES[name])
        print(results.to_string(index=False, float_format="{:.2f}".format), flush=True)
        if OUT.exists():
            results = pd.concat([pd.read_csv(OUT).query("case != @name"), results])
        results.to_csv(OUT, index=False, float_format="%.4g")


if __name__ == "__main__":
    main()
