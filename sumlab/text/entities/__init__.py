"""Which of the eight IREX entity types a sentence mentions."""

from collections.abc import Sequence

from sumlab.text.analysis import Analyzer
from sumlab.text.language import Language
from sumlab.text.tokens import Token

ENTITY_TYPES = (
    "organization", "person", "location", "artifact", "date", "time", "money", "percent",
)  # fmt: skip


def entity_types(tokens: Sequence[Token], language: Language, analyzer: Analyzer) -> set[str]:
    """Return the types found among one sentence's tokens."""
    return set()
