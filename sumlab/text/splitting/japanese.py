"""Where sentences start within a Japanese paragraph."""

import re
from collections import Counter
from collections.abc import Iterator
from heapq import merge

from sumlab.text.splitting import english
from sumlab.text.splitting.characters import JAPANESE, remove, wraps_at_space

# Writers mix the full-width and half-width forms within one pair.
_PAIRS = {"「｢": "」｣", "『": "』", "（(": "）)", "［[": "］]", "【": "】", "〔": "〕"}
_PAIRS |= {"〈": "〉", "《": "》", "“〝": "”〟"}
_KIND = {bracket: pair for pair in _PAIRS.items() for bracket in "".join(pair)}
CLOSERS = "".join(_PAIRS.values())
MARKS = "。｡．.！？!?"

_BRACKET = re.compile(f"[{re.escape(''.join(_KIND))}]")
_STRAIGHT_QUOTES = re.compile('"([^"]{0,200})"')
_WORDLESS = re.compile(r"\W*")
_SPACE = re.compile(r"\s+")
_HIDDEN = "\ufffc"  # stands for each character within brackets
_STOP = re.compile(
    rf"""
    (?: (?P<marks> [{MARKS}] [{MARKS}…‥]*+ ) | (?P<inside> {_HIDDEN}++ ) )
    (?P<closers> [{re.escape(CLOSERS)}]*+ )
    (?: \[{_HIDDEN}{{1,6}}\] | ［{_HIDDEN}{{1,6}}］ )*+  # citations
    \s*+
    """,
    re.VERBOSE,
)
_JAPANESE = re.compile(f"[{JAPANESE}]")
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]")
_ITEM_NUMBER = re.compile(r"\d{1,3}(?:[.．]\d{1,3}){0,5}|[一二三四五六七八九十Ⅰ-Ⅻ]{1,3}")
_KANJI_DECIMAL = re.compile("[〇一二三四五六七八九][.．][〇一二三四五六七八九]")
_GOES_ON = re.compile("[、，,。を]|って")
_PARTICLE = re.compile("[とのはがにでやもへ]|など|から|より")
# A note in parentheses that closes a paragraph belongs to the sentence before it.
_LAST_NOTE = re.compile(rf"[（(]{_HIDDEN}++[）)]\Z")
_ENGLISH = re.compile(r"[!-~À-ɏ‘-”–—\s]{12,}")
_LOWER_CASE_WORD = re.compile(r"\s[a-z]{2}")


def later_starts(paragraph: str) -> Iterator[int]:
    """Find where each sentence but the first starts."""
    if not _JAPANESE.search(paragraph) and not any(mark in paragraph for mark in "。．！？"):
        yield from english.later_starts(paragraph)
        return
    text, restore = remove(paragraph, _wraps(paragraph))
    outer = _hide_brackets(text)
    starts = dict.fromkeys(merge(_japanese_starts(text, outer), _english_starts(outer)))
    for start in restore(list(starts)):
        space = _SPACE.match(paragraph, start)
        yield space.end() if space else start


def _wraps(paragraph: str) -> list[tuple[int, int]]:
    """Find the line ends that stand for no space, with the indents around them."""
    return [
        (start, end)
        for start, end in (space.span() for space in _SPACE.finditer(paragraph) if "\n" in space[0])
        if not wraps_at_space(paragraph[max(0, start - 2) : start], paragraph[end], "ja")
    ]


def _hide_brackets(text: str) -> str:
    """Blank out what stands within brackets. Unclosed ones hide nothing."""
    text = _STRAIGHT_QUOTES.sub(r"“\1”", text)
    opened: list[tuple[tuple[str, str], int]] = []
    depth: Counter[tuple[str, str]] = Counter()
    outermost: list[tuple[int, int]] = []
    for bracket in _BRACKET.finditer(text):
        kind = _KIND[bracket[0]]
        if bracket[0] in kind[0]:
            opened.append((kind, bracket.end()))
            depth[kind] += 1
        elif depth[kind]:
            inner = None
            while inner != kind:
                inner, start = opened.pop()
                depth[inner] -= 1
            while outermost and outermost[-1][0] > start:
                outermost.pop()
            outermost.append((start, bracket.start()))
    characters = list(text)
    for start, end in outermost:
        characters[start:end] = _HIDDEN * (end - start)
    return "".join(characters)


def _japanese_starts(text: str, outer: str) -> Iterator[int]:
    """Find the starts after a stop, and after a whole sentence in brackets."""
    start = 0
    last_word_end = len(text) - _WORDLESS.match(text[::-1]).end()  # type: ignore[union-attr]
    for stop in _STOP.finditer(outer):
        if stop.end() >= last_word_end or _GOES_ON.match(text, stop.end()):
            continue
        if stop["marks"]:
            is_end = stop.start() > start and _ends_sentence(stop, start)
            if is_end and _LAST_NOTE.match(outer, stop.end()):
                is_end = text[-2] in MARKS
        else:
            inside = text[stop.start() : stop.end("inside")]
            is_whole = stop.start() == start + 1 and ("。" in inside or inside[-1] in MARKS)
            is_glossed = text[start] in "「『" and text[stop.end()] in "（("
            is_end = is_whole and not is_glossed and not _PARTICLE.match(text, stop.end())
        if is_end:
            start = stop.end()
            yield start


def _ends_sentence(stop: re.Match[str], start: int) -> bool:
    """Whether these marks, outside brackets, end the sentence that began at `start`."""
    text, at, marks = stop.string, stop.start(), stop["marks"]
    if "。" in marks or "｡" in marks:
        return True
    before, after = text[at - 1], text[stop.end()]
    if marks[-1] in "!?！？":
        is_spaced = text[stop.end() - 1].isspace()
        is_name = _LATIN.match(before) and (marks.isascii() or not is_spaced)
        return not is_name and (is_spaced or not _PARTICLE.match(text, stop.end()))
    if len(marks) > 1 or _ITEM_NUMBER.fullmatch(text, start, at):
        return False
    if _KANJI_DECIMAL.match(text, at - 1) or (before.isdigit() and after.isdigit()):
        return False
    if marks == ".":
        is_suffix = after.isascii() and after.isalnum() and stop.end() == at + 1
        return bool(_JAPANESE.match(before) or before in CLOSERS) and not is_suffix
    is_initial = not _LATIN.match(text[at - 2 : at - 1])
    return not (_LATIN.match(before) and (is_initial or _LATIN.match(after) or after.isdigit()))


def _english_starts(outer: str) -> Iterator[int]:
    """Find the starts after English sentences, which unlike names hold lower-case words."""
    for run in _ENGLISH.finditer(outer):
        # An opener in place of the Japanese that follows lets the run's last stop count.
        stretch = run[0] + ("The" if _can_follow_english(outer, run.end()) else "")
        previous = 0
        for start in english.later_starts(stretch):
            is_inside = run.start() + start <= run.end()
            if is_inside and _LOWER_CASE_WORD.search(stretch, previous, start):
                yield run.start() + start
            previous = start


def _can_follow_english(text: str, at: int) -> bool:
    return at < len(text) and not (_GOES_ON.match(text, at) or _PARTICLE.match(text, at))
