"""What a run does against leaks when no key is set, and what it leaves alone."""

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy import sparse

import reductlab
from reductlab import InputError
from reductlab.datasets import Dataset, load_digits, load_table, load_text_table, make_records
from reductlab.results import Results
from reductlab.study.execution.cache import Cache
from reductlab.study.execution.trials import prepare
from reductlab.study.stages.split import Split, Splitter, split, without_split_columns
from reductlab.study.stages.weigh import weigh

from helpers import plan, write

N = 600
ROWS = np.arange(N)
DAYS = pd.Timestamp("2023-01-01") + pd.to_timedelta(ROWS // 3, "D")
PATIENTS = np.array([f"P{row % 100}" for row in ROWS])
NO_RULES = {"keep_identifiers": True, "group": False, "date": False, "group_duplicates": False}
RUN = ["dataset=table", "dataset.path=t.csv", "reducer=none", "classifier=tree", "backend.n_jobs=1"]


def rng():
    return np.random.default_rng(1)


def frame(n=N, /, label=None, **columns):
    draw = np.random.default_rng(0)
    label = draw.choice(["a", "b"], n) if label is None else label
    return pd.DataFrame({"x": draw.normal(size=n), **columns, "label": label})


def loaded(table, **keys):
    table.to_csv("t.csv", index=False)
    return load_table("t.csv", "label", **keys)


def left_out(dataset, **keys):
    kept = without_split_columns(dataset, Splitter(**keys)).table.columns
    return [name for name in dataset.table.columns if name not in kept]


def note(dataset, **keys):
    return " ".join(without_split_columns(dataset, Splitter(**keys)).notes[len(dataset.notes) :])


def splits(dataset, splitter=None, n_folds=3):
    nested = split(dataset, splitter or Splitter(), 0, n_folds)
    return [one for each in nested for one in (each.outer, *each.inner)]


def apart(values, found):
    values = np.asarray(values)
    return all(
        len(one.test) and not set(values[one.train]) & set(values[one.test]) for one in found
    )


def is_split_as_ever(dataset, **keys):
    pair = splits(dataset, Splitter(**keys)), splits(dataset, Splitter(**NO_RULES | keys))
    return [one.fingerprint for one in pair[0]] == [one.fingerprint for one in pair[1]]


SCATTERED = rng().choice(np.arange(10_000, 99_999), N, replace=False)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("customer", [f"C{n}" for n in SCATTERED]),
        ("mail", [f"u{n % 580}@example.org" for n in ROWS]),
        ("order_id", [f"A B C {n}" for n in ROWS]),
        ("n", ROWS + 1),
        ("file", [f"dog ({n}).jpg" for n in ROWS]),
        ("Batch number", np.sort(SCATTERED)),
        ("n", rng().permutation(N) + 5000),
        ("line", np.sort(rng().choice(900, N, replace=False))),
        ("ID", np.where(ROWS % 50, SCATTERED, np.nan)),
        *[
            (name, SCATTERED)
            for name in [
                *["caseId", "CUSTOMERID", "id_cliente", "Kunden-Nr.", "Kundennummer", "Order #"],
                *[
                    "policy number",
                    "Phone",
                    "patient",
                    "cod_cliente",
                    "номер заказа",
                    "客户编号",
                    "Unnamed: 0",
                ],
            ]
        ],
    ],
)
def test_an_identifier_is_no_feature(name, values):
    dataset = loaded(frame(**{name: values}))
    assert left_out(dataset) == [name] and not left_out(dataset, keep_identifiers=True)
    assert note(dataset).startswith(f"Left out the identifier {name!r} (undo: split.keep_ident")


@pytest.mark.parametrize(
    ("name", "values"),
    [
        *[(name, SCATTERED) for name in ["x1", "income", "paid", "number of votes", "price_index"]],
        *[(name, SCATTERED) for name in ["lines_of_code", "Reynolds number", "NO"]],
        ("atomic_number", ROWS % 100),
        ("subject", [f"course {n % 20}" for n in ROWS]),
        ("subject", [f"about your invoice {n}" for n in ROWS]),
        ("duration", [f"{n // 60}:{n % 60:02}:30" for n in ROWS]),
        ("population", np.sort(SCATTERED)),
        ("depth", np.sort(rng().integers(N, size=N))),
        ("year", ROWS + 1400),
        ("id", ROWS / 7),
        ("category_id", ROWS % 60),
        ("country_id", ROWS % 60),
        ("shop_id", ROWS % 8),
        ("shop_id", ROWS % 25),
        ("zip_code", ROWS % 150),
        ("seller", [f"s{n % 150}" for n in ROWS]),
        ("notes", [f"called about the invoice {n} again today" for n in ROWS]),
    ],
)
def test_measurements_categories_and_sentences_are_left_alone(name, values):
    dataset = loaded(frame(**{name: values}))
    assert not left_out(dataset) and not note(dataset) and is_split_as_ever(dataset)


