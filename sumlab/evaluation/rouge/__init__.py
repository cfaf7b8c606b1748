"""ROUGE, equal to the Perl script ROUGE-1.5.5 in English, and extended to Japanese."""

from sumlab.evaluation.rouge.score import Score
from sumlab.evaluation.rouge.scoring import METRICS, rouge

__all__ = ["METRICS", "Score", "rouge"]
