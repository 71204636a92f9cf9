PYTHON ?= python3
API_PORT ?= 8000
VENV := .venv
UV := .tools/bin/uv
BIN := $(VENV)/bin
COMPILE := $(UV) pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header pyproject.toml
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
NPM_PACKAGES := node_modules/.package-lock.json
WEB_PACKAGES := clients/web/node_modules/.package-lock.json
WEB_BUILD := service/poker_squares/web
PYTEST := $(BIN)/pytest --numprocesses auto
NEWEST := $(shell sed -n 's/^ARG BASE=python:\([0-9.]*\).*/\1/p' Dockerfile 2>/dev/null)
ON_NEWEST = $(MAKE) VENV=.tools/newest PYTHON=.tools/python-$(NEWEST)/bin/python

# With it set, every process compiles Litestar, redis-py and numpy again, which triples its start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-newest newest check check-js check-web web web-dev contracts clients lock

run: $(VENV)/run.installed
	@exec $(BIN)/poker-squares serve $(ARGS)

test: $(VENV)/dev.installed
	$(PYTEST) -m "not slow" $(ARGS)

# Some of these files take minutes, so a worker that is free takes over part of another's.
test-slow: $(VENV)/dev.installed
	$(PYTEST) --dist=worksteal -m slow $(ARGS)

# These two use the image's Python, in .tools/newest, and need micromamba.
test-newest: newest
	$(ON_NEWEST) test

newest: .tools/python-$(NEWEST)/bin/python
	$(ON_NEWEST) .tools/newest/dev.installed

.tools/python-%/bin/python:
	micromamba create --yes --quiet --prefix $(CURDIR)/.tools/python-$* --override-channels --channel conda-forge python=$*

check: $(VENV)/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=clients/python/src $(BIN)/lint-imports
	$(MAKE) check-js check-web

check-js: $(NPM_PACKAGES) $(WEB_PACKAGES)
	npx eslint
	node .ci/check-types.js
	node .ci/safari/check.js clients/js/src examples/browser clients/web --built $(WEB_BUILD)

check-web: $(WEB_PACKAGES)
	npm run --prefix clients/web --silent check
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && node clients/web/build.js "$$fresh" && \
		{ diff -rq "$$fresh" $(WEB_BUILD) || { echo 'The built web client is stale. Run `make web`.'; exit 1; }; }

web: $(WEB_PACKAGES)
	npm run --prefix clients/web --silent build

# Vite serves the pages with live reload, and passes the API on to a service that runs beside it.
web-dev: $(VENV)/run.installed $(WEB_PACKAGES)
	@$(BIN)/poker-squares serve --port $(API_PORT) $(ARGS) & trap "kill $$! 2>/dev/null; wait" EXIT INT TERM; \
		SERVICE_URL=http://127.0.0.1:$(API_PORT) npm run --prefix clients/web --silent dev

$(WEB_PACKAGES): clients/web/package-lock.json
	npm ci --prefix clients/web --no-audit --no-fund

contracts: $(VENV)/dev.installed
	$(BIN)/python -m poker_squares.api.contracts openapi --manual docs/api.md
	$(MAKE) clients

# Each library is built without the service, so it gets a copy of the version in pyproject.toml.
# `npm version` always rewrites the lock file, which would make the next run install every package again.
clients: $(VENV)/dev.installed $(NPM_PACKAGES) | $(UV)
	$(BIN)/python -m clients.generate openapi/openapi.json clients
	$(UV) version --quiet --frozen --project clients/python $(VERSION)
	[ "$$(npm pkg get version)" = '"$(VERSION)"' ] || npm version --no-git-tag-version $(VERSION)

$(NPM_PACKAGES): package-lock.json
	npm ci --no-audit --no-fund

# The image talks to a Redis of its own, so it leaves out the installer of the embedded one.
lock: $(UV)
	$(COMPILE) --group dev -o requirements/dev.txt
	$(COMPILE) --constraint requirements/dev.txt --no-annotate -o requirements/run.txt
	$(COMPILE) --constraint requirements/dev.txt --no-annotate --no-emit-package py-rattler -o requirements/image.txt

# --target works where the system's Python refuses installs, and needs no venv module.
$(UV):
	$(PYTHON) -m pip install --quiet --target .tools uv

# The environment is made again if its Python is gone, too old, or not the one that PYTHON= asks for.
usable_version = $(shell $(1) -c 'import sys; sys.version_info >= (3, 11) and print(sys.hexversion)' 2>/dev/null)
WANTED := $(if $(filter file,$(origin PYTHON)),%,$(call usable_version,$(PYTHON)))
ifeq ($(filter $(WANTED),$(call usable_version,$(BIN)/python)),)
.PHONY: $(VENV)/pyvenv.cfg usable-python

$(VENV)/pyvenv.cfg: usable-python | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) $(VENV)

usable-python:
	$(if $(call usable_version,$(PYTHON)),,$(error Python 3.11 or later is needed, and $(PYTHON) is \
		$(or $(shell $(PYTHON) --version 2>/dev/null),missing). Name another, as in `make run PYTHON=python3.13`))
endif

$(VENV)/run.installed: pyproject.toml requirements/run.txt $(VENV)/pyvenv.cfg | $(UV)
	$(UV) pip sync --quiet --python $(BIN)/python requirements/run.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	@rm -f $(VENV)/dev.installed && touch $@

$(VENV)/dev.installed: pyproject.toml requirements/dev.txt $(VENV)/pyvenv.cfg | $(UV)
	$(UV) pip sync --quiet --python $(BIN)/python requirements/dev.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --editable .
	@touch $(VENV)/run.installed $@
