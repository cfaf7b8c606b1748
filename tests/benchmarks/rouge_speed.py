"""Time `rouge` beside rouge-score and the Perl script: python tests/benchmarks/rouge_speed.py

Needs `pip install rouge-score`, and what rouge_script.py needs. Each figure is the best of five
passes over a corpus, and sumlab's caches are emptied before each pass. Word lists stay loaded.
"""

import gc
import time
import tracemalloc
from functools import partial
from tempfile import TemporaryDirectory

from rouge_score.rouge_scorer import RougeScorer
from rouge_script import ENGLISH, Script, read_cases

from sumlab.evaluation.rouge import METRICS, rouge, scoring, stemmer

COMMON = ["rouge1", "rouge2", "rougeLsum"]
PAPER = ["rouge1", "rouge2", "rouge3", "rouge4", "rougeLsum", "rougeW"]
PAPER_OPTIONS = "-a -c 95 -b 665 -m -n 4 -w 1.2"
PASSES = 5


def empty_caches():
    for cached in [scoring._reference, stemmer.stem]:
        cached.cache_clear()


def seconds(score, cases):
    """Time one pass with cold caches."""
    empty_caches()
    gc.collect()  # Or a pass may pay for the garbage of the peer's.
    start = time.perf_counter()
    for case in cases:
        score(*case)
    return time.perf_counter() - start


def beside_peers(script, name):
    cases = read_cases(name)
    peer = RougeScorer(COMMON, use_stemmer=True)
    common = partial(seconds, partial(rouge, metrics=COMMON), cases)
    paper = partial(seconds, partial(rouge, metrics=PAPER, bytes=665), cases)
    for label, ours, theirs in [
        ("rouge-score", common, lambda: seconds(lambda c, r: peer.score_multi(r, c), cases)),
        ("Perl", paper, lambda: script.score(cases, PAPER_OPTIONS)[1]),
        ("Perl, -r 20", paper, lambda: script.score(cases, f"{PAPER_OPTIONS} -r 20")[1]),
    ]:
        own, other = map(min, zip(*[(ours(), theirs()) for _ in range(PASSES)], strict=True))
        print(f"{name:<9} {label:<12} {other:6.2f} s, sumlab {own:.3f} s: {other / own:.0f}×")


def long_texts():
    """Show how each metric grows, on two different texts of equal length."""
    texts = [candidate for candidate, _ in read_cases("aclsum")]
    case = ("".join(texts[::2]), "".join(texts[1::2]))
    for metric in METRICS:
        cells = []
        for words in [1_000, 10_000]:
            score = partial(rouge, metrics=metric, words=words)
            elapsed = seconds(score, [case])
            tracemalloc.start()
            seconds(score, [case])
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            cells.append(f"{words:,} words {elapsed:6.3f} s {peak / 1e6:4.1f} MB")
        print(f"{metric:<10}", *cells, sep="   ")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        script = Script(folder)
        for name in ENGLISH:
            beside_peers(script, name)
    long_texts()
