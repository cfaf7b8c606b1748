"""Which of the two languages a text is in."""

import re
from typing import Literal, cast

from sumlab.text.third_language import third_language

Language = Literal["en", "ja"]

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "ja": "Japanese"}

# Written without "+", a pattern is looked for several times as fast.
_JAPANESE_RUN = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ][ぁ-ヿ一-鿿ｦ-ﾟ]*")
_LATIN_WORD = re.compile("[A-Za-z]+")


def detect_language(text: str) -> Language:
    """Tell Japanese from English, though either may quote the other."""
    if text.isascii() or not _JAPANESE_RUN.search(text):
        return "en"
    japanese_characters = sum(map(len, _JAPANESE_RUN.findall(text)))
    return "ja" if japanese_characters > len(_LATIN_WORD.findall(text)) else "en"


def resolve_language(language: str | None, text: str) -> Language:
    """Check a language that the user named, or detect it if they named none."""
    if language is None:
        if other := third_language(text):
            raise ValueError(
                f"The text looks like {other}, but sumlab knows only English and Japanese. "
                "Translate it, or pass language='en' or 'ja' to read() or Document() to have it "
                f"taken for one of them. It opens with {text.lstrip()[:30]!r}."
            )
        return detect_language(text)
    if language not in ("en", "ja"):
        raise ValueError(f"language must be 'en', 'ja' or None (to detect it), not {language!r}.")
    return cast(Language, language)
