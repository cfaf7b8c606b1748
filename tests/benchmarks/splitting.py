"""Boundary F1 of the splitter against gold sentences, and its speed.

Run as ``python tests/benchmarks/splitting.py``. Needs the corpora in ``../shared/data``.
"""

import json
import textwrap
import timeit
from itertools import accumulate
from pathlib import Path

from sumlab.text.splitting import split_sentences

CORPORA = Path(__file__).parents[3] / "shared" / "data" / "corpora"
WIDTHS = {"en": 70, "ja": 35}
INDENTS = {"en": "   ", "ja": "\u3000"}
REPEATED = [
    ".",
    ". ",
    "a.B",
    '"',
    "(",
    "「あ。",
    "あ。」",
    "[1]",
    " ",
    "\n",
    "a\n",
    "1. ",
    "\u200b",
]


def read(name):
    """Return each topic's first document, with its language."""
    topics = map(json.loads, (CORPORA / f"{name}.jsonl").read_text("utf-8").splitlines())
    return [topic["documents"][0] | {"language": topic["language"]} for topic in topics]


def wrap(paragraph, language, indent=""):
    return textwrap.fill(
        paragraph, WIDTHS[language], initial_indent=indent, break_long_words=language == "ja"
    )


LAYOUTS = {
    "as given": lambda paragraphs, language: "\n\n".join(paragraphs),
    "a paragraph a line": lambda paragraphs, language: "\n".join(paragraphs),
    "wrapped": lambda paragraphs, language: "\n\n".join(wrap(p, language) for p in paragraphs),
    "wrapped, indents only": lambda paragraphs, language: "\n".join(
        wrap(p, language, INDENTS[language]) for p in paragraphs
    ),
}


def boundaries(sentences):
    """Place each sentence's end by counting characters that are not white space."""
    return set(accumulate(len("".join(sentence.split())) for sentence in sentences))


def f1(documents, layout):
    shared = total = 0
    for document in documents:
        language = document["language"]
        text = layout(document["text"].split("\n\n"), language)
        found = boundaries(text[start:end] for start, end, _ in split_sentences(text, language))
        gold = boundaries(document["sentences"])
        shared += len(found & gold)
        total += len(found) + len(gold)
    return 2 * shared / total


def milliseconds(texts, language):
    def run():
        return [split_sentences(text, language) for text in texts]

    return 1000 * min(timeit.repeat(run, number=1, repeat=5))


def main():
    print(f"{'Boundary F1':32}{'all':>8}{'odd half':>10}")
    for name in ("gum", "kyoto"):
        documents = read(name)
        for label, layout in LAYOUTS.items():
            whole, odd = f1(documents, layout), f1(documents[1::2], layout)
            print(f"{name:8}{label:24}{whole:8.4f}{odd:10.4f}")

    print("\nMilliseconds for 250 sentences")
    for name in ("wikinews-en", "kyoto"):
        documents = read(name)[1:40:2]
        language = documents[0]["language"]
        for label, layout in LAYOUTS.items():
            texts = [layout(document["text"].split("\n\n"), language) for document in documents]
            count = sum(len(split_sentences(text, language)) for text in texts)
            print(f"{name:12}{label:24}{milliseconds(texts, language) * 250 / count:6.1f}")

    print("\nMilliseconds for 10,000 and 100,000 characters of one repeated piece")
    for piece in REPEATED:
        times = [
            milliseconds([f"{word}{piece * (size // len(piece))}{word}"], language)
            for language, word in (("en", "Word"), ("ja", "語"))
            for size in (10_000, 100_000)
        ]
        print("en {:6.1f} {:6.1f}   ja {:6.1f} {:6.1f}  ".format(*times), repr(piece))


if __name__ == "__main__":
    main()
