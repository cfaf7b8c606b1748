"""A candidate or a reference, prepared for scoring as far as the metrics ask."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Protocol

from sumlab.evaluation.rouge.limits import Limit, cut, cut_for_subsequences
from sumlab.evaluation.rouge.tokens import Tokenizer
from sumlab.text.splitting import Split, split_sentences


class _Sentence(Protocol):
    @property
    def unwrapped(self) -> str: ...


class HasSentences(Protocol):
    """A Summary or a Document."""

    @property
    def sentences(self) -> Iterable[_Sentence]: ...


class Lines(NamedTuple):
    """A text as ROUGE-1.5.5 would read it, and whether each line is known to be one sentence."""

    lines: tuple[str, ...]
    are_sentences: bool


def as_lines(text: str | HasSentences, split: Split, role: str) -> Lines:
    """Take a string's lines, or a Summary's or Document's sentences."""
    if isinstance(text, str):
        text = text.removeprefix("\ufeff").replace("\r", "\n")
        lines = tuple(filter(None, text.split("\n")))
        return Lines(lines, split == "lines" or "\n" in text.strip())
    if not hasattr(text, "sentences"):
        raise ValueError(
            f"{role} must be a str, a Summary or a Document, not {type(text).__name__}. "
            "To pass a list of sentences, join them with line breaks."
        )
    return Lines(tuple(sentence.unwrapped for sentence in text.sentences), True)


class Passage:
    """A text under a limit, as tokens. Each view of it is made on first use."""

    def __init__(self, text: Lines, limit: Limit | None, tokenize: Tokenizer) -> None:
        self._lines, self._are_sentences = text
        self._limit = limit
        self._tokenize = tokenize
        self._language = tokenize.language
        self._grams: dict[Hashable, Counter[Hashable]] = {}
        self.characters = sum(map(len, self._lines))

    @cached_property
    def tokens(self) -> list[str]:
        """All tokens within the limit."""
        if self._language == "ja" or (self._are_sentences and not self._limit):
            return list(chain.from_iterable(self.sentences))
        # English tokens do not depend on sentences, so n-grams need not wait for the splitter.
        return self._tokenize(" ".join(cut(self._lines, self._limit, self._language)))

    @cached_property
    def sentences(self) -> list[list[str]]:
        """The tokens of each sentence, for the summary-level subsequences."""
        if self._language == "ja" and self._limit and self._limit.unit == "words":
            # The analyzer counts sentence by sentence, as it does for a budget.
            kept = cut(self._split(self._lines), self._limit, self._language)
        else:
            # Splitting comes last, since the spaces between sentences count towards the limit.
            kept = self._split(cut_for_subsequences(self._lines, self._limit, self._language))
        return [self._tokenize(sentence) for sentence in kept]

    def ngrams(self, n: int) -> Counter[Hashable]:
        """Count the runs of n tokens, which may cross sentences."""
        if n not in self._grams:
            shifted = [self.tokens[start:] for start in range(n)]
            self._grams[n] = Counter(zip(*shifted, strict=False) if n > 1 else self.tokens)
        return self._grams[n]

    def skip_bigrams(self, gap: int) -> Counter[Hashable]:
        """Count the pairs with at most `gap` tokens between them, and the single tokens."""
        key = ("skip", gap)
        if key not in self._grams:
            tokens = self.tokens
            pairs = (zip(tokens, tokens[step:], strict=False) for step in range(1, gap + 2))
            # ROUGE-1.5.5 counts a token where it starts a pair, and so never the last.
            self._grams[key] = Counter(chain(tokens[:-1], *pairs))
        return self._grams[key]

    def _split(self, lines: Sequence[str]) -> Sequence[str]:
        if self._are_sentences:
            return lines
        text = "".join(lines)
        return [text[start:end] for start, end, _ in split_sentences(text, self._language)]
