# Some test tools and the extra `jxl` have no wheels for a later Python than .python-version names.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin
# The release that the tests were last run with.
TORCH ?= torch==2.16.0

.PHONY: demo test benchmark

demo: .venv/.base
	$(BIN)/pydiff enhance examples/dark.jpg -o demo/ --compare --overwrite

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

benchmark: .venv/.dev
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[all,dev]' '$(TORCH)'
	touch $@
