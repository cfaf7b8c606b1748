"""The words or characters that ROUGE compares."""

import string
import unicodedata
from typing import NamedTuple

from sumlab.evaluation.rouge.stemmer import stem
from sumlab.text import japanese
from sumlab.text.english import STOP_WORDS
from sumlab.text.language import Language

# ROUGE-1.5.5 reads bytes, and takes all but ASCII letters and digits for spaces.
_LOWER_CASE_OR_SPACE = bytes(
    ord(character.lower() if character in string.ascii_letters + string.digits else " ")
    for character in map(chr, range(256))
)


class Tokenizer(NamedTuple):
    """The settings that turn a sentence into tokens."""

    language: Language
    unit: str
    stem: bool
    remove_stop_words: bool

    def __call__(self, sentence: str) -> list[str]:
        if self.language == "ja":
            return self._japanese(sentence)
        words = _english_words(sentence)
        if self.remove_stop_words:
            words = [word for word in words if word not in STOP_WORDS]
        if self.unit == "char":
            return list("".join(words))
        return list(map(stem, words)) if self.stem else words

    def _japanese(self, sentence: str) -> list[str]:
        if self.remove_stop_words:
            words = japanese.content_words(sentence)
        elif self.unit == "char":
            words = [unicodedata.normalize("NFKC", sentence)]
        else:
            words = japanese.words(sentence)
        terms = map(japanese.term, words)
        return list(filter(str.isalnum, "".join(terms)) if self.unit == "char" else terms)


def has_words(text: str, language: Language) -> bool:
    """Whether ROUGE can see anything in a text."""
    return any(
        character.isalnum() and (language == "ja" or character.isascii()) for character in text
    )


def _english_words(text: str) -> list[str]:
    return text.encode("ascii", "replace").translate(_LOWER_CASE_OR_SPACE).decode().split()
