"""Where paragraphs and sentences begin and end."""

import re
from typing import Literal, NamedTuple

from sumlab.text.language import Language

Split = Literal["auto", "lines"]


class Span(NamedTuple):
    """A sentence's place in its text."""

    start: int
    end: int
    paragraph: int


def split_sentences(text: str, language: Language, split: Split = "auto") -> list[Span]:
    """Find the sentences. Together they hold every character that is not white space."""
    pattern = (
        r"\S(?:[^\n]*\S)?"
        if split == "lines"
        else r"(?s)\S.*?(?:[.!?](?=\s)|。|(?<=\S)(?=\s*\Z|\s*\n\s*\n))"
    )
    return number_paragraphs(text, [match.span() for match in re.finditer(pattern, text)])


def number_paragraphs(text: str, bounds: list[tuple[int, int]]) -> list[Span]:
    """Give each sentence, known by its start and end, the number of its paragraph."""
    spans: list[Span] = []
    paragraph = 0
    for start, end in bounds:
        if spans and text.count("\n", spans[-1].end, start) > 1:
            paragraph += 1
        spans.append(Span(start, end, paragraph))
    return spans


def unwrap(sentence: str, language: Language) -> str:
    """Undo hard line wraps."""
    return (" " if language == "en" else "").join(line.strip() for line in sentence.splitlines())
