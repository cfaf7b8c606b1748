"""The fast subsequence searches against tables that are filled cell by cell."""

import random

import pytest

from sumlab.evaluation.rouge import rouge
from sumlab.evaluation.rouge.weighted import _columns, _heaviest_subsequence


def places_by_table(reference, candidate, power):
    """Each cell holds a weight, the length of the run that ends there, and the places taken."""
    above = [(0, 0, ())] * (len(candidate) + 1)
    for place, token in enumerate(reference):
        row = [(0, 0, ())]
        for column, other in enumerate(candidate):
            if token == other:
                weight, run, places = above[column]
                row.append((weight + (run + 1) ** power - run**power, run + 1, (*places, place)))
            else:
                weight, _, places = max(above[column + 1], row[-1], key=lambda cell: cell[0])
                row.append((weight, 0, places))
        above = row
    return above[-1][2]


def texts(seed, count):
    rng = random.Random(seed)
    return [rng.choices("abcdef"[: rng.randint(2, 6)], k=rng.randint(1, 25)) for _ in range(count)]


def test_whole_text_subsequence_is_longest():
    for seed in range(300):
        reference, candidate = texts(seed, 2)
        recall = rouge(" ".join(candidate), " ".join(reference))["rougeL"].recall
        assert recall == len(places_by_table(reference, candidate, 1)) / len(reference)


def test_summary_level_subsequences_break_ties_like_the_table():
    for seed in range(300):
        reference, *sentences = texts(seed, 4)
        union = {place for other in sentences for place in places_by_table(reference, other, 1)}
        matched = [reference[place] for place in union]
        candidate = "\n".join(map(" ".join, sentences))
        hits = sum(min(matched.count(token), candidate.count(token)) for token in set(matched))
        assert rouge(candidate, " ".join(reference))["rougeLsum"].recall == hits / len(reference)


def test_weighted_subsequence_is_the_tables():
    for seed in range(2000):
        reference, candidate = texts(seed, 2)
        found = _heaviest_subsequence(reference, _columns(candidate), len(candidate))
        assert found == sum(1 << place for place in places_by_table(reference, candidate, 1.2))


def test_long_texts_without_any_sentence_end():
    reference = [f"w{number}" for number in range(5000)]
    scores = rouge(" ".join(reference[::2]), " ".join(reference))
    assert scores["rougeL"][:2] == scores["rougeLsum"][:2] == (0.5, 1.0)
    assert scores["rougeW"].precision == pytest.approx(2500 ** (1 / 1.2) / 2500)
