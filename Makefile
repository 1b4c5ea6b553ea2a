PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: setup run run-services test test-postgresql lint format

setup: .venv/.site

run: setup
	@exec $(BIN)/ftbl serve --demo --host $(HOST) --port $(PORT)

run-services: setup
	@exec $(BIN)/ftbl serve_services --demo --host $(HOST) --port $(PORT)

test: .venv/.tools
	$(BIN)/pytest

test-postgresql: .venv/.tools
	$(BIN)/python -m tests.on_postgresql

lint: .venv/.tools node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

format: .venv/.tools node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	npm run --silent format

.venv/.site: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12 run")'
	@echo "Installing into .venv ..."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) --requirement requirements.txt
	@$(PIP) --no-deps --editable .
	@touch $@

.venv/.tools: .venv/.site requirements-dev.txt
	@$(PIP) --requirement requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
