"""ROUGE-W: common subsequences in which a run of k adjacent tokens counts as k ** 1.2."""

from collections.abc import Hashable, Sequence
from math import inf

from sumlab.evaluation.rouge.ngrams import shared_counts
from sumlab.evaluation.rouge.passage import Passage
from sumlab.evaluation.rouge.score import Score

WEIGHT = 1.2

# A subsequence: its weight, its places in the reference sentence as the bits of an int, the length
# of its last run, and the row and column at which that run ends.
_Cell = tuple[float, int, int, int, int]
_EMPTY: _Cell = (0.0, 0, 0, 0, 0)
_WALL: _Cell = (inf, 0, 0, 0, 0)


def rouge_w(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the union of weighted subsequences, sentence by sentence."""
    others = [(_columns(sentence), len(sentence)) for sentence in candidate.sentences]
    hits = in_references = 0.0
    for reference in references:
        allowed = shared_counts(candidate.ngrams(1), reference.ngrams(1))
        for sentence in reference.sentences:
            union = 0
            for columns, length in others:
                union |= _heaviest_subsequence(sentence, columns, length)
            hits += _weigh_runs(sentence, union, allowed)
        # ROUGE-1.5.5 weights a reference's length twice, so even a copy's recall is below 1.
        in_references += sum(len(sentence) ** WEIGHT for sentence in reference.sentences) ** WEIGHT
    in_candidate = len(candidate.tokens) ** WEIGHT * len(references)
    return Score.from_counts(hits, in_references, in_candidate, WEIGHT)


def _columns(sentence: list[str]) -> dict[str, list[int]]:
    """Return each token's columns in the table, which count from 1, the last first."""
    columns: dict[str, list[int]] = {}
    for column in range(len(sentence), 0, -1):
        columns.setdefault(sentence[column - 1], []).append(column)
    return columns


def _heaviest_subsequence(sentence: list[str], columns: dict[str, list[int]], length: int) -> int:
    """Return the places in a sentence of its weighted subsequence with another.

    In the table, a match extends the cell on its diagonal, even at a loss. Any other cell takes
    the heavier of those above it and to its left, the upper in a tie. Since most cells repeat the
    one above, a single row is kept, and is changed only where a match's weight spreads right.
    """
    row = [_EMPTY] * (length + 1) + [_WALL]
    falls = False
    for place, token in enumerate(sentence):
        if token not in columns and not falls:
            continue
        matches = columns.get(token, ())
        fell, falls = falls, False
        next_match = 0
        for column in matches:
            weight, places, run, last_place, last_column = row[column - 1]
            if last_place == place - 1 and last_column == column - 1:
                weight, run = weight + (run + 1) ** WEIGHT - run**WEIGHT, run + 1
            else:
                weight, run = weight + 1, 1
            row[column] = cell = (weight, places | 1 << place, run, place, column)
            right = column + 1
            while row[right][0] < weight:
                if right == next_match:
                    falls = True
                    break
                row[right] = cell
                right += 1
            next_match = column
        if fell:
            falls = _level(row, set(matches))
    return row[length][1]


def _level(row: list[_Cell], matches: set[int]) -> bool:
    """Fill the dips that the row above left, and tell whether this row still falls at a match."""
    falls = False
    for column in range(1, len(row)):
        if row[column][0] < row[column - 1][0]:
            if column in matches:
                falls = True
            else:
                row[column] = row[column - 1]
    return falls


def _weigh_runs(sentence: list[str], union: int, allowed: dict[Hashable, int]) -> float:
    """Add up the weights of the runs of places, and use up their tokens.

    As in ROUGE-1.5.5, a run whose last token is used up stays open, and joins the next.
    """
    weight = 0.0
    run = 0
    for place, token in enumerate(sentence):
        if allowed.get(token) and union >> place & 1:
            allowed[token] -= 1
            run += 1
            if not union >> place & 2:
                weight += run**WEIGHT
                run = 0
    return weight
