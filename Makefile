PYTHON ?= python3
BIN := .venv/bin

.PHONY: reproduce reproduce-full test lint install

reproduce: install
	$(BIN)/reductlab experiment=paper

reproduce-full: install
	$(BIN)/reductlab experiment=paper_full

test: install
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
