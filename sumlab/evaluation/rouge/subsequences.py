"""ROUGE-L: longest common subsequences, found a whole row of the usual table at a time.

The table has a row for each token of the reference, and a column for each of the candidate. A set
of columns is the bits of an int. A row is known by the columns at which it is flat, that is, no
higher than to their left, and one addition turns it into the next row.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from sumlab.evaluation.rouge.ngrams import shared_counts
from sumlab.evaluation.rouge.passage import Passage
from sumlab.evaluation.rouge.score import Score


def rouge_l(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the longest subsequence that the whole texts share."""
    table = _Table([candidate.tokens], (reference.tokens for reference in references))
    return Score.from_counts(
        sum(table.common_length(reference.tokens) for reference in references),
        sum(len(reference.tokens) for reference in references),
        len(candidate.tokens) * len(references),
    )


def rouge_lsum(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score, for each reference sentence, the union of its subsequences with the candidate's."""
    table = _Table(candidate.sentences, chain(*(text.sentences for text in references)))
    hits = length = 0
    for reference in references:
        allowed = shared_counts(candidate.ngrams(1), reference.ngrams(1))
        for sentence in reference.sentences:
            length += len(sentence)
            for token in table.union_of_subsequences(sentence):
                if allowed.get(token):
                    allowed[token] -= 1
                    hits += 1
    return Score.from_counts(hits, length, len(candidate.tokens) * len(references))


class _Table:
    """The tables of all the candidate's sentences side by side, each after an empty column."""

    def __init__(self, sentences: list[list[str]], references: Iterable[list[str]]) -> None:
        self._matches = matches = dict.fromkeys(chain.from_iterable(references), 0)
        self._columns = self._last_columns = 0
        start = 1
        for sentence in sentences:
            for column, token in enumerate(sentence, start):
                if token in matches:
                    matches[token] |= 1 << column
            end = start + len(sentence)
            self._columns |= (1 << end) - (1 << start)
            self._last_columns |= 1 << end - 1
            start = end + 1

    def common_length(self, tokens: list[str]) -> int:
        """Return the length of a longest subsequence in common with a one-sentence table."""
        last = 1 << self._columns.bit_length() >> 1
        return sum(bool(risen & last) for _, _, risen in self._rows(tokens))

    def union_of_subsequences(self, tokens: list[str]) -> list[str]:
        """Return the tokens that are in a longest subsequence in common with any sentence.

        Where several are equally long, the choice changes the union. ROUGE-1.5.5 walks back from
        the last cell: it takes a match at once, else goes up if that costs nothing, else left.
        """
        union = []
        cursors = self._last_columns
        for token, matches, risen in reversed(list(self._rows(tokens))):
            if moving := cursors & (matches | risen):
                union.append(token)
                cursors ^= moving
                while moving:
                    arrived = moving & matches
                    cursors |= arrived >> 1
                    moving = (moving ^ arrived) >> 1
        return union

    def _rows(self, tokens: list[str]) -> Iterator[tuple[str, int, int]]:
        """Yield each token that matches, where it does, and where its row tops the one above."""
        flat = columns = self._columns
        for token in filter(self._matches.get, tokens):
            matches = self._matches[token]
            rising = flat & matches
            total = flat + rising
            unmatched = flat ^ rising
            # The addition carries out of just those columns.
            yield token, matches, (total ^ unmatched) >> 1
            flat = (total | unmatched) & columns
