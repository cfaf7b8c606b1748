"""Recall, precision and their harmonic mean."""

from typing import NamedTuple, Self

_PRINTED_DECIMALS = 5


class Score(NamedTuple):
    """One ROUGE metric's figures, each from 0 to 1.

    Attributes
    ----------
    recall, precision : float
        Not rounded.
    f1 : float
        The harmonic mean of the two after rounding them to five decimals, as in ROUGE-1.5.5.

    Examples
    --------
    >>> Score.from_counts(hits=3, in_references=12, in_candidate=4)
    Score(recall=0.25, precision=0.75, f1=0.375)
    """

    recall: float
    precision: float
    f1: float

    @classmethod
    def from_counts(
        cls, hits: float, in_references: float, in_candidate: float, power: float = 1
    ) -> Self:
        """Score counts that are summed over references, and weighted by raising to `power`."""
        if not hits:
            return cls(0.0, 0.0, 0.0)
        recall = (hits / in_references) ** (1 / power)
        precision = (hits / in_candidate) ** (1 / power)
        r, p = round(recall, _PRINTED_DECIMALS), round(precision, _PRINTED_DECIMALS)
        return cls(recall, precision, 2 * r * p / (r + p) if r + p else 0.0)
