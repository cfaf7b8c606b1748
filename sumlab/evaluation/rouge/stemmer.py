"""The stems of ROUGE-1.5.5: WordNet's irregular forms, and else a variant of Porter (1980).

No library's stemmer gives the same stems. This one maps "bli" to "ble" and "logi" to "log", and
its fourth step can remove three suffixes in turn.
"""

import re
from functools import cache, lru_cache

from sumlab.text.resources import read_lines

# A "y" is a consonant at the start of a word and after a vowel, and a vowel elsewhere.
_ONSET = "y?+[^aeiouy]*+"
_SYLLABLE = "[aeiouy][aeiou]*+[^aeiou]"
_SYLLABLES = re.compile(f"({_ONSET})(?:({_SYLLABLE})([^aeiouy]*+{_SYLLABLE})?)?")
_SHORT_SYLLABLE = re.compile(f"(?=[^aeiou]){_ONSET}[aeiouy][^aeiouwxy]")


class _Step:
    """Suffixes with their replacements. Only the longest that a word ends in is tried."""

    def __init__(self, syllables: int, rules: str) -> None:
        self.syllables = syllables
        self.replacements = dict(rule.partition(">")[::2] for rule in rules.split())
        self.suffixes = tuple(sorted(self.replacements, key=len, reverse=True))


_STEPS = (
    _Step(
        1,
        """ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
        ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous
        aliti>al iviti>ive biliti>ble logi>log""",
    ),
    _Step(1, "icate>ic ative alize>al iciti>ic ical>ic ful ness"),
    _Step(2, "al ance ence er ic able ible ant ement ou ism ate iti ous ive ize"),
    _Step(2, "ment"),
    _Step(2, "ent"),
)


@lru_cache(2**16)
def stem(word: str) -> str:
    """Return the stem of a word of lower-case ASCII letters and digits.

    Examples
    --------
    >>> [stem(word) for word in ["went", "was", "ponies", "environmental"]]
    ['go', 'was', 'poni', 'environ']
    """
    if len(word) <= 3:
        return word
    return _irregular_forms().get(word) or _porter(word)


@cache
def _irregular_forms() -> dict[str, str]:
    return dict(map(str.split, read_lines("irregular_forms.txt.gz")))  # type: ignore[arg-type]


def _porter(word: str) -> str:
    match = _SYLLABLES.match(word)
    assert match
    ends = [match.end(1), match.end(2), match.end(3)]
    ends = [end if end >= 0 else len(word) + 1 for end in ends]
    word = _without_inflection(word, ends[0], ends[1])
    for step in _STEPS:
        if word.endswith(step.suffixes):
            suffix = next(filter(word.endswith, step.suffixes))
            if len(word) - len(suffix) >= ends[step.syllables]:
                word = word[: -len(suffix)] + step.replacements[suffix]
                if suffix == "ent":
                    break
    else:
        if word.endswith(("sion", "tion")) and len(word) - 3 >= ends[2]:
            word = word[:-3]
    if word[-1] == "e" and len(word) > ends[1] and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and len(word) >= ends[2] else word


def _without_inflection(word: str, first_vowel: int, one_syllable: int) -> str:
    """Porter's first step: plurals, participles and a final "y"."""
    if word[-1] == "s" and word[-2] != "s":
        word = word[:-2] if word.endswith(("sses", "ies")) else word[:-1]
    if word.endswith("eed"):
        return word[:-1] if len(word) - 3 >= one_syllable else word
    if word.endswith(("ed", "ing")):
        base = word[:-2] if word[-1] == "d" else word[:-3]
        if len(base) > first_vowel:
            if base.endswith(("at", "bl", "iz")) or _SHORT_SYLLABLE.fullmatch(base):
                return base + "e"
            is_doubled = base[-1] == base[-2:-1] and base[-1] not in "aeiouylsz"
            word = base[:-1] if is_doubled else base
    return word[:-1] + "i" if word[-1] == "y" and len(word) - 1 > first_vowel else word
