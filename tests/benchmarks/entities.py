"""Measure how well `entity_types` tells which types a sentence mentions.

python tests/benchmarks/entities.py          # Japanese
python tests/benchmarks/entities.py FOLDER   # English too

FOLDER is processed_annotated in the GitHub repository stanfordnlp/en-worldwide-newswire.
"""

import argparse
import json
import time
from pathlib import Path

from sklearn.metrics import precision_recall_fscore_support

from sumlab.text.analysis import tokens
from sumlab.text.entities import ENTITY_TYPES, entity_types

IREX = Path(__file__).parents[3] / "shared" / "data" / "corpora" / "irex-entities.jsonl"
MIN_SUPPORT = 20

# IREX counts facilities as locations, and products as artifacts.
NEWSWIRE_TYPES = {"facility": "location", "product": "artifact"}


def read_irex():
    """Yield each sentence with its article's number and its types."""
    for number, line in enumerate(IREX.read_text("utf-8").splitlines()):
        for document in json.loads(line)["documents"]:
            for sentence, entities in zip(document["sentences"], document["entities"], strict=True):
                yield number, sentence, {entity["type"].lower() for entity in entities}


def read_newswire(folder):
    """Yield the same from files with a token and its tags on each line."""
    for number, path in enumerate(sorted(folder.glob("*.tsv"))):
        for block in path.read_text("utf-8").strip().split("\n\n"):
            rows = [line.split("\t") for line in block.splitlines() if "\t" in line]
            labels = {row[1][2:].lower() for row in rows}
            sentence = " ".join(row[0] for row in rows)
            yield number, sentence, {NEWSWIRE_TYPES.get(label, label) for label in labels}


def scores(entity_type, gold, found):
    """Return precision, recall and F1 for the type's presence in a sentence."""
    marks = ([entity_type in types for types in column] for column in (gold, found))
    return precision_recall_fscore_support(*marks, average="binary", zero_division=0)[:3]


def report(title, examples, language, analyzer="nagisa"):
    numbers, sentences, gold = zip(*examples, strict=True)
    tagged = [tokens(sentence, language, analyzer) for sentence in sentences]
    start = time.perf_counter()
    found = [entity_types(row, language, analyzer) for row in tagged]
    microseconds = (time.perf_counter() - start) / len(found) * 1e6
    odd = [(g, f) for number, g, f in zip(numbers, gold, found, strict=True) if number % 2]

    print(f"\n{title}: {len(found)} sentences, {len(odd)} held out, {microseconds:.0f} µs each\n")
    print("| Type | Support, held out / all | Precision | Recall | F1 | F1, all |")
    print("|---|---|---|---|---|---|")
    for entity_type in ENTITY_TYPES:
        support = sum(entity_type in types for types, _ in odd)
        cells = ["too few", "", "", ""]
        if support >= MIN_SUPPORT:
            held_out = scores(entity_type, *zip(*odd, strict=True))
            cells = [f"{score:.2f}" for score in (*held_out, scores(entity_type, gold, found)[2])]
        whole = sum(entity_type in types for types in gold)
        print(f"| {entity_type} | {support} / {whole} | {' | '.join(cells)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    if folder and not any(folder.glob("*.tsv")):
        parser.error(f"{folder} holds no .tsv files; name the folder processed_annotated.")
    for name in ("nagisa", "ipadic"):
        report(f"Japanese, {name}", read_irex(), "ja", name)
    if folder:
        report("English", read_newswire(folder), "en")
