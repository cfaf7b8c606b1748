"""Japanese words and word classes, by nagisa."""

import logging
import re
import sys
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from sumlab.text.tokens import CACHED_SENTENCES, Role, Token

_ROLES: dict[str, Role] = {
    "名詞": "noun",
    "接続詞": "conjunction",
    **dict.fromkeys(["動詞", "形容詞", "形状詞", "副詞", "英単語", "ローマ字文"], "content"),
    **dict.fromkeys(["記号", "漢文", "未知語", "oov", "URL"], "content"),
}
_ALPHANUMERIC = re.compile(r"[^\W_]")
_INSIDE_NUMBER = re.compile(r"(?<=\d)(?=[.,]?\d)|(?<=\d[.,])(?=\d)")


def words(sentence: str) -> list[str]:
    """Return nagisa's words, without punctuation."""
    return [word for word in segments(sentence) if _ALPHANUMERIC.search(word)]


def content_words(sentence: str) -> list[str]:
    """Return the nouns, verbs, adjectives and adverbs that are not on nagisa's stop list."""
    return [token.text for token in tokens(sentence) if token.is_content]


def term(word: str) -> str:
    """Return the form under which a word is counted. nagisa has no lemmas."""
    return word.lower()


def count_words(sentence: str) -> int:
    """Count words as a length budget does: nagisa's tokens, punctuation too, but no spaces."""
    return sum(not word.isspace() for word in segments(sentence))


@lru_cache(CACHED_SENTENCES)
def tokens(sentence: str) -> tuple[Token, ...]:
    """Return words and punctuation with nagisa's tags, and each number in one piece."""
    pieces = segments(sentence)
    if not pieces:
        return ()
    inside_number = {match.start() for match in _INSIDE_NUMBER.finditer("".join(pieces))}
    starts = accumulate(map(len, pieces), initial=0)
    tagged: list[tuple[str, str]] = []
    for start, piece, tag in zip(starts, pieces, _nagisa().postagging(list(pieces)), strict=False):
        if start in inside_number:
            tagged[-1] = (tagged[-1][0] + piece, "名詞")
        elif not piece.isspace():
            tagged.append((piece, tag))
    return tuple(_token(text, tag) for text, tag in tagged)


@lru_cache(2**16)
def _token(text: str, tag: str) -> Token:
    role = _ROLES.get(tag, "function")
    if tag == "補助記号" or not _ALPHANUMERIC.search(text):
        role = "punctuation"
    elif role != "conjunction" and text in _nagisa().stopwords:
        role = "function"
    return Token(text, tag, role, term(text))


@lru_cache(CACHED_SENTENCES)
def segments(sentence: str) -> tuple[str, ...]:
    """Return nagisa's pieces, spaces too. It gives each digit of a number as a piece."""
    # nagisa's tagger fails on any white space but a plain space.
    text = " ".join(unicodedata.normalize("NFKC", sentence).split())
    return tuple(map(sys.intern, _nagisa().wakati(text))) if text else ()


@cache
def _nagisa() -> Any:
    """Import nagisa, and undo what that does to the root logger and the import path."""
    root = logging.getLogger()
    level, handlers, path = root.level, root.handlers[:], sys.path[:]
    try:
        import nagisa
    finally:
        root.setLevel(level)
        root.handlers[:] = handlers
        sys.path[:] = path
    return nagisa
