PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
COMPILE := $(UV) pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header pyproject.toml

.PHONY: run test check contracts lock

run: .venv/run.installed
	@exec $(BIN)/poker-squares serve $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest $(ARGS)

check: .venv/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

contracts: .venv/dev.installed
	$(BIN)/python -m poker_squares.api.contracts openapi

# The image talks to a Redis of its own, so it leaves out the installer of the embedded one.
lock: $(UV)
	$(COMPILE) --group dev -o requirements/dev.txt
	$(COMPILE) --constraint requirements/dev.txt --no-annotate -o requirements/run.txt
	$(COMPILE) --constraint requirements/dev.txt --no-annotate --no-emit-package py-rattler -o requirements/image.txt

# --target works where the system's Python refuses installs, and needs no venv module.
$(UV):
	$(PYTHON) -m pip install --quiet --target .tools uv

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --python $(PYTHON) .venv

.venv/run.installed: pyproject.toml requirements/run.txt | $(BIN)/python
	$(UV) pip sync --quiet --python $(BIN)/python requirements/run.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	@rm -f .venv/dev.installed && touch $@

.venv/dev.installed: pyproject.toml requirements/dev.txt | $(BIN)/python
	$(UV) pip sync --quiet --python $(BIN)/python requirements/dev.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	@touch .venv/run.installed $@
