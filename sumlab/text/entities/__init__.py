"""Which of the eight IREX entity types a sentence mentions."""

from collections.abc import Sequence

from sumlab.text.analysis import Analyzer
from sumlab.text.entities import english, japanese
from sumlab.text.language import Language
from sumlab.text.tokens import Token

ENTITY_TYPES = (
    "organization", "person", "location", "artifact", "date", "time", "money", "percent",
)  # fmt: skip


def entity_types(tokens: Sequence[Token], language: Language, analyzer: Analyzer) -> set[str]:
    """Return the types found among one sentence's tokens.

    Parameters
    ----------
    tokens : sequence of Token
    language : {"en", "ja"}
    analyzer : {"nagisa", "ipadic"}
        The analyzer that gave the tokens. It matters for Japanese only.

    Examples
    --------
    >>> from sumlab.text.analysis import tokens
    >>> sorted(entity_types(tokens("Dr. Okafor left Lagos in May.", "en"), "en", "nagisa"))
    ['date', 'location', 'person']
    """
    grammar = english.grammar() if language == "en" else japanese.grammar(analyzer)
    return grammar.types(tokens)
