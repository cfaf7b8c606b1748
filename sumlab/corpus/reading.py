"""Read a corpus from a file or a folder."""

from os import PathLike
from pathlib import Path

from sumlab.corpus.corpus import Corpus
from sumlab.corpus.jsonl import read_jsonl


def read_corpus(path: str | PathLike[str]) -> Corpus:
    """Read a corpus in JSON Lines."""
    path = Path(path).expanduser()
    return Corpus(read_jsonl(path), name=path.stem)
