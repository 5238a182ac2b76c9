PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)
# Outputs stored in notebooks hold no progress bars, and parallel tests do not fight over threads.
QUIET := TQDM_DISABLE=1 OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1

.PHONY: demo test test-notebooks test-models test-slow lint lab export outputs docs data bench papers

demo: $(VENV)/installed
	$(BIN)/crowdmas demo

test: lint
	$(QUIET) pytest -q -n auto --maxprocesses 4 --dist worksteal

test-notebooks: $(VENV)/installed-dev
	$(QUIET) pytest -q -n auto --maxprocesses 4 --dist worksteal tests/test_notebooks.py tests/test_templates.py tests/test_complete_fit.py tests/test_saved.py

# What depends on the versions of PyMC and ArviZ. In one process, so that numba compiles only once.
PYMC_PAGES := api/inference or models/bayesian.ipynb or whole_model.ipynb
test-models: $(VENV)/installed-dev
	$(QUIET) pytest -q -p no:cacheprovider \
		-k "$(PYMC_PAGES) or test_complete_fit or (test_saved and mcmc) or (conforms and MADD)"

test-slow: lint $(VENV)/installed-consumers
	$(QUIET) pytest -q -n auto --maxprocesses 4 --dist worksteal --slow

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/ruff check --isolated --select F crowdmas
	$(BIN)/mypy

lab: $(VENV)/installed-dev
	$(BIN)/jupyter lab nbs

export: $(VENV)/installed-dev
	$(BIN)/ruff format .
	$(BIN)/nbdev-export
	$(BIN)/nbdev-clean

# Store fresh outputs, slow cells included: make outputs NB=nbs/api/table.ipynb
# The flag keeps PyTensor's advice about BLAS out of them.
outputs: export
	$(QUIET) PYTENSOR_FLAGS=blas__ldflags= nbdev-test $(or $(NB),nbs) --flags slow --save
	$(BIN)/nbdev-clean

# One worker: two copies of Quarto can fail on the lock of the cache that they share.
docs: $(VENV)/installed-dev
	@command -v quarto >/dev/null || { echo "Install Quarto first: https://quarto.org"; exit 1; }
	$(BIN)/nbdev-docs --n-workers 1
	$(BIN)/nbdev-readme

data: $(VENV)/installed
	$(BIN)/crowdmas simulate boxes --n-tasks 30 --n-workers 8 -o data/boxes
	$(BIN)/crowdmas simulate text --n-tasks 30 --n-workers 8 -o data/text
	$(BIN)/crowdmas simulate category --n-tasks 60 --n-workers 8 -o data/category

bench: $(VENV)/installed-dev
	TQDM_DISABLE=1 nbdev-test nbs/benchmarks/speed.ipynb --flags "bench" --save
	TQDM_DISABLE=1 nbdev-test nbs/benchmarks/comparisons.ipynb --flags "bench" --save
	for page in nbs/benchmarks/random-*.ipynb; do \
		$(QUIET) nbdev-test $$page --flags bench --save || exit 1; done
	$(BIN)/nbdev-clean

papers: $(VENV)/installed-dev
	for name in defaults segmentations pieces accuracy choosing-presence choosing-raters choosing-reference choosing-classes \
		audits covariates opinions uncertainty projects first-paper simulations second-paper; do \
		$(QUIET) nbdev-test nbs/benchmarks/$$name.ipynb --flags bench --save || exit 1; done
	$(BIN)/nbdev-clean

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "crowdmas needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: settings.ini setup.py constraints.txt | $(VENV)/bin/pip
	$(BIN)/pip install -q --no-compile -c constraints.txt -e .
	touch $@

$(VENV)/installed-dev: settings.ini setup.py constraints.txt | $(VENV)/bin/pip
	$(BIN)/pip install -q --no-compile -c constraints.txt -e ".[dev]"
	touch $@ $(VENV)/installed

# The libraries that open what we export, and NumPyro. Only the slow tests use them.
$(VENV)/installed-consumers: $(VENV)/installed-dev
	$(BIN)/pip install -q --no-compile -c constraints.txt -e ".[dev,consumers]"
	touch $@
