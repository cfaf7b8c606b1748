"""Compare `rouge` with the Perl script ROUGE-1.5.5, figure by figure, as the script prints them.

python tests/benchmarks/rouge_proof.py           # fails on any difference
python tests/benchmarks/rouge_proof.py --store   # rewrites the outputs that the tests read
"""

import json
import random
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rouge_script import CORPORA, ENGLISH, NAMES, Script, read_cases

from sumlab.evaluation.rouge import rouge
from sumlab.evaluation.rouge.stemmer import stem

STORED = Path(__file__).parents[1] / "evaluation" / "rouge_perl_outputs.json"

# The resampling (-r) only serves the script's intervals, which are not compared.
EVERY_METRIC = "-a -c 95 -n 4 -w 1.2 -2 4 -u -r 20"
SETTINGS = {
    "-m -b 665": {"bytes": 665},
    "-m -l 100": {"words": 100},
    "-m": {},
    "-m -s": {"remove_stop_words": True},
    "-m -b 75": {"bytes": 75},
    "-l 10": {"words": 10, "stem": False},
}


def random_cases(count=500):
    """Make texts of few distinct words, which are full of ties, repeats and odd spacing."""
    rng = random.Random(0)
    words = ["cat", "Cats", "dog", "ran", "went", "go", "the", "café", "x-ray", "—", "3.5"]
    spaces = [" "] * 12 + ["  ", "\t", "\u00a0", "\n", "\n", "\n ", " \n", "\n\n", "\n \n"]

    def text(shortest):
        vocabulary = rng.sample(words, rng.randint(2, len(words)))
        length = rng.randint(shortest, 50)
        return "".join(rng.choice(vocabulary) + rng.choice(spaces) for _ in range(length))

    # The script divides by zero on a reference with no word left, so each opens with one.
    return [(text(0), ["dog " + text(1) for _ in range(rng.randint(1, 3))]) for _ in range(count)]


def vocabulary(script):
    """Return the corpora's words, the irregular forms, and made-up words with stacked suffixes."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(CORPORA.glob("*.jsonl"))]
    words = set(re.findall("[a-z0-9]+", " ".join([*texts, script.irregular]).lower()))
    rng = random.Random(0)
    real = sorted(words)
    for _ in range(300_000):
        start = "".join(rng.choices("aeiouyybllstwz1", k=rng.randint(0, 5)))
        endings = [word[-rng.randint(1, 7) :] for word in rng.sample(real, rng.randint(1, 3))]
        words.add(start + "".join(endings))
    return sorted(words)


def count_differences(script, cases, options):
    printed, _ = script.score(cases, f"{EVERY_METRIC} {options}")
    differences = 0
    for case, theirs in zip(cases, printed, strict=True):
        scores = rouge(*case, split="lines", **SETTINGS[options])
        for metric in NAMES.values():
            ours = " ".join(f"{figure:.5f}" for figure in scores[metric])
            if ours != theirs[metric]:
                differences += 1
                print(f"{metric}: {ours}, but the script has {theirs[metric]}, for {case!r:.300}")
    return differences


def prove(script):
    words = vocabulary(script)
    pairs = zip(words, script.stems(words), strict=True)
    wrong = [(word, theirs) for word, theirs in pairs if stem(word) != theirs]
    print(f"stems: {len(wrong)} of {len(words):,} differ", *wrong[:20])
    total = len(wrong)
    inputs = {name: read_cases(name) for name in ENGLISH}
    inputs |= {f"{name}, unsplit": read_cases(name, references_as_stored=True) for name in ENGLISH}
    for name, cases in {"random": random_cases(), **inputs}.items():
        for options in SETTINGS:
            differences = count_differences(script, cases, options)
            scores = len(cases) * len(NAMES)
            print(f"{name:<18} {options:<10} {differences} of {scores:,} scores differ", flush=True)
            total += differences
    return total


def store(script):
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    cases = [(case["candidate"], case["references"]) for case in stored["cases"].values()]
    stored["settings"] = SETTINGS
    for options in SETTINGS:
        printed, _ = script.score(cases, f"{EVERY_METRIC} {options}")
        for case, figures in zip(stored["cases"].values(), printed, strict=True):
            case.setdefault("printed", {})[options] = figures
    stored["stems"] = dict(zip(stored["stems"], script.stems(stored["stems"]), strict=True))
    STORED.write_text(json.dumps(stored, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        run = store if "--store" in sys.argv else prove
        sys.exit(1 if run(Script(folder)) else 0)
