PYTHON ?= python3
BIN := .venv/bin
APP_SOURCES := $(shell find pwa -type f -not -path 'pwa/node_modules/*' -not -path 'pwa/dist/*')
ENGINE_SOURCES := $(shell find layers/core phone -name '*.py') layers/core/requirements.txt scripts/pack_engine.py

.DEFAULT_GOAL := help
.PHONY: help setup run test bench lint

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

setup: .venv/installed pwa/dist/index.html ## Install what is needed and build the app

run: setup ## Serve the app on this machine (LAN=1 opens it to the Wi-Fi; PORT=N)
	$(BIN)/tacit serve $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

test: setup lint ## Run every check and test
	npm --prefix pwa test
	$(BIN)/python -m scripts.find_browser
	$(BIN)/pytest -n 2 --dist worksteal

bench: setup bench/sockets/node_modules/.package-lock.json ## Measure (ONLY="latency cost" picks some)
	$(BIN)/python -m bench $(ONLY)

lint: setup ## Run only the linters and type checkers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cfn-lint template.yaml
	npm --prefix pwa run check
	cd bench/sockets && ../../pwa/node_modules/.bin/biome ci --colors=off .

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

include pwa/app.mk

include scripts/deploy.mk
