"""Small random problems, and their answers by enumeration, written without the library's help."""

import random
from itertools import combinations

import numpy as np

import sumlab as sl


class Table:
    """An encoder that looks each sentence's vector up."""

    def __init__(self, vectors):
        self.vectors = vectors

    def encode(self, texts):
        return [self.vectors[text] for text in texts]


def problem(seed, size=9):
    """Return distinct sentences of several lengths, their vectors, and an embedding of those."""
    lengths = random.Random(seed).choices(range(2, 9), k=size)
    texts = [f"S{number} {'word ' * (length - 2)}end." for number, length in enumerate(lengths)]
    vectors = np.random.default_rng(seed).normal(0.4, 1, (size, 4))
    return texts, vectors, sl.Pretrained(Table(dict(zip(texts, vectors, strict=True))))


def length_of(texts, unit):
    joined = " ".join(texts)
    return {"sentences": len(texts), "words": len(joined.split()), "bytes": len(joined)}[unit]


def choices(texts, unit, limit):
    """Every non-empty list of sentence numbers that the budget allows."""
    for size in [limit] if unit == "sentences" else range(1, len(texts) + 1):
        for numbers in combinations(range(len(texts)), size):
            if length_of([texts[number] for number in numbers], unit) <= limit:
                yield list(numbers)


def numbers_of(summary):
    return [sentence.index for sentence in summary.sentences]


def unit_rows(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


BUDGETS = [("words", 14), ("bytes", 70), ("sentences", 3)]
