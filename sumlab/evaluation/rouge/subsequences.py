"""ROUGE-L: longest common subsequences, found a whole column of the table at a time.

A set of places in a text is the bits of an int. A column of the usual table is the set of places
at which it does not rise, and one addition turns it into the next (Crochemore et al., 2001).
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from sumlab.evaluation.rouge.passage import Passage
from sumlab.evaluation.rouge.score import Score


def rouge_l(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score the longest subsequence that the whole texts share."""
    return Score.from_counts(
        sum(_common_length(candidate.tokens, reference.tokens) for reference in references),
        sum(len(reference.tokens) for reference in references),
        len(candidate.tokens) * len(references),
    )


def rouge_lsum(candidate: Passage, references: Sequence[Passage]) -> Score:
    """Score, for each reference sentence, the union of its subsequences with the candidate's."""
    hits = length = 0
    available = candidate.ngrams(1)
    for reference in references:
        matched: list[str] = []
        for sentence in reference.sentences:
            length += len(sentence)
            union = _union_of_subsequences(sentence, candidate.sentences)
            matched += [sentence[place] for place in members(union)]
        # A token is a hit no more often than either text has it within the limit.
        wanted = reference.ngrams(1)
        hits += sum(
            min(n, available[token], wanted[token]) for token, n in Counter(matched).items()
        )
    return Score.from_counts(hits, length, len(candidate.tokens) * len(references))


def members(places: int) -> Iterator[int]:
    """Yield the places in a set, in rising order."""
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


def _places(tokens: list[str]) -> dict[str, int]:
    """Return the set of places of each token."""
    places: dict[str, int] = {}
    for place, token in enumerate(tokens):
        places[token] = places.get(token, 0) | 1 << place
    return places


def _common_length(first: list[str], second: list[str]) -> int:
    shorter, longer = sorted([first, second], key=len)
    flat = everywhere = (1 << len(shorter)) - 1
    for matches in filter(None, map(_places(shorter).get, longer)):
        rising = flat & matches
        flat = ((flat + rising) | (flat - rising)) & everywhere
    return len(shorter) - flat.bit_count()


def _union_of_subsequences(sentence: list[str], others: list[list[str]]) -> int:
    """Return the places in a sentence of one longest common subsequence with each other one.

    Where several are equally long the choice changes the union, so it is that of ROUGE-1.5.5:
    going backwards, take a match at once, or else drop a token of `sentence` if that is free.
    """
    places_of = _places(sentence).get
    everywhere = (1 << len(sentence)) - 1
    union = 0
    for other in others:
        columns = []
        flat = -1
        follows_match = False
        for matches in map(places_of, other):
            if matches:
                rising = flat & matches
                flat = (flat + rising) | (flat - rising)
                columns.append((matches, matches | ~flat))
                follows_match = True
            elif follows_match:
                # One column stands for a whole run of tokens that match nothing.
                columns.append((0, ~flat))
                follows_match = False
        ahead = everywhere
        for matches, stops in reversed(columns):
            stops &= ahead
            if not stops:
                break
            stop = 1 << stops.bit_length() - 1
            if stop & matches:
                union |= stop
                ahead = stop - 1
            else:
                ahead = 2 * stop - 1
    return union
