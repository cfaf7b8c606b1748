"""Rules over word classes, which both languages use to find entities."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from sumlab.text.resources import read_lines
from sumlab.text.tokens import Token

_GROUP_OPENING = re.compile(r"\((?!\?)")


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
        self._listed = dict(read_word_lists(word_lists))
        self._beginnings = {word[:end] for word in self._listed for end in range(1, len(word))}
        # Each class becomes one character, so that `re` can do the matching.
        characters = map(chr, count(0x100))
        self._codes = codes = defaultdict[str, str](lambda: next(characters))
        self._code = lru_cache(2**16)(
            lambda token: codes[classify(token, self._look_up(token.text))]
        )
        self._types = [entity_type for entity_type, _ in rules]
        # Only an empty group at the end of each rule captures: its number tells which one matched.
        either = "|".join(f"(?:{_GROUP_OPENING.sub('(?:', rule)})()" for _, rule in rules)
        self._rules = re.compile(re.sub("[a-z_]+", lambda name: codes[name[0]], either), re.VERBOSE)

    def types(self, tokens: Sequence[Token]) -> set[str]:
        """Return the types of the rules that match."""
        matches = self._rules.finditer(self._encode(tokens))
        return {found for match in matches if (found := self._types[(match.lastindex or 0) - 1])}

    def _encode(self, tokens: Sequence[Token]) -> str:
        """Return a character for each token, or for the longest run that spells a listed word."""
        codes = list(map(self._code, tokens))
        for start, token in enumerate(tokens):
            spelled, last = token.text, start
            while spelled in self._beginnings and last + 1 < len(tokens) and codes[start]:
                last += 1
                spelled += tokens[last].text
                if word_class := self._look_up(spelled):
                    codes[start : last + 1] = [self._codes[word_class]] + [""] * (last - start)
        return "".join(codes)

    def _look_up(self, word: str) -> str | None:
        return self._listed.get(word.removesuffix("'s"))


def read_word_lists(name: str) -> Iterator[tuple[str, str]]:
    """Yield each word with its class. Tokens hold no spaces, so ``New_York`` loses its ``_``."""
    word_class = ""
    for line in read_lines(name):
        if line.startswith("["):
            word_class = line.strip("[]")
        elif not line.startswith("#"):
            yield from ((word.replace("_", ""), word_class) for word in line.split())
