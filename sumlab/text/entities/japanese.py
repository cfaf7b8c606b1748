"""Japanese entities: suffixes, titles, scripts and word lists, and IPAdic's names if it is used."""

import re
from functools import cache

from sumlab.text.analysis import Analyzer
from sumlab.text.entities.grammar import Grammar
from sumlab.text.tokens import Token

_NUMBER = "(year|number)"
_FOREIGN = "(katakana|latin|acronym|given_name)"
_NAME = f"({_FOREIGN}|place|country_initial|surname|person|company|proper)"
_WORD = f"({_NAME}|noun|national)"

_RULES = [
    ("money", f"{_NUMBER} currency | currency_sign {_NUMBER}"),
    ("percent", f"{_NUMBER} (percent | fraction {_NUMBER}) | half"),
    ("time", f"{_NUMBER} hour | time_of_day"),
    (None, f"{_NUMBER} (duration | date_unit span)"),
    ("date", f"{_NUMBER} date_unit | date | ({_NAME}|era) period | era"),
    (None, f"{_NAME} derivative | national (institution|group)"),
    ("organization", f"legal_form dot? {_WORD}{{1,4}} | {_WORD}{{1,6}} (institution|legal_form)"),
    ("organization", f"({_NAME}|national) {_WORD}{{0,4}} group | company"),
    ("artifact", f"title_open | {_WORD}{{1,5}} work | ({_NAME} noun{{0,2}} | noun{{2,4}}) law"),
    ("location", f"({_NAME}|noun) district | {_NAME} noun? landmark"),
    ("person", f"({_NAME}|noun) honorific | ({_FOREIGN}|surname|person|proper) title"),
    ("person", f"katakana {_NUMBER} generation | surname noun title"),
    ("person", f"given_name (dot {_FOREIGN}){{1,3}} | katakana dot (latin dot katakana|person)"),
    ("person", "person | surname"),
    ("location", "place | country_initial"),
]

_SHAPES = {
    "year": r"1\d{3}|20\d\d",
    "number": r"\d[\d.,]*[十百千万億兆]*|[〇一二三四五六七八九十百千万億兆]+",
    "acronym": "[A-Z]{3,6}",
    "latin": "[A-Z][A-Za-z]*",
    "katakana": "[ァ-ヺ][ァ-ヺー]+",
}
_SHAPE = re.compile("|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items()))

_IPADIC_NAMES = {"人名": "person", "組織": "company", "地域": "place", "一般": "proper"}
# IPAdic takes most words in Latin letters for names, and finds names inside any run of hiragana.
_GUESSED = re.compile("[!-~]+|[ぁ-ゖー]+")


@cache
def grammar(analyzer: Analyzer) -> Grammar:
    """Return the grammar for one analyzer's tokens."""
    classify = _classify_ipadic if analyzer == "ipadic" else _classify
    return Grammar("entities_ja.txt", classify, _RULES)


def _classify(token: Token, listed: str | None) -> str:
    if listed:
        return listed
    if shape := _SHAPE.fullmatch(token.text):
        return str(shape.lastgroup)
    return "noun" if token.role == "noun" else "other"


def _classify_ipadic(token: Token, listed: str | None) -> str:
    if listed or not token.tag.startswith("名詞-固有名詞-") or _GUESSED.fullmatch(token.text):
        return _classify(token, listed)
    word_class = _IPADIC_NAMES[token.tag.split("-")[2]]
    is_doubtful = len(token.text) == 1 or (
        word_class == "company" and _classify(token, None) == "katakana"
    )
    return "proper" if is_doubtful else word_class
