PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo app test lint

demo: .venv/installed
	$(BIN)/askew suggest examples/log.csv --target yield --bounds yield=0:100 -n 8

app: .venv/installed-app
	$(BIN)/askew app

# Two BLAS threads on any machine. With one, work that escapes `one_blas_thread` would not show.
test: .venv/installed-dev
	OMP_NUM_THREADS=2 OPENBLAS_NUM_THREADS=2 $(BIN)/pytest -n 2

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-app: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[app]"
	touch $@ .venv/installed

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed .venv/installed-app
