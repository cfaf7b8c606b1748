"""The word lists and tables that ship in ``data/``."""

import gzip
from importlib.resources import files


def read_lines(name: str) -> list[str]:
    """Return the lines of a shipped file, unpacked if its name ends in ``.gz``."""
    content = (files("sumlab.text") / "data" / name).read_bytes()
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode().splitlines()
