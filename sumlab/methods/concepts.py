"""The words and bigrams of a text, and where each one occurs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from sumlab.methods.task import Mask, Numbers
from sumlab.text import english, japanese
from sumlab.text.language import Language
from sumlab.text.tokens import Token
from sumlab.vectors.embedding import Sparse


@dataclass(frozen=True)
class Concepts:
    """Stemmed words, and pairs of neighbouring ones, that are not all stop words.

    Attributes
    ----------
    holds : sparse array
        A row for each text and a column for each concept: 1 where the text holds it.
    firsts, seconds : ndarray
        The numbers of each concept's words in `spellings`. A single word's second is −1.
    spellings : list of str
        Each stem as it was first written.
    """

    holds: Sparse
    firsts: Numbers
    seconds: Numbers
    spellings: list[str]

    @cached_property
    def is_bigram(self) -> Mask:
        return self.seconds >= 0

    def held_by(self, number: int) -> Numbers:
        """Return the concepts of one text."""
        return np.asarray(
            self.holds.indices[self.holds.indptr[number] : self.holds.indptr[number + 1]]
        )

    def name(self, concept: int) -> str:
        """Spell a concept out."""
        words = (self.firsts[concept], self.seconds[concept])
        return " ".join(self.spellings[word] for word in words if word >= 0)


def find_concepts(texts: Sequence[str], language: Language) -> Concepts:
    """Find the concepts of these sentences."""
    stems: dict[tuple[str, bool], int] = {}
    spellings: dict[int, str] = {}
    numbers = {}
    rows = [_words(text, language) for text in texts]
    for word in dict.fromkeys(chain.from_iterable(rows)):
        numbers[word] = stems.setdefault(_stem(word), len(stems))
        spellings.setdefault(numbers[word], word if isinstance(word, str) else word.text)
    words = np.fromiter(map(numbers.__getitem__, chain.from_iterable(rows)), np.intp)
    owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    is_content = np.array([content for _, content in stems], dtype=bool)[words]
    pairs = np.flatnonzero((owners[:-1] == owners[1:]) & (is_content[:-1] | is_content[1:]))
    base = len(stems) + 1
    codes = np.concatenate([words[is_content] * base, words[pairs] * base + words[pairs + 1] + 1])
    codes, columns = np.unique(codes, return_inverse=True)
    places = np.concatenate([owners[is_content], owners[pairs]]), columns
    holds = csr_array((np.ones(len(columns)), places), shape=(len(rows), len(codes)))
    holds.data[:] = 1
    return Concepts(holds, codes // base, codes % base - 1, list(spellings.values()))


def _words(text: str, language: Language) -> Sequence[str | Token]:
    if language == "en":
        return english.words(text)
    return [token for token in japanese.tokens(text) if token.role != "punctuation"]


def _stem(word: str | Token) -> tuple[str, bool]:
    if isinstance(word, str):
        return english.term(word), word.lower() not in english.STOP_WORDS
    return word.term, word.is_content
