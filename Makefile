# Some test tools and the extra `jxl` have no wheels for a later Python than .python-version names.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin
# The release that the tests were last run with.
TORCH ?= torch==2.16.0

.PHONY: demo test benchmark default fast lol

demo: .venv/.base
	$(BIN)/pydiff enhance examples/dark.jpg -o demo/ --compare --overwrite

# Tests start many processes, each of which would compile torch anew where bytecode is not kept.
test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2 --dist loadfile

benchmark: .venv/.dev
	$(BIN)/python benchmarks/speed.py

# The shipped models' recipes. They read datasets/, as docs/models.md describes, and write to runs/.
default fast lol: %: runs/%/spec.json

train = $(BIN)/pydiff train -o $(@D) $(if $(wildcard $(@D)/checkpoint.safetensors),--resume,$(1) $(if $<,--init $(<D)))

runs/default-tone/spec.json: | .venv/.dev
	$(call train,configs/default-tone.toml)
runs/default-detail/spec.json: runs/default-tone/spec.json
	$(call train,configs/default-detail.toml)
runs/default-mean/spec.json: runs/default-detail/spec.json
	$(call train,configs/default-mean.toml)
runs/default/spec.json: runs/default-mean/spec.json
	$(call train,configs/default-texture.toml)
runs/fast-detail/spec.json: runs/default/spec.json
	$(call train,configs/fast-detail.toml)
runs/fast/spec.json: runs/fast-detail/spec.json
	$(call train,configs/fast.toml)
runs/lol-detail/spec.json: | .venv/.dev
	$(call train,configs/lol-detail.toml)
runs/lol-detail-2/spec.json: runs/lol-detail/spec.json
	$(call train,configs/lol-detail-2.toml)
runs/lol-texture/spec.json: runs/lol-detail-2/spec.json
	$(call train,configs/lol-texture.toml)
runs/lol-tone/spec.json: runs/lol-texture/spec.json
	$(call train,configs/lol-tone.toml)
runs/lol-tone-2/spec.json: runs/lol-tone/spec.json
	$(call train,configs/lol-tone-2.toml)
runs/lol-wide/spec.json: runs/lol-tone-2/spec.json
	$(call train,configs/lol-wide.toml)
runs/lol/spec.json: runs/lol-wide/spec.json
	$(call train,configs/lol-wide-texture.toml)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[all,dev]' '$(TORCH)'
	touch $@
