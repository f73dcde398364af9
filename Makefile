PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/pip install
TESTS = not slow

.PHONY: demo test test-all lint pytest

demo: .venv/installed
	$(BIN)/traffic-morl compare resco/cologne8 --controllers aos,linear,fixed --seeds 3 --episodes 2 --eval-episodes 2

test: lint pytest

test-all: TESTS =
test-all: test

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "$(TESTS)"

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(INSTALL) --quiet --editable ".[dev]"
	touch $@ .venv/installed
