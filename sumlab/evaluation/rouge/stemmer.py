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


class _Suffixes:
    """Rules written as "suffix>replacement", or as a bare suffix that is removed."""

    def __init__(self, rules: str) -> None:
        self.by_ending: dict[str, list[tuple[str, str]]] = {}
        pairs = [rule.partition(">")[::2] for rule in rules.split()]
        for suffix, replacement in sorted(pairs, key=lambda pair: -len(pair[0])):
            self.by_ending.setdefault(suffix[-2:], []).append((suffix, replacement))

    def replace(self, word: str, shortest_stem: int) -> str:
        """Replace the longest suffix that the word ends in, if enough stands before it."""
        for suffix, replacement in self.by_ending.get(word[-2:], ()):
            if word.endswith(suffix):
                kept = len(word) - len(suffix)
                return word[:kept] + replacement if kept >= shortest_stem else word
        return word


_STEP_2 = _Suffixes(
    """ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
    ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous
    aliti>al iviti>ive biliti>ble logi>log"""
)
_STEP_3 = _Suffixes("icate>ic ative alize>al iciti>ic ical>ic ful ness")
_STEP_4 = _Suffixes("al ance ence er ic able ible ant ement ou ism ate iti ous ive ize")

# The last two letters of every suffix but those in "e", "s" and "y", to let other words pass by.
_ENDINGS = {"ed", "ng", "on", "ll", *_STEP_2.by_ending, *_STEP_3.by_ending, *_STEP_4.by_ending}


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
    return dict(map(str.split, read_lines("irregular_forms.txt.gz")))


def _porter(word: str) -> str:
    if word[-1] not in "esy" and word[-2:] not in _ENDINGS:
        return word
    # Porter's conditions on a stem's "measure" become conditions on its length.
    parts = _SYLLABLES.match(word)
    assert parts, "every part of the pattern is optional"
    one_syllable = parts.end(2) if parts[2] else len(word) + 1
    two_syllables = parts.end(3) if parts[3] else len(word) + 1
    word = _without_inflection(word, parts.end(1), one_syllable)
    if len(word) > one_syllable + 2:  # No suffix of these steps is shorter than three letters.
        word = _STEP_3.replace(_STEP_2.replace(word, one_syllable), one_syllable)
    if len(word) > two_syllables:
        word = _STEP_4.replace(word, two_syllables)
        if word.endswith("ment", two_syllables):
            word = word[:-4]
        if word.endswith("ent", two_syllables) or word.endswith(
            ("sion", "tion"), two_syllables - 1
        ):
            word = word[:-3]
    if word.endswith("e", one_syllable) and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and len(word) >= two_syllables else word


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
