PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check

.PHONY: demo test lint bench lock vendor

demo: $(VENV)/.installed
	$(BIN)/xlexica demo --out build/sample $(if $(PORT),--port $(PORT))

test: $(VENV)/.installed-dev
	$(BIN)/pytest -q -n auto --dist loadfile

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# See docs/benchmarks.md for ARGS.
bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

lock: $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		--all-extras --group test --group lint --group bench -o requirements/dev.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		--constraint requirements/dev.txt -o requirements/run.txt

vendor: $(VENV)/.installed
	$(BIN)/python scripts/vendor.py

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements/run.txt | $(BIN)/pip
	$(INSTALL) --no-deps -r requirements/run.txt -e .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed requirements/dev.txt
	$(INSTALL) --no-deps --no-compile -r requirements/dev.txt
	touch $@
