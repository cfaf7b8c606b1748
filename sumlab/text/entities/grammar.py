"""Rules over word classes, which both languages use to find entities."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from sumlab.text.resources import read_lines
from sumlab.text.tokens import Token


class Grammar:
    """Gives each word one class, and matches rules against the sentence's row of classes.

    Parameters
    ----------
    word_lists : str
        The name of a shipped file, in which ``[class]`` heads the words of that class.
    classify : callable
        Gives a token's class, from the token and the class under which it is listed, if any.
    rules : sequence of (str or None, str)
        An entity type, and a regular expression whose letters are the names of classes. The
        leftmost match wins, then the earliest rule, and a word belongs to one match only. So a
        rule whose type is None hides words from the others. Repeats must have an upper bound,
        which keeps the time linear.
    """

    def __init__(
        self,
        word_lists: str,
        classify: Callable[[Token, str | None], str],
        rules: Sequence[tuple[str | None, str]],
    ) -> None:
        self._listed = listed = dict(read_word_lists(word_lists))
        self._beginnings = {word[:end] for word in listed for end in range(1, len(word) + 1)}
        # Each class becomes one character, so that `re` can do the matching.
        characters = map(chr, count(0x100))
        self._codes = codes = defaultdict[str, str](lambda: next(characters))
        self._code = lru_cache(2**16)(lambda token: codes[classify(token, listed.get(token.text))])
        self._types = [entity_type for entity_type, _ in rules]
        # An empty group ends each rule, and its number tells which rule matched.
        either = "|".join(f"(?:{rule.replace('(', '(?:')})()" for _, rule in rules)
        self._rules = re.compile(re.sub("[a-z_]+", lambda name: codes[name[0]], either), re.VERBOSE)

    def types(self, tokens: Sequence[Token]) -> set[str]:
        """Return the types of the rules that match."""
        matches = self._rules.finditer(self._encode(tokens))
        return {found for match in matches if (found := self._types[(match.lastindex or 0) - 1])}

    def _encode(self, tokens: Sequence[Token]) -> str:
        """Return a character for each token, or for the longest run that spells a listed word."""
        codes = list(map(self._code, tokens))
        for start, token in enumerate(tokens):
            spelled, end = token.text, start + 1
            while spelled in self._beginnings and end < len(tokens) and codes[start]:
                spelled += tokens[end].text
                end += 1
                if spelled in self._listed:
                    codes[start:end] = [
                        self._codes[self._listed[spelled]],
                        *[""] * (end - start - 1),
                    ]
        return "".join(codes)


def read_word_lists(name: str) -> Iterator[tuple[str, str]]:
    """Yield each word with its class. Tokens hold no spaces, so ``New_York`` loses its ``_``."""
    word_class = ""
    for line in read_lines(name):
        if line.startswith("["):
            word_class = line.strip("[]")
        elif not line.startswith("#"):
            yield from ((word.replace("_", ""), word_class) for word in line.split())
