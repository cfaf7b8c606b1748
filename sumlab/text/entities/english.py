"""English entities: capitals, Penn Treebank tags, titles, suffixes and word lists."""

import re
from functools import cache

from sumlab.text.entities.grammar import Grammar
from sumlab.text.tokens import Token

_NUMBER = "(year|number)"
_NAME = "(name|given_name)"
_WORD = f"({_NAME}|capitalized|place|company|acronym|nationality|initial)"

_RULES = [
    ("money", f"currency_sign {_NUMBER} | {_NUMBER} (currency|currency_sign)"),
    ("percent", f"{_NUMBER} percent"),
    ("time", f"{_NUMBER} (clock | colon minutes) | time_of_day"),
    ("date", f"(preposition|{_NUMBER}) month_or_name | month_or_name {_NUMBER} | date | year"),
    ("date", f"(relative | {_NUMBER} hyphen?) period"),
    ("person", f"title stop? ({_NAME}|capitalized){{1,3}} | {_WORD} et_al"),
    ("organization", f"{_WORD}{{1,5}} institution | institution of {_WORD}{{1,3}}"),
    ("artifact", f"{_WORD}{{1,5}} work | quote {_WORD}{{1,5}} quote"),
    ("location", f"{_WORD}{{1,3}} landmark | (landmark of?|place_prefix) {_WORD}"),
    ("organization", "company | the acronym"),
    ("location", "place | preposition name"),
    ("person", f"given_name {_WORD}{{0,2}} | initial stop name | name (name|speech)"),
]

_SHAPES = {
    "year": r"(?:1\d|20)\d\d[a-z]?|[1-9]0s",
    "number": r"\d[\d.,]*(?:m|bn|k|st|nd|rd|th)?",
    "time_of_day": r"\d\d?(?:\.\d\d)?[ap]m",
    "initial": "[A-Z]",
    "acronym": "[A-Z]{2,6}",
}
_SHAPE = re.compile("|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items()))


@cache
def grammar() -> Grammar:
    """Return the English grammar."""
    return Grammar("entities_en.txt", _classify, _RULES)


def _classify(token: Token, listed: str | None) -> str:
    if listed:
        return listed
    if shape := _SHAPE.fullmatch(token.text):
        return str(shape.lastgroup)
    if token.tag == "CD":
        return "number"
    if not (token.text[0].isupper() and token.is_content):
        return "other"
    return "name" if token.tag.startswith("NNP") else "capitalized"
