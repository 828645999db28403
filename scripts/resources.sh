#!/usr/bin/env bash
# Get what the notebooks need: from the makers, or from conda-forge where they can't be reached.
set -euo pipefail
bin=.venv/bin
corpora=(wordnet omw-1.4 extended_omw brown conll2002)
pipelines=(en_core_web_sm en_core_web_lg es_core_news_md)

from_conda_forge() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "The makers can't be reached, and there is no micromamba, mamba or conda to ask conda-forge with." >&2
    exit 1
  }
  echo "Taking $* from conda-forge instead." >&2
  rm -rf "$scratch/env"
  "$conda" create --yes --quiet --no-deps --prefix "$scratch/env" --override-channels --channel conda-forge "$@" >/dev/null
}

# Copies, not links: NLTK refuses hard-linked and group-writable files.
copy() {
  mkdir -p "$2"
  find "$scratch/env" -type d -path "$1" -prune -exec cp -RL {} "$2" \;
  chmod -R go-w "$2"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! $bin/hyperes download wordnet nltk-corpora; then
  from_conda_forge nltk_data
  for name in "${corpora[@]}"; do copy "*/corpora/$name" .venv/nltk_data/corpora; done
fi

if ! $bin/hyperes download "${pipelines[@]}"; then
  from_conda_forge "${pipelines[@]/#/spacy-model-}"
  copy "*/e[ns]_core_*" "$($bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
fi

$bin/hyperes download wordnet nltk-corpora "${pipelines[@]}" 2>/dev/null
$bin/hyperes download es en
