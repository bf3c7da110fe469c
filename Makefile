PYTHON ?= python3
BIN := .venv/bin

# This checkout's sources come first, even when .venv is a link to another's.
export PYTHONPATH := $(CURDIR)/py

# The tests start Python dozens of times, and each would compile the sources anew.
unexport PYTHONDONTWRITEBYTECODE

# Named for the pins' contents, since a fresh checkout's file dates mean nothing.
INSTALLED := .venv/installed-$(firstword $(shell cksum requirements-dev.txt))

# tests/conftest.py makes the groups. xdist's own order would leave a few long tests until last.
WORKERS ?= auto
PYTEST := $(BIN)/pytest --numprocesses=$(WORKERS) --dist=loadgroup --no-loadscope-reorder

.PHONY: run test quick lint bench screenshots setup browser pins

run: setup
	$(BIN)/tableside serve $(ARGS)

test: browser
	$(PYTEST) $(ARGS)

quick: setup
	TABLESIDE_SEEDS=1 $(PYTEST) --ignore=tests/e2e -m "not builds" $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: browser
	PYTHONPATH=py:tests $(BIN)/python -m bench $(ARGS)

screenshots: browser
	PYTHONPATH=py:tests $(BIN)/python -m support.screenshots

setup: $(INSTALLED) $(BIN)/tableside
	@$(BIN)/python -c 'from tableside.host.builder import node; node.install()'

browser: setup
	@$(BIN)/python tests/support/chromium.py

pins: setup
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header \
		--group dev pyproject.toml --output-file requirements-dev.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(INSTALLED): | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-dev.txt
	rm -f .venv/installed-*
	touch $@

$(BIN)/tableside: | $(INSTALLED)
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
