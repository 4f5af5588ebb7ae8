PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test faults browsers lint format constraints clean

run: $(VENV)/.run ## Serve the table; options go in ARGS, as in ARGS="--port 9000"
	@$(BIN)/python -m scripts.fresh_bundles
	@$(BIN)/puntobanco serve $(ARGS)

test: $(VENV)/.test ## Run the tests; pytest's options go in ARGS
	UNPAINTED=1 $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

faults: $(VENV)/.test ## Play through kills and outages on each database; options go in ARGS
	$(BIN)/python -m tests.faults $(ARGS)

browsers: $(VENV)/.test ## Play in Firefox and WebKit, and leave screenshots in build/
	$(BIN)/pytest tests/other_browsers/play.py $(ARGS)

lint: $(VENV)/.lint node_modules/.package-lock.json ## Lint and type-check; needs Node.js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.catalogue --check
	npx biome ci --error-on-warnings
	mkdir -p build
	$(BIN)/python -m scripts.api_schema | npx json2ts --unreachableDefinitions --no-unknownAny \
		--no-additionalProperties --output build/api.d.ts
	npx tsc
	node scripts/bundle.js --check

format: $(VENV)/.lint node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write
	node scripts/bundle.js
	$(BIN)/python -m scripts.catalogue

constraints: $(BIN)/uv ## Pin the dependencies for every system; ARGS=--upgrade takes the newest
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file constraints.txt $(ARGS)
	$(BIN)/python -m scripts.check_constraints

clean:
	rm -rf $(VENV) node_modules

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("puntobanco needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==0.13.8

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

$(VENV)/.test: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[test]"
	@touch $@ $(VENV)/.run

$(VENV)/.lint: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[test,lint]"
	@touch $@ $(VENV)/.test $(VENV)/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
