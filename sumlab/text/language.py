"""Which of the two languages a text is in."""

import re
from typing import Literal, cast

Language = Literal["en", "ja"]

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "ja": "Japanese"}

_JAPANESE_RUN = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ]+")
_LATIN_WORD = re.compile("[A-Za-z]+")


def detect_language(text: str) -> Language:
    """Tell Japanese from English, though either may quote the other."""
    if text.isascii():
        return "en"
    japanese_characters = sum(map(len, _JAPANESE_RUN.findall(text)))
    return "ja" if japanese_characters > len(_LATIN_WORD.findall(text)) else "en"


def resolve_language(language: str | None, text: str) -> Language:
    """Check a language that the user named, or detect it if they named none."""
    if language is None:
        return detect_language(text)
    if language not in ("en", "ja"):
        raise ValueError(f"language must be 'en', 'ja' or None (to detect it), not {language!r}.")
    return cast(Language, language)
