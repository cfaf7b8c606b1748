"""ROUGE-N and ROUGE-SU: the n-grams that a candidate shares with its references."""

from collections import Counter
from collections.abc import Hashable, Sequence

from sumlab.evaluation.rouge.passage import Passage
from sumlab.evaluation.rouge.score import Score

Grams = Counter[Hashable]


def rouge_n(n: int, candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the shared runs of n tokens."""
    return _overlap(candidate.ngrams(n), [reference.ngrams(n) for reference in references])


def rouge_su(gap: int, candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the shared tokens, and the shared pairs with at most `gap` tokens between them."""
    return _overlap(
        candidate.skip_bigrams(gap), [reference.skip_bigrams(gap) for reference in references]
    )


def shared_counts(first: Grams, second: Grams) -> dict[Hashable, int]:
    """Return how often each gram can be a hit: no more often than either text has it."""
    # This is Counter's own "&", which takes several times as long.
    return {
        gram: count if (count := first[gram]) < second[gram] else second[gram]
        for gram in first.keys() & second.keys()
    }


def _overlap(candidate: Grams, references: list[Grams]) -> Score:
    hits = sum(sum(shared_counts(candidate, reference).values()) for reference in references)
    return Score.from_counts(
        hits, sum(map(Counter.total, references)), candidate.total() * len(references)
    )
