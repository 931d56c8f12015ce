PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
BROWSERS := chromium-headless-shell chromium google-chrome chromium-browser

.PHONY: site serve test lint benchmark benchmark-installed benchmark-scale benchmark-words

site: .venv/.installed
	$(BIN)/errdex build

serve: .venv/.installed
	$(BIN)/errdex serve

# The browser tests take a Chromium on PATH, or else Playwright's own. Node brings axe and the bundler.
test: .venv/.developing
	@for name in $(BROWSERS); do command -v $$name >/dev/null && exit; done; \
		$(BIN)/playwright install chromium || true
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules; fi
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: .venv/.developing node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

benchmark: .venv/.developing
	$(BIN)/python -m benchmarks $(OPTIONS)

benchmark-installed: .venv/.developing
	$(BIN)/python -m benchmarks.installed $(OPTIONS)

benchmark-scale: .venv/.developing
	$(BIN)/python -m benchmarks.scale $(OPTIONS)

benchmark-words: .venv/.developing site
	$(BIN)/python -m benchmarks.words $(OPTIONS)

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/.developing: .venv/.installed
	$(PIP) --editable '.[dev]'
	touch $@

node_modules: package-lock.json
	npm ci --silent
	touch $@
