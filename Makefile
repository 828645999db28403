PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
export PYTHONUTF8 := 1
ifdef HYPERES_DATA
override HYPERES_DATA := $(abspath $(HYPERES_DATA))
export HYPERES_DATA
endif

# Notebooks are tested two at a time, on one thread each.
TEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/nbdev_test --n_workers 2 --do_print
flagged = $(TEST) --flags $(1) --file_re "^($$(grep -rl --include='*.ipynb' '"\#| $(1)' nbs | xargs -n1 basename | paste -sd'|'))$$"
NOTEBOOKS ?= $(shell find nbs -name '*.ipynb' -not -path '*/.*' | sort)

.PHONY: help setup demo test test-data test-browser docs lint export check-export lab models results bench lock

help: ## List the targets
	@awk -F':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' Makefile

setup: .venv/.resources ## Build .venv at the locked versions, with WordNet, spaCy's pipelines and the encoders

.venv/.installed: requirements.lock settings.ini
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[corpus,train,dask,notebooks,dev]'
	touch $@

.venv/.resources: .venv/.installed scripts/resources.sh
	bash scripts/resources.sh
	touch $@

demo: setup ## Answer some questions in both languages
	$(BIN)/hyperes explain "pisco sour" bebida -m es
	$(BIN)/hyperes hypernyms omeprazol horchata "casco de ciclismo infantil" zzqx -m es -k 2
	$(BIN)/hyperes synonyms palta -m es -k 2
	$(BIN)/hyperes is-a "Oxygen Tanks" Vehicles -m en
	$(BIN)/hyperes hypernyms kubernetes kombucha -m en -k 2

# A worker keeps the models of every notebook that it has run, so each range of file names gets new workers.
test: setup ## Run every notebook at small size
	printf '%s\n' a-c d-f g-o p-r '^a-r' | xargs -I% env $(TEST) --file_re '^[%]'

test-data: setup ## Run the notebooks that have cells flagged `data`, on slices of HYPERES_DATA
	$(call flagged,data)

test-browser: setup ## Run the notebooks that have cells flagged `browser`; needs Chromium on the path
	$(call flagged,browser)

docs: setup ## Build the site in _docs, and README.md; needs Quarto
	PYTHONWARNINGS=ignore $(BIN)/nbdev_docs
	$(BIN)/nbdev_readme
	perl -pi -e 's{\]\((?!nbs/)([\w/]+\.ipynb)\)}{](nbs/$$1)}g' README.md

lint: setup ## ruff on the notebooks and the package, strict mypy on the package
	$(BIN)/ruff check .
	$(BIN)/mypy hyperes

export: setup ## Write the package from the notebooks
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

check-export: setup ## Fail if the package is out of step with the notebooks
	bash scripts/check_export.sh

lab: setup ## Open the notebooks in JupyterLab
	$(BIN)/jupyter lab nbs

models: setup ## Rebuild the bundled model from WordNet, the term lists, and the dictionaries and text in HYPERES_DATA
	$(BIN)/hyperes build -o hyperes/data/model

results: setup ## Run NOTEBOOKS (all, by default) in place at full size; needs HYPERES_DATA
	TQDM_DISABLE=1 $(BIN)/jupyter execute --inplace $(NOTEBOOKS)
	$(BIN)/nbdev_clean

bench: setup ## Measure the bundled model's quality and speed
	$(BIN)/hyperes benchmark

lock: ## Record the versions in .venv
	$(BIN)/pip freeze --exclude-editable | grep -E '^[A-Za-z0-9_.-]+==' | grep -viE '^(e[ns][-_]core|nvidia-|cuda-|triton=)' | sed 's/+cpu$$//' > requirements.lock
