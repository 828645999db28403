#!/usr/bin/env bash
# Export the notebooks in a scratch copy, and compare the result with the package.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R nbs settings.ini pyproject.toml "$scratch"
(cd "$scratch" && nbdev_export)
diff -r -x data -x __pycache__ -x py.typed hyperes "$scratch/hyperes"
