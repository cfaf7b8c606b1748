"""Where a length limit cuts a text. Line ends are not counted, as in ROUGE-1.5.5."""

import unicodedata
from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple

from sumlab.text import japanese
from sumlab.text.language import Language

_HALF_WIDTH_VOICING_MARKS = "ﾞﾟ"


class Limit(NamedTuple):
    """A length in "bytes", "words" or "chars"."""

    unit: str
    size: int


def choose_limit(**sizes: int | None) -> Limit | None:
    """Return the one limit that was given, if any."""
    given = [Limit(unit, size) for unit, size in sizes.items() if size is not None]
    if not given:
        return None
    if len(given) > 1:
        named = " and ".join(f"{unit}={size!r}" for unit, size in given)
        raise ValueError(f"Give one length limit, not {named}.")
    unit, size = given[0]
    if isinstance(size, bool) or not isinstance(size, Integral) or size < 1:
        raise ValueError(f"{unit} must be a whole number from 1, or None for all, not {size!r}.")
    return Limit(unit, int(size))


def cut(lines: Sequence[str], limit: Limit | None, language: Language) -> Sequence[str]:
    """Keep as much from the start as the limit allows."""
    if limit is None:
        return lines
    room = limit.size
    for number, line in enumerate(lines):
        pieces = _pieces(line, limit.unit, language)
        if len(pieces) > room:
            return [*lines[:number], _start(line, pieces[:room], language)]
        room -= len(pieces)
    return lines


def cut_for_subsequences(
    lines: Sequence[str], limit: Limit | None, language: Language
) -> Sequence[str]:
    """Keep the lines in which ROUGE-1.5.5 looks for the subsequences of ROUGE-L and ROUGE-W.

    There it holds each line against a byte limit alone, and stops at the first that reaches it.
    Published figures include this slip, so it is kept wherever the script could be run.
    """
    if limit is None or limit.unit != "bytes" or language != "en":
        return cut(lines, limit, language)
    for number, line in enumerate(lines):
        if len(_encode(line)) >= limit.size:
            return [*lines[:number], *cut([line], limit, language)]
    return lines


def _pieces(line: str, unit: str, language: Language) -> str | bytes | list[str]:
    """Return a line as the sequence of what the limit counts."""
    if unit == "chars":
        return line
    if unit == "bytes":
        return _encode(line)
    if language == "ja":
        return _japanese_words(line)
    # The script knows only ASCII white space, and counts an indent as a word.
    encoded = _encode(line)
    words = [word.decode() for word in encoded.split()]
    return ["", *words] if words and encoded[:1].isspace() else words


def _japanese_words(line: str) -> list[str]:
    """Return the words that a budget counts, each with the space after it, if there is one."""
    words: list[str] = []
    for piece in japanese.segments(line):
        if not piece.isspace():
            words.append(piece)
        elif words:
            words[-1] += " "
    return words


def _start(line: str, kept: str | bytes | list[str], language: Language) -> str:
    """Turn a line's first pieces back into text, without any part of a character."""
    if isinstance(kept, list):
        return (" " if language == "en" else "").join(kept)
    end = len(kept.decode(errors="ignore") if isinstance(kept, bytes) else kept)
    while language == "ja" and end and _is_mark(line[end]):
        end -= 1
    return line[:end]


def _is_mark(character: str) -> bool:
    """Whether a code point belongs to the character before it, as the dots of が may."""
    return unicodedata.category(character) == "Mn" or character in _HALF_WIDTH_VOICING_MARKS


def _encode(line: str) -> bytes:
    return line.encode(errors="replace")
