"""The words and bigrams of a text, and which sentences hold each."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csc_array

from sumlab.methods.task import Mask, Numbers
from sumlab.text import english, japanese
from sumlab.text.language import Language
from sumlab.text.tokens import Token
from sumlab.vectors.embedding import Sparse

Stem = tuple[str, bool]  # The form that is counted, and whether it is a content word.


class Concepts:
    """Content words, and pairs of neighbouring words that are not both stop words, by their stems.

    Attributes
    ----------
    holds : sparse array
        A row for each sentence and a column for each concept: 1 where the sentence holds it.
    concept, sentence, times : ndarray
        The mentions, by concept and then by sentence: which, where, and how often there.
    is_bigram : ndarray of bool

    Examples
    --------
    >>> concepts = Concepts(["Bees visit the clover.", "The bee rests."], "en")
    >>> list(concepts.spelled_in("A bee saw the clovers").values())
    ['bee', 'clovers', 'the clovers']
    """

    def __init__(self, sentences: Sequence[str], language: Language) -> None:
        self._reader = _READERS[language]
        spellings: defaultdict[Any, int] = defaultdict(count().__next__)
        spelled: list[int] = []
        ends = []
        for sentence in sentences:
            spelled += map(spellings.__getitem__, self._reader.words(sentence))
            ends.append(len(spelled))
        stems: defaultdict[Stem, int] = defaultdict(count().__next__)
        stem_numbers = list(map(stems.__getitem__, self._reader.stems(spellings)))
        self._stems = dict(stems)
        self._is_content = np.array([is_content for _, is_content in stems], dtype=bool)

        words = np.take(np.array(stem_numbers, np.intp), np.array(spelled, np.intp))
        owners = np.repeat(np.arange(len(sentences)), np.diff(ends, prepend=0))
        codes, starts = self._encode(words, owners[:-1] == owners[1:])
        mentions, self.times = np.unique(codes * len(ends) + owners[starts], return_counts=True)
        codes, self.sentence = np.divmod(mentions, len(ends))
        is_new = np.diff(codes, prepend=-1) > 0
        self.concept, self._codes = np.cumsum(is_new) - 1, codes[is_new]
        self._firsts, self._seconds = np.divmod(self._codes, len(stems) + 1)
        self.is_bigram: Mask = self._seconds < len(stems)
        columns = np.ones(len(codes)), self.sentence, np.flatnonzero(np.append(is_new, True))
        self.holds: Sparse = csc_array(columns, shape=(len(ends), len(self))).tocsr()

    def __len__(self) -> int:
        return len(self._codes)

    def with_word(self, is_wanted: Callable[[str], object]) -> Mask:
        """Mark the concepts that have a word whose stem passes this test."""
        passes = np.array([*map(is_wanted, map(itemgetter(0), self._stems)), False], dtype=bool)
        return np.asarray(passes[self._firsts] | passes[self._seconds])

    def with_stop_word(self) -> Mask:
        """Mark the bigrams of which one word is a stop word."""
        is_stop_word = np.append(~self._is_content, False)
        return np.asarray(is_stop_word[self._firsts] | is_stop_word[self._seconds])

    def spelled_in(self, text: str) -> dict[int, str]:
        """Return the concepts that any text holds, each as that text spells it."""
        if not (written := self._reader.words(text)):
            return {}
        numbers = np.array([self._stems.get(stem, -1) for stem in self._reader.stems(written)], int)
        places = np.flatnonzero(numbers >= 0)
        codes, starts = self._encode(numbers[places], np.diff(places) == 1)
        is_known = np.isin(codes, self._codes, kind="sort")
        concepts = np.searchsorted(self._codes, codes[is_known]).tolist()
        return {
            concept: self._reader.spell(written[start : start + 1 + self.is_bigram[concept]])
            for concept, start in zip(concepts, places[starts[is_known]].tolist(), strict=True)
        }

    def found_in(self, text: str) -> Mask:
        """Mark the concepts that any text holds."""
        is_found = np.zeros(len(self), dtype=bool)
        is_found[list(self.spelled_in(text))] = True
        return is_found

    def _encode(self, words: Numbers, is_followed: Mask) -> tuple[Numbers, Numbers]:
        """Give each mention a number made of its two stems, and say at which word it starts."""
        is_content, no_word = self._is_content[words], len(self._stems)
        singles = np.flatnonzero(is_content)
        pairs = np.flatnonzero(is_followed & (is_content[:-1] | is_content[1:]))
        starts = np.concatenate([singles, pairs])
        seconds = np.concatenate([np.full(len(singles), no_word), words[pairs + 1]])
        return words[starts] * (no_word + 1) + seconds, starts


class _Reader(NamedTuple):
    words: Callable[[str], Sequence[Any]]
    stems: Callable[[Collection[Any]], Iterable[Stem]]
    spell: Callable[[Sequence[Any]], str]


def _english_stems(words: Collection[str]) -> Iterable[Stem]:
    is_content = [word.lower() not in english.STOP_WORDS for word in words]
    return zip(english.terms(words), is_content, strict=True)


def _japanese_words(sentence: str) -> list[Token]:
    return [token for token in japanese.tokens(sentence) if token.role != "punctuation"]


# English needs no tagger here, which would take longer than the whole summary.
_READERS = {
    "en": _Reader(english.words, _english_stems, " ".join),
    "ja": _Reader(
        _japanese_words,
        lambda tokens: [(token.term, token.is_content) for token in tokens],
        lambda tokens: "".join(token.text for token in tokens),
    ),
}
