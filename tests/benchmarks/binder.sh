#!/usr/bin/env bash
# Checks binder/ as far as is possible without Docker: bash tests/benchmarks/binder.sh
# Needs Python 3.11, and the upstream files in ../shared/data/upstream to serve as a mirror.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
git clone --quiet "$project" "$scratch/clone"
cd "$scratch/clone"

python3 -m venv "$scratch/builder"
"$scratch/builder/bin/pip" install --quiet jupyter-repo2docker
"$scratch/builder/bin/repo2docker" --no-build --user-name binder --user-id 1000 . >"$scratch/Dockerfile" 2>&1
for step in 'python=3.11' 'binder/requirements.txt' 'binder/postBuild' 'binder/start'; do
  grep -m1 "$step" "$scratch/Dockerfile"
done

python3 -m venv "$scratch/image"
export PATH=$scratch/image/bin:$PATH
pip install --quiet -r binder/requirements.txt

echo "With no mirror that answers:"
SUMLAB_DATA=$scratch/empty SUMLAB_MIRROR=http://127.0.0.1:8765/ binder/postBuild

echo "With the mirror:"
python -m http.server 8765 --bind 127.0.0.1 --directory "$project/../shared/data/upstream" 2>/dev/null &
sleep 2
export SUMLAB_DATA=$scratch/data SUMLAB_MIRROR=http://127.0.0.1:8765/
binder/postBuild
kill %1
cd notebooks
../binder/start python -c "import sumlab as sl; print(sl.datasets.fetch_kyoto())"
../binder/start jupyter execute 01-start-here.ipynb
