from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reductlab.datasets import load_table


@pytest.mark.parametrize("classifier", ["tree", "nb"])
def test_a_compact_table_gives_the_same_run(classifier, cli, monkeypatch):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        rng.integers([-2, 0, 0, 0], [1, 4, 3, 300], (300, 4)), columns=list("abcd")
    )
    frame = frame.assign(c=frame.c.astype("Int8").where(frame.c > 0), e=rng.choice(["u", "v"], 300))
    frame["class"] = np.where(rng.random(300) < 0.2, 0, (frame.a + frame.b) % 3)
    frame[:200].to_parquet("train.parquet")
    frame[200:].replace({"b": {3: 777}}).to_parquet("test.parquet")
    words = ["dataset=table", "dataset.path=train.parquet", "dataset.test_path=test.parquet"]
    words += [
        "reducer=entropy",
        "reducer.max_features=4",
        f"classifier={classifier}",
        "cache=false",
    ]
    cli(*words, "out=ordinary")
    for module in ("columns.sheet", "columns.values", "study.stages.steps"):
        monkeypatch.setattr(f"reductlab.{module}.LARGE_TABLE", 1)
    for name in ("steps.BATCH_CELLS", "steps.MIN_BATCH_ROWS", "diagnose.CELLS_AT_ONCE"):
        monkeypatch.setattr(f"reductlab.study.stages.{name}", 70)
    cli(*words, "out=compact")

    kinds = load_table("train.parquet", test_path="test.parquet").samples.dtypes.astype(str)
    assert kinds.tolist() == ["float64"] * 4 + ["category"]
    for file in ("selected", "classes", "test_rows", "mistakes", "telling"):
        assert Path(f"compact/{file}.csv").read_text() == Path(f"ordinary/{file}.csv").read_text()
    hashes = [pd.read_csv(f"{out}/results.csv").data_hash[0] for out in ("ordinary", "compact")]
    assert hashes[0] == hashes[1]
