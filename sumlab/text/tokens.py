"""The token that every analyzer gives."""

from typing import Literal, NamedTuple

Role = Literal["noun", "content", "conjunction", "function", "punctuation"]

# Sentences whose analysis each cache keeps: several corpora of the papers' size.
CACHED_SENTENCES = 2**15


class Token(NamedTuple):
    """A word or a punctuation mark, in Unicode's NFKC form.

    Attributes
    ----------
    text : str
    tag : str
        The analyzer's own word class.
    role : str
        What the features make of it. ``"content"`` is a content word that is no noun.
    term : str
        The form under which it is counted: lower case, and for a content word its stem or lemma
        where the analyzer has one.
    """

    text: str
    tag: str
    role: Role
    term: str

    @property
    def is_content(self) -> bool:
        return self.role in ("noun", "content")
