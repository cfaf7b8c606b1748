"""Which sentences would read badly in a summary, and why."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Literal, NamedTuple

from sumlab.text.document import Sentence
from sumlab.text.readability import english, japanese
from sumlab.text.readability.cues import Cues

Flaw = Literal[
    "boilerplate",
    "heading",
    "fragment",
    "scrap",
    "cut quotation",
    "dangling opener",
    "question",
    "vague opener",
]

_CUES = {"en": english.CUES, "ja": japanese.CUES}
# Among short sentences, a short one is no scrap.
_SCRAP_SHARE_OF_MEDIAN = 0.25


class Verdict(NamedTuple):
    """A sentence's worst flaw, if any, and how many sentences back lies the one that mends it."""

    flaw: Flaw | None = None
    reach: int = 0


_SOUND = Verdict()


def judge(sentences: Sequence[Sentence]) -> list[Verdict]:
    """Judge each sentence of one document, as if it stood without the others.

    Examples
    --------
    >>> from sumlab import Document
    >>> document = Document("Ferry news\\n\\nAda Holt runs the ferry. She retires in May.")
    >>> [tuple(verdict) for verdict in judge(document.sentences)]
    [('heading', 0), (None, 0), ('dangling opener', 1)]
    """
    if not sentences:
        return []
    cues = _CUES[sentences[0].language]
    texts = [sentence.unwrapped for sentence in sentences]
    shortest = min(cues.shortest, _SCRAP_SHARE_OF_MEDIAN * median(map(len, texts)))
    paragraph_sizes = Counter(sentence.paragraph for sentence in sentences)
    verdicts: list[Verdict] = []
    pronouns = 0  # A run of sentences that open with a pronoun all need the one before the run.
    has_begun = False
    for sentence, text in zip(sentences, texts, strict=True):
        flaw = _flaw_of_form(text, cues, shortest, paragraph_sizes[sentence.paragraph] == 1)
        pronouns = pronouns + 1 if has_begun and cues.pronoun.match(text) else 0
        if flaw:
            verdict = Verdict(flaw)
        elif has_begun and cues.connective.match(text):
            verdict = Verdict("dangling opener", 1)
        elif pronouns:
            verdict = Verdict("dangling opener", pronouns)
        elif has_begun and cues.pointer.match(text):
            verdict = Verdict("vague opener", 1)
        else:
            verdict = _SOUND
        verdicts.append(verdict)
        has_begun = has_begun or flaw not in ("boilerplate", "heading")
    return verdicts


def _flaw_of_form(text: str, cues: Cues, shortest: float, is_alone: bool) -> Flaw | None:
    """Return a flaw that no other sentence can mend."""
    if cues.is_boilerplate(text):
        return "boilerplate"
    if not (ending := cues.ending.match(text)):
        return "heading" if is_alone else "fragment"
    if cues.broken.match(text) or cues.points_ahead(text):
        return "fragment"
    if len(text) < shortest:
        return "scrap"
    if cues.is_cut_quotation(text) or cues.bare_quotation.match(text):
        return "cut quotation"
    return "question" if ending[1] in "?？" else None
