PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst catalogues/%/rulebook.yaml,%,$(wildcard catalogues/*/rulebook.yaml))

.PHONY: demo test bench fuzz generated picture

demo: .venv/installed
	$(BIN)/catconv validate fixtures/skirmish/legal.ros --data fixtures/skirmish/data
	$(BIN)/catconv validate fixtures/skirmish/illegal.ros --data fixtures/skirmish/data; test $$? = 1

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q catconv
	$(BIN)/pytest -n auto --dist worksteal

bench: .venv/installed
	$(BIN)/python -m tests.benchmarks.run

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q catconv
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
