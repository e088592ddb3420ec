PYTHON ?= python3
BIN := .venv/bin
APP_SOURCES := $(shell find pwa -type f -not -path 'pwa/node_modules/*' -not -path 'pwa/dist/*')
ENGINE_SOURCES := $(shell find layers/core phone -name '*.py' -o -name '*.bin') layers/core/requirements.txt scripts/pack_engine.py
LINTERS := lint-types lint-python lint-app lint-template
PYTEST := $(BIN)/pytest -n 2 --dist worksteal
REQUIRE := $(BIN)/python -m scripts.require
RELEASE := bd64314
RELEASED := build/released
WEBKIT := WebKitWebDriver xvfb-run xauth dbus-run-session

# The tests start Python dozens of times, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE
MAKEFLAGS += --no-print-directory

.DEFAULT_GOAL := help
.PHONY: help setup run test test-full test-app test-webkit test-firefox bench weights lint $(LINTERS)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

setup: .venv/installed pwa/dist/index.html ## Install what is needed and build the app

run: setup ## Serve the app on this machine (LAN=1 opens it to the Wi-Fi; PORT=N)
	$(BIN)/tacit serve $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

test: setup tests/protocol/node_modules/.package-lock.json ## Run every linter, and the quick tests
	$(MAKE) -j2 $(LINTERS) test-app
	$(REQUIRE) chromium
	$(PYTEST) -m 'not slow'

test-full: test $(RELEASED)/pwa/dist/index.html ## Run make test, then the slow tests, WebKit and Firefox included
	$(REQUIRE) caddy cc firefox $(WEBKIT)
	$(PYTEST) -m slow

test-app: setup
	npm --prefix pwa test

test-webkit: setup ## Run only the tests in WebKit, the engine of Safari
	$(REQUIRE) $(WEBKIT)
	$(BIN)/pytest tests/browser/test_other_browsers.py -k webkit

test-firefox: setup ## Run only the tests in Firefox
	$(REQUIRE) firefox
	$(BIN)/pytest tests/browser/test_other_browsers.py -k firefox

bench: setup bench/sockets/node_modules/.package-lock.json ## Measure, for two hours (QUICK=1 is rough, in ten minutes; ONLY="latency cost" picks some)
	$(BIN)/python -m bench $(if $(filter-out 0,$(QUICK)),--quick) $(ONLY)

weights: .venv/installed build/train-nmbr9 ## Train NMBR 9's hard bot again, to the same bytes
	$(BIN)/python -m training.tiles | build/train-nmbr9 4000000 layers/core/tacit/games/nmbr9/weights.bin >/dev/null

build/train-nmbr9: training/nmbr9.c training/board.h
	mkdir -p build
	$(CC) -O3 -march=native -ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-psabi $< -o $@ -lm

lint: setup ## Run only the linters and type checkers
	$(MAKE) -j2 $(LINTERS)

lint-types:
	$(BIN)/mypy

lint-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

lint-app:
	npm --prefix pwa run check
	cd bench/sockets && ../../pwa/node_modules/.bin/biome ci --colors=off .
	cd tests/protocol && ../../pwa/node_modules/.bin/biome ci --colors=off .

lint-template:
	$(BIN)/cfn-lint template.yaml --regions eu-north-1

.venv/installed: requirements-dev.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tacit needs Python 3.11 or newer. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --no-audit --no-fund

pwa/dist/index.html: pwa/node_modules/.package-lock.json $(APP_SOURCES) $(ENGINE_SOURCES) | .venv/installed
	npm --prefix pwa run build

# The last release, installed and built by its own Makefile, for the test of upgrading from it.
$(RELEASED)/pwa/dist/index.html:
	mkdir -p $(RELEASED)
	git archive $(RELEASE) | tar -x -C $(RELEASED)
	$(MAKE) -C $(RELEASED) setup

include pwa/app.mk

include scripts/deploy.mk
