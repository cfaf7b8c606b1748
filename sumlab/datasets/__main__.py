"""``python -m sumlab.datasets`` downloads every data set, for later use offline."""

import argparse
import sys
from collections.abc import Callable
from functools import partial

from sumlab.corpus.corpus import Corpus
from sumlab.datasets import fetch_kyoto, fetch_opinosis, fetch_wikinews
from sumlab.datasets.download import cache_folder

FETCHERS: dict[str, Callable[[], Corpus]] = {
    "kyoto": fetch_kyoto,
    "opinosis": fetch_opinosis,
    "wikinews-en": partial(fetch_wikinews, "en"),
    "wikinews-ja": partial(fetch_wikinews, "ja"),
}


def fetch_all() -> int:
    """Fetch each data set, whatever became of the others, and return the exit status."""
    failed = []
    for name, fetch in FETCHERS.items():
        try:
            print(f"{name}: {len(fetch()):,} topics, in {cache_folder()}", flush=True)
        except (OSError, ValueError) as error:
            print(f"{name} failed. {error}", file=sys.stderr)
            failed.append(name)
    if failed:
        print(f"Not downloaded: {', '.join(failed)}.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    argparse.ArgumentParser(
        prog="python -m sumlab.datasets",
        description="Download every data set into SUMLAB_DATA, from SUMLAB_MIRROR if it is set.",
    ).parse_args()
    sys.exit(fetch_all())