def test_ranks_pixels_tiny_tables_and_the_last_feature_stay():
    ranks = {f"gene{i}": np.roll(ROWS, i) for i in range(4)}
    for dataset in [
        loaded(frame(**ranks)),
        loaded(frame(8, id=range(8))),
        loaded(frame(12, pulse=[*range(60, 71), 74])),
        loaded(frame(patient_id=PATIENTS).drop(columns="x")),
        load_digits(),
        make_records(300),
    ]:
        assert not left_out(dataset)
    assert left_out(loaded(frame(12, n=range(12)))) == ["n"]


def test_a_table_of_nothing_but_an_identifier_is_refused():
    dataset = loaded(frame(n=ROWS).drop(columns="x"))
    with pytest.raises(InputError, match=r"no feature but 'n'.*split.keep_identifiers=true"):
        left_out(dataset)
    assert not left_out(dataset, keep_identifiers=True)


@pytest.mark.parametrize(
    ("name", "values"),
    [("subject_id", ROWS // 30), ("Patient", PATIENTS), ("customer_email", PATIENTS)],
)
def test_an_individuals_rows_stay_on_one_side_however_many_and_however_named(name, values):
    dataset = loaded(frame(**{name: values}))
    assert apart(values, splits(dataset)) and left_out(dataset) == [name]


def records(n_copies=3, n=200):
    table = pd.DataFrame(rng().integers(40, size=(n, 6))).add_prefix("c")
    table = pd.concat([table.assign(label=rng().choice(["a", "b"], n))] * n_copies)
    return table.assign(row_id=rng().permutation(len(table)))


@pytest.mark.parametrize("kind", ["standard", "holdout", "repeated", "kfold"])
def test_copies_under_other_ids_stay_on_one_side(kind):
    dataset = loaded(records())
    for keys in ({}, {"keep_identifiers": True}):
        assert apart(ROWS % 200, splits(dataset, Splitter(kind, **keys)))
    assert "with 400 repeated (undo: split.group_duplicates=false)" in note(dataset)
    assert is_split_as_ever(dataset, kind=kind, group_duplicates=False)


def test_few_and_many_copies_are_found_in_dense_and_sparse_tables():
    assert apart(np.arange(500) % 50, splits(loaded(records(10, 50))))
    rows = np.r_[ROWS, :12]
    assert apart(rows, splits(loaded(frame(z=ROWS / 7).iloc[rows])))
    for width in (60, 5000):
        X = sparse.csr_array(rng().random((200, width)) < 0.2, dtype=float)[ROWS % 200]
        assert apart(ROWS % 200, splits(Dataset(X, list("ab" * 300), "mine")))


def test_probes_go_with_their_identifier_and_hide_no_copies():
    dataset = loaded(records(), probes=1)
    assert sorted(left_out(dataset)) == ["row_id", "row_id (probe 1)"]
    assert without_split_columns(dataset, Splitter()).planted == {f"c{i}" for i in range(6)}
    assert apart(ROWS % 200, splits(dataset))


def test_rows_that_are_equal_by_chance_are_split_as_ever():
    draw, label = rng(), rng().choice(["a", "b"], N)
    party_line = (draw.random((N, 30)) < 0.04) ^ draw.integers(2, size=(3, 30), dtype=bool)[
        ROWS % 3
    ]
    one_hot = pd.get_dummies(pd.DataFrame(draw.choice(list("pqrst"), (N, 3))), dtype=int)
    for values in (
        draw.integers(3, size=(N, 3)),
        draw.integers(40, size=(N, 2)),
        party_line,
        one_hot,
    ):
        dataset = loaded(pd.DataFrame(values).add_prefix("c").assign(label=label))
        assert len(set(dataset.digests)) < 0.9 * N
        assert not note(dataset) and is_split_as_ever(dataset)


def test_equal_texts_stay_on_one_side():
    texts = [f"the words of text {n % 200} come again" for n in ROWS]
    frame(text=texts).to_csv("t.csv", index=False)
    for dataset in (load_text_table("t.csv"), load_table("t.csv", "label")):
        assert apart(texts, splits(dataset)) and "Equal texts stay" in note(dataset)
        assert is_split_as_ever(dataset, group_duplicates=False)


@pytest.mark.parametrize("kind", ["standard", "repeated", "kfold"])
@pytest.mark.parametrize("values", [PATIENTS, ROWS // 6])
def test_the_rows_of_an_id_stay_on_one_side(kind, values):
    dataset = loaded(frame(patientId=values))
    assert apart(values, splits(dataset, Splitter(kind))) and left_out(dataset) == ["patientId"]
    assert not left_out(dataset, group=False) and is_split_as_ever(dataset, kind=kind, group=False)


def test_a_stand_in_for_no_id_ties_no_rows():
    (one,) = Splitter().split(loaded(frame(user_id=np.where(ROWS < 300, 0, ROWS // 5))), 0)
    assert (
        apart(np.where(ROWS < 300, -ROWS, ROWS // 5), [one]) and 60 < (one.test < 300).sum() < 120
    )


def test_one_id_at_most_divides_the_rows():
    label = np.array(["a", "b"])[ROWS // 12 % 2]
    crossed = frame(label=label, doctor_id=rng().integers(60, size=N), patient_id=ROWS // 6)
    assert left_out(loaded(crossed)) == ["patient_id"]
    assert left_out(loaded(crossed.assign(household_id=ROWS // 12))) == ["household_id"]
    assert left_out(loaded(crossed), group="doctor_id") == ["doctor_id"]


def with_stragglers(days):
    days = days.to_numpy().copy()
    days[::40] = days[::40][::-1]
    return days


@pytest.mark.parametrize(
    "days", [DAYS, DAYS[::-1], with_stragglers(DAYS), DAYS.strftime("%Y%m%d").astype(int)]
)
def test_rows_in_the_order_of_a_date_are_tested_on_the_later_ones(days):
    dataset, days = loaded(frame(date=days, patient_id=PATIENTS)), np.asarray(days)
    found = splits(dataset)
    assert all(days[one.train].max() < days[one.test].min() for one in found)
    assert (len(found), len(found[0].train), len(found[0].test)) == (4, 420, 180)
    assert left_out(dataset) == ["date"] and note(dataset).endswith("(undo: split.date=false).")
    assert left_out(dataset, date=False) == ["patient_id"]


def test_a_row_without_a_date_goes_with_its_neighbours():
    (one,) = Splitter().split(loaded(frame(day=DAYS.where(ROWS % 30 != 1))), 0)
    assert one.test.tolist() == list(range(420, N))


@pytest.mark.parametrize(
    "days",
    [
        DAYS[rng().permutation(N)],
        DAYS[ROWS * 0],
        DAYS[ROWS // 300 * 3],
        DAYS[ROWS % 60 * 3],
        DAYS[np.maximum(ROWS - 590, 0)],
    ],
)
def test_other_dates_are_features(days):
    dataset = loaded(frame(day=days))
    assert not left_out(dataset) and not note(dataset) and is_split_as_ever(dataset)


def test_a_split_that_the_user_names_is_not_replaced():
    dataset = loaded(frame(day=DAYS, site=ROWS % 9, patient_id=PATIENTS))
    for kind in ("holdout", "repeated", "kfold"):
        assert left_out(dataset, kind=kind) == ["patient_id"]
    assert left_out(dataset, group="site") == ["site"] and is_split_as_ever(dataset, group="site")
    assert left_out(dataset, date="day") == ["day"] and is_split_as_ever(dataset, date="day")


def test_classes_that_appear_late():
    label = np.where((ROWS > 560) & (ROWS % 2 == 0), "new", frame().label)
    assert "which alone have the class 'new'" in note(loaded(frame(label=label, day=DAYS)))
    dataset = loaded(frame(label=np.where(ROWS < 500, "a", "b"), day=DAYS))
    assert "so the split is random" in note(dataset) and is_split_as_ever(dataset)
    dataset = loaded(frame(label=np.where(ROWS < 150, "a", frame().label), day=DAYS))
    assert [len(one.train) for one in splits(dataset)] == [420, 210, 315]


def test_a_rule_gives_way_before_it_refuses():
    dataset = loaded(frame(day=DAYS[ROWS // 150 * 3]))
    assert [len(one.train) for one in splits(dataset, n_folds=5)] == [450, 150, 300]
    with pytest.warns(UserWarning, match="too few groups for the test rows"):
        assert (
            len(Splitter("kfold", n_splits=30).split(loaded(frame(60, id=ROWS[:60] // 3)), 0)) == 30
        )
    assert is_split_as_ever(Dataset(["p", "q", "r"] * 20, list("aab" * 20), "mine"))


def test_several_labels_a_row():
    labels = rng().choice(["a", "a;b", "b;c", "c"], N)
    table = frame(label=labels, n=ROWS, patient_id=PATIENTS)
    assert apart(PATIENTS, splits(loaded(table, label_separator=";")))
    assert splits(loaded(table.assign(day=DAYS), label_separator=";"))[0].test.min() == 420


def test_a_test_file_stays_as_it_is():
    table = frame(n=ROWS, day=DAYS, patient_id=PATIENTS)
    table[:20].to_csv("test.csv", index=False)
    dataset = loaded(table, test_path="test.csv")
    outer, *inner = splits(dataset)
    assert (outer.train.tolist(), len(outer.test)) == (ROWS.tolist(), 20)
    assert left_out(dataset) == ["n", "patient_id"] and apart(PATIENTS, inner)


def test_copies_in_a_test_file_have_no_say_in_the_validation_folds():
    records()[ROWS % 200 < 30].to_csv("test.csv", index=False)
    assert is_split_as_ever(loaded(records(1), test_path="test.csv"))
    outer, *inner = splits(loaded(records(), test_path="test.csv"))
    assert len(outer.train) == N and apart(ROWS % 200, inner)


def test_columns_that_are_no_features_still_divide_the_rows():
    table = frame(text=[f"text {n}" for n in ROWS], patient_id=PATIENTS)
    assert apart(PATIENTS, splits(loaded(table, drop="patient_id")))
    assert apart(PATIENTS, splits(load_text_table("t.csv")))
    table.assign(sent=DAYS).to_csv("t.csv", index=False)
    assert splits(load_text_table("t.csv"))[0].test.min() == 420


def test_a_users_splitter_sees_every_column_and_keeps_its_rows():
    class ByNumber:
        def split(self, dataset, seed):
            is_test = dataset.samples["n"].to_numpy() % 7 == 0
            return [Split(ROWS[~is_test], ROWS[is_test])]

    dataset = loaded(frame(n=ROWS, day=DAYS, patient_id=PATIENTS))
    outer, *inner = splits(dataset, ByNumber())
    assert outer.test.tolist() == ROWS[::7].tolist() and apart(PATIENTS, inner)
    assert list(without_split_columns(dataset, ByNumber()).samples) == ["x", "day"]


def test_an_old_config_with_a_users_splitter_keeps_its_columns():
    write(
        "halves.py",
        "import numpy as np\nfrom reductlab.study.stages.split import Split\n\n"
        "class Halves:\n    def split(self, dataset, seed):\n"
        "        return [Split(np.arange(300), np.arange(300, 600))]\n",
    )
    loaded(frame(n=ROWS))
    config = yaml.safe_load(reductlab.run(*RUN).files["resolved_config.yaml"])
    config["split"] = {"_target_": "halves.Halves"}
    for version, n_features in [(3, 1), (2, 2)]:
        write("mine.yaml", yaml.safe_dump(config | {"format_version": version}))
        results = reductlab.run(config_dir=".", config_name="mine")
        assert results.cells.n_features_in.tolist() == [n_features]


def test_the_same_split_with_other_groups_is_not_taken_from_the_cache():
    records()[:60].to_csv("test.csv", index=False)
    loaded(records())
    grid = plan(*RUN, "dataset.test_path=test.csv", "split.group_duplicates=null,false")
    grouped, plain = (trial.test for trial in prepare(grid, Cache(None)).trials)
    assert grouped.split.fingerprint == plain.split.fingerprint
    assert grouped.keys.reduce != plain.keys.reduce
    assert all(one.groups is not None for one in splits(loaded(records())))


def test_a_sweep_tells_the_first_column_from_none():
    loaded(frame(site=ROWS % 9)[["site", "x", "label"]])
    cells = reductlab.run(*RUN, "split.group=0,false", "validation.folds=0").cells
    assert cells.n_features_in.tolist() == [1, 2]


def test_a_run_says_it_once_is_verified_and_predicts_with_or_without_the_columns(cli):
    label = rng().choice(["a", "b"], 100)[ROWS % 100]
    table = frame(label=label, n=ROWS, patient_id=PATIENTS)
    loaded(table)
    line = (
        "Left out the identifier 'n' (undo: split.keep_identifiers=true). Rows with the same "
        "'patient_id' (no feature) stay on one side (undo: split.group=false)."
    )
    printed = cli(*RUN, "out=o")
    assert (printed.out + printed.err).splitlines().count(line) == 1
    results = Results.load("o")
    assert line in results.record.notes and results.cells.accuracy.item() < 0.65
    assert "agree with a refit" in cli("verify", "o").out
    assert reductlab.run(*RUN, "split.group=false").cells.accuracy.item() > 0.8

    pipeline = results.pipeline()
    assert pipeline.predict(table).tolist() == pipeline.predict(table[["x"]]).tolist()
    with_them = pipeline.predict(table.drop(columns="label").to_numpy())
    assert with_them.tolist() == pipeline.predict(table[["x"]].to_numpy()).tolist()
    assert line in cli("inspect", *RUN).out
    table[["x"]].to_csv("new.csv", index=False)
    for name in ("t", "new"):
        cli("predict", "o", f"{name}.csv", "--out", f"{name}_out.csv")
    assert pd.read_csv("t_out.csv").prediction.equals(pd.read_csv("new_out.csv").prediction)


def test_equal_texts_reach_the_folds_within_a_fit_as_groups():
    texts = [f"word{row % 100} here" for row in range(300)]
    pd.DataFrame({"text": texts, "label": ROWS[:300] % 2}).to_csv("t.csv", index=False)
    run = prepare(plan("dataset=text_table", "dataset.path=t.csv"), Cache(None)).trials[0].test
    groups = weigh(run.loaded, run.split, run.cell.vectorizer).groups
    assert pd.factorize(groups)[0].tolist() == pd.factorize(run.split.train % 100)[0].tolist()


def test_a_test_files_new_identifiers_draw_no_warning():
    frame(customer=[f"new{n}" for n in ROWS]).to_csv("test.csv", index=False)
    dataset = loaded(frame(customer=[f"C{n}" for n in ROWS]), test_path="test.csv")
    assert "never saw" in " ".join(dataset.notes)
    assert "never saw" not in " ".join(without_split_columns(dataset, Splitter()).notes)


def test_copies_may_differ_in_a_timestamp_and_texts_in_case_and_punctuation():
    stamps = pd.Timestamp("2023-01-01") + pd.to_timedelta(SCATTERED, "min")
    dataset = loaded(records().assign(exported=stamps))
    assert apart(ROWS % 200, splits(dataset)) and left_out(dataset) == ["row_id"]
    forms = ["слова of text {} come", "СЛОВА OF TEXT {} COME!", "Слова, of  text {} come."]
    frame(text=[forms[n // 200].format(n % 200) for n in ROWS]).to_csv("t.csv", index=False)
    for dataset in (load_text_table("t.csv"), load_table("t.csv", "label")):
        assert apart(ROWS % 200, splits(dataset))


@pytest.mark.parametrize(
    ("name", "first", "step", "is_a_date"),
    [("ts", 1.6e12, 3.6e6, True), ("t", 1.6e9, 0.75, True), ("revenue", 1.6e9, 999, False),
     ("t", 1.6e8, 0.75, False)],
)  # fmt: skip
def test_a_unix_time_is_known_by_its_size(name, first, step, is_a_date):
    assert ("in the order of" in note(loaded(frame(**{name: first + step * ROWS})))) == is_a_date


def test_a_date_may_come_in_three_columns_but_a_year_alone_is_none():
    parts = {"Year": DAYS.year + ROWS // 200, "month": DAYS.month, "day": DAYS.day}
    dataset = loaded(frame(**parts))
    assert all(one.train.max() < one.test.min() for one in splits(dataset))
    assert left_out(dataset) == ["Year"] and not note(loaded(frame(Year=parts["Year"])))
    assert not note(loaded(frame(**parts).sample(frac=1, random_state=0)))
