"""Times work with cold caches and loaded libraries, in a process of its own."""

import gc
import multiprocessing
import resource
import sys
import time
from pathlib import Path
from typing import NamedTuple

import highspy

import sumlab as sl

CORPORA = Path(__file__).parents[3] / "shared" / "data" / "corpora"


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # How far the work raised the process's peak memory.

    def __float__(self):
        return self.seconds

    def __str__(self):
        return f"{duration(self.seconds)}, +{self.megabytes:,.0f} MB"


def duration(seconds):
    return f"{seconds:.1f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def empty_caches():
    """Empty every bounded cache. The unbounded ones only hold word lists and loaded libraries."""
    for name, module in list(sys.modules.items()):
        for cached in vars(module).values() if name.startswith("sumlab.") else ():
            is_ours = getattr(cached, "__module__", None) == name and hasattr(cached, "cache_clear")
            if is_ours and (hasattr(cached, "cache") or cached.cache_info().maxsize):
                cached.cache_clear()


def timed(work, before=None):
    """Return the best of up to seven passes, or as many as start within three seconds.

    `before` runs ahead of each pass, untimed, and its result is handed to the work.
    """
    highspy.Highs.resetGlobalScheduler(True)  # A fork would wait for its threads for ever.
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(work, before, sender))
    process.start()
    sender.close()
    timing = receiver.recv()
    process.join()
    return timing


def in_turns(first, second, patience=60):
    """Time two works in turn, up to five times, and return the pair with the median ratio.

    A shared machine's speed drifts, so timings far apart do not compare. No round starts after
    `patience` seconds. A work is a function, or a pair of `timed`'s arguments.
    """
    works = [work if isinstance(work, tuple) else (work,) for work in (first, second)]
    rounds, deadline = [], time.perf_counter() + patience
    while len(rounds) < 5 and time.perf_counter() < deadline:
        rounds.append([timed(*work) for work in works])
    return median_round(rounds)


def median_round(rounds):
    """Of pairs of times, return the one with the median ratio."""
    return sorted(rounds, key=lambda pair: float(pair[1]) / float(pair[0]))[(len(rounds) - 1) // 2]


def _run(work, before, sender):
    gc.freeze()  # Or a collection would copy every page that the parent loaded.
    passes, at_rest, deadline = [], peak_megabytes(), time.perf_counter() + 3
    while len(passes) < 7 and time.perf_counter() < deadline:
        empty_caches()
        arguments = [before()] if before else []
        start = time.perf_counter()
        work(*arguments)
        passes.append(time.perf_counter() - start)
    sender.send(Timing(min(passes), peak_megabytes() - at_rest))


def load_libraries(language):
    """Use each library once, on text that no benchmark uses."""
    topic = sl.datasets.load_sample(f"clusters-{language}")[0]
    for method in (sl.Coverage(), sl.FractionalILP(sl.Doc2Vec(5)), sl.LexRank()):
        summary = sl.summarize(topic, method)
    sl.rouge(summary, topic)["rouge1"]
    sl.features(topic)
    summary.chart()


def articles(language, n_sentences):
    """Raw news text that no default was tuned on, repeated with a mark if there is too little."""
    names = ["onestop", "wikinews-en"] if language == "en" else ["wikinews-ja"]
    documents = [d for name in names for d in sl.read_corpus(CORPORA / f"{name}.jsonl").documents]
    texts, count = [], 0
    while count < n_sentences:
        turn, place = divmod(len(texts), len(documents))
        text = documents[place].text
        texts.append(text.replace(" the ", f" the v{turn} ") if turn else text)
        count += len(documents[place].sentences)
    return texts
