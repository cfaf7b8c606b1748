"""How deep a noun lies in WordNet, which stands in for the paper's proprietary thesaurus."""

from functools import cache

from sumlab.text.language import Language
from sumlab.text.resources import read_lines
from sumlab.text.tokens import Token

MAX_DEPTH = 11

_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))


def noun_depth(noun: Token, language: Language) -> int | None:
    """Return the depth below "entity" (1), capped at 11, or None for an unknown noun."""
    word = noun.text.lower().removesuffix("'s")
    forms = [word]
    if noun.tag.endswith("S"):
        singulars = [word[: -len(end)] + new for end, new in _PLURAL_ENDINGS if word.endswith(end)]
        forms = singulars + forms
    depths = _depths(language)
    return next((depths[form] for form in forms if form in depths), None)


@cache
def _depths(language: Language) -> dict[str, int]:
    """English takes the most frequent sense. Japanese senses have no order, so take the median."""
    depths = {}
    for row in read_lines(f"noun_depth_{language}.tsv.gz")[1:]:
        lemma, listed = row.split("\t")
        senses = [int(depth) for depth in listed.split(",")]
        depth = senses[0] if language == "en" else sorted(senses)[len(senses) // 2]
        depths[lemma.lower()] = min(depth, MAX_DEPTH)
    return depths
