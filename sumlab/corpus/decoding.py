"""Bytes into text, for every reader."""

import re

import chardet


def decode(content: bytes, source: object) -> str:
    """Return the text of a file, with ``\\n`` for line ends. `source` names it in an error."""
    encoding = chardet.detect(content, max_bytes=len(content) + 1)["encoding"]
    if encoding is None:
        raise ValueError(f"{source} is not a text file. Unpack it, or save it as UTF-8 text.")
    try:
        return re.sub(r"\r\n?", "\n", content.decode(encoding))
    except UnicodeDecodeError as error:
        raise ValueError(
            f"{source} is damaged or mixes encodings ({error}). Save it as UTF-8."
        ) from error
