PYTHON ?= python3
BIN := .venv/bin

.PHONY: reproduce reproduce-full reports test test-slow test-all mutants lint docs install

reproduce: install
	$(BIN)/reductlab experiment=paper out=reports/runs/paper

reproduce-full: install
	$(BIN)/reductlab experiment=paper_full out=reports/runs/paper_full

# The committed reports.
reports: install
	for name in paper paper_full thresholds numeric pairs journal; do $(BIN)/reductlab experiment=$$name || exit; done
	gzip --force --no-name reports/journal/results.csv

test: install
	$(BIN)/pytest -q -n 2 --dist worksteal -m 'not slow'

test-slow: install
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow

test-all: install
	$(BIN)/pytest -q -n 2 --dist worksteal

mutants: install
	$(BIN)/pip install --quiet --editable '.[mutants]'
	$(BIN)/python experiments/mutants.py $(ONLY)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

docs: install
	$(BIN)/mkdocs build --strict --quiet

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
