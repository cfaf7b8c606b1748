"""ROUGE-W: common subsequences in which a run of k adjacent tokens counts as k ** 1.2."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from sumlab.evaluation.rouge.passage import Passage
from sumlab.evaluation.rouge.score import Score
from sumlab.evaluation.rouge.subsequences import members

WEIGHT = 1.2

# A cell of the table: a subsequence's weight, and the set of its places in the reference sentence.
_Cell = tuple[float, int]


def rouge_w(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the union of weighted subsequences, sentence by sentence."""
    others = [(_columns(sentence), len(sentence)) for sentence in candidate.sentences]
    hits = in_references = 0.0
    for reference in references:
        allowed = reference.ngrams(1) & candidate.ngrams(1)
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
    """Return each token's columns in the table, from 1."""
    columns: dict[str, list[int]] = {}
    for column, token in enumerate(sentence, 1):
        columns.setdefault(token, []).append(column)
    return columns


def _heaviest_subsequence(sentence: list[str], columns: dict[str, list[int]], length: int) -> int:
    """Return the places in a sentence of its weighted subsequence with another (Lin, 2004).

    One row of the table is kept. A match extends the cell on its diagonal, even at a loss, and
    any other cell takes the heavier of those above and to its left, the upper in a tie. So a row
    can only fall at a match, and between matches it is updated by bisection.
    """
    row: list[_Cell] = [(0.0, 0)] * (length + 1)
    runs_above: dict[int, int] = {}
    for place, matches in enumerate(map(columns.get, sentence)):
        if not (matches or runs_above):
            continue
        runs = {}
        extended = {}
        for column in matches or ():
            run = runs_above.get(column - 1, 0)
            weight, places = row[column - 1]
            runs[column] = run + 1
            extended[column] = (weight + (run + 1) ** WEIGHT - run**WEIGHT, places | 1 << place)
        for start, stop in pairwise(sorted({*runs, *runs_above, length + 1})):
            if start in extended:
                row[start] = extended[start]
                start += 1
            left = row[start - 1]
            stop = bisect_left(row, left[:1], start, stop)
            row[start:stop] = [left] * (stop - start)
        runs_above = runs
    return row[-1][1]


def _weigh_runs(sentence: list[str], union: int, allowed: Counter[Hashable]) -> float:
    """Add up the weights of the runs of places, and use up their tokens.

    As in ROUGE-1.5.5, a run whose last token is used up stays open, and joins the next.
    """
    weight = 0.0
    run = 0
    for place in members(union):
        if allowed[sentence[place]] > 0:
            allowed[sentence[place]] -= 1
            run += 1
            if not union >> place & 2:
                weight += run**WEIGHT
                run = 0
    return weight
