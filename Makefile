PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst catalogues/%/rulebook.yaml,%,$(wildcard catalogues/*/rulebook.yaml))

.PHONY: demo test bench fuzz generated picture

demo: .venv/installed
	$(BIN)/catconv validate fixtures/skirmish/legal.ros --data fixtures/skirmish/data
	$(BIN)/catconv validate fixtures/skirmish/illegal.ros --data fixtures/skirmish/data; test $$? = 1
	$(BIN)/catconv validate $(GAMES:%=fixtures/lists/%.yaml)
	$(BIN)/catconv points fixtures/lists/starship-troopers.yaml --explain
	$(BIN)/catconv validate fixtures/lists/illegal/sj-wargame.yaml --explain; test $$? = 1

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q catconv
	$(BIN)/pytest -n auto --dist worksteal

bench: .venv/installed
	$(BIN)/python -m tests.benchmarks.run

fuzz: .venv/installed-dev
	FUZZ_ROUNDS=2000 $(BIN)/pytest -n auto tests/fuzz

generated: .venv/installed-dev
	$(BIN)/python -m catconv.formats.normalized.schemas
	$(BIN)/python -m tests.lint.reference_page
	$(BIN)/python -m tests.manual.command_reference
	$(foreach game,$(GAMES),$(BIN)/catconv build $(game) -o catalogues/$(game) &&) true

picture: .venv/installed-dev
	$(BIN)/catconv cards fixtures/lists/drop-troopers.yaml --format pdf \
		| pdftoppm -png -singlefile -r 110 -x 25 -y 25 -W 860 -H 714 - docs/cards

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q catconv
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
