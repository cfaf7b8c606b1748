"""The scripts and style sheets of the front-end widgets."""

from importlib.resources import files


def joined(*names: str) -> str:
    """Return these files of the package as one text."""
    return "".join((files("sumlab.widgets") / name).read_text(encoding="utf-8") for name in names)
