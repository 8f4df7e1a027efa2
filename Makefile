PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, since the tests on a terminal spend much of their time waiting.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')

.PHONY: play test lint docs browser bench soak mutate install-check

play: .venv/.run
	@$(BIN)/scorekeeper

# The tests start the command hundreds of times, and PYTHONDONTWRITEBYTECODE would have each start compile it.
unexport PYTHONDONTWRITEBYTECODE

test: .venv/.test
	$(BIN)/pytest -n $(WORKERS) --dist worksteal

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The man pages and the README's picture are generated; tests fail when they are stale.
docs: .venv/.test
	$(BIN)/python -m scorekeeper.cli.manual man
	$(BIN)/python -m tests.tools.picture docs/table.svg

# Needs Chromium on the PATH.
browser: .venv/.test .venv/.browser
	$(BIN)/pytest tests/browser

bench: .venv/.test .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

soak: .venv/.test
	SOAK=1 $(BIN)/pytest -n $(WORKERS) --dist worksteal

mutate: .venv/.test
	$(BIN)/pip install -q mutmut
	$(BIN)/mutmut run
	$(BIN)/mutmut results

install-check: .venv/.test
	$(BIN)/pip install -q uv
	$(BIN)/python -m tests.tools.install_check $(PYTHONS)

.venv/.run: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.%: .venv/.run
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
