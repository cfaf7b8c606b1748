"""Each public call, its growth with the input, and the largest inputs' memory."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tables import table
from timing import CORPORA, articles, duration, in_turns, timed

import sumlab as sl

BUDGETS = {"en": {"words": 100}, "ja": {"chars": 200}}


def labelled(language):
    if language == "en":
        return sl.datasets.load_aclsum()[1::2], "union"
    return sl.read_corpus(CORPORA / "kyoto.jsonl")[1::2], "30%"


def methods(language):
    corpus, labels = labelled(language)
    named = {name: getattr(sl, name)() for name in ("Coverage", "Lead", "MMR", "McDonald")}
    named |= {"Similarity": sl.Similarity(), "LexRank": sl.LexRank()}
    named |= {"LexRank, continuous": sl.LexRank(None), "FractionalILP": sl.FractionalILP()}
    named |= {
        f"FractionalILP, {k.__name__}": sl.FractionalILP(k()) for k in (sl.Word2Vec, sl.Doc2Vec)
    }
    return named | {k.__name__: k().fit(corpus[:40], labels) for k in (sl.SVM, sl.DecisionTree)}


def growth():
    """`summarize` from raw text. Japanese is smaller, since nagisa takes nearly all its time."""
    sizes, columns = {"en": (1000, 10_000), "ja": (100, 1000)}, {}
    for language, (small, large) in sizes.items():
        for name, method in methods(language).items():
            summarize = partial(sl.summarize, method=method, **BUDGETS[language])
            works = (partial(summarize, articles(language, size)) for size in (small, large))
            first, second = in_turns(*works, patience=20)
            cells = [duration(first.seconds), second, f"{second.seconds / first.seconds:.1f}×"]
            columns.setdefault(name, []).extend(cells)
    header = [
        cell for name, (a, b) in sizes.items() for cell in (f"{name} {a:,}", f"{b:,}", "Growth")
    ]
    return table(["Method", *header], [[name, *cells] for name, cells in columns.items()])


def public_calls(corpus, labels, budget, folder):
    """Return each call by name, with any untimed work that it needs first."""
    texts, file = [document.text for document in corpus.documents], folder / "file"
    svm = partial(sl.SVM().fit, corpus, labels)
    summary = partial(sl.summarize, texts, **budget)
    options = {"corpus": corpus, "labels": labels}

    def extracts():
        return [sl.summarize(topic, sl.Lead(), ratio=0.3) for topic in corpus]

    return {
        "Document": (lambda: [sl.Document(text) for text in texts], None),
        "write_corpus": (partial(sl.write_corpus, corpus, file), None),
        "read_corpus": (lambda _: sl.read_corpus(file), partial(sl.write_corpus, corpus, file)),
        "features": (partial(sl.features, corpus), None),
        "SVM.fit": (svm, None),
        "DecisionTree.fit": (partial(sl.DecisionTree().fit, corpus, labels), None),
        "Coverage.fit": (partial(sl.Coverage().fit, corpus), None),
        "Word2Vec.fit": (partial(sl.Word2Vec().fit, corpus), None),
        "Doc2Vec.fit": (partial(sl.Doc2Vec().fit, corpus), None),
        "save and load": (lambda fitted: (sl.save(fitted, file), sl.load(file)), svm),
        "accuracy, of each": (lambda done: [sl.accuracy(s, labels) for s in done], extracts),
        "label, opened": (lambda: sl.label(corpus, suggest=False).close(), None),
        "oracle": (partial(sl.oracle, corpus), None),
        "compare, accuracy": (partial(sl.compare, [sl.SVM(), sl.Lead()], **options), None),
        "compare, ROUGE": (partial(sl.compare, [sl.Coverage(), sl.Lead()], corpus, **budget), None),
        "learning_curve": (partial(sl.learning_curve, sl.SVM(), **options), None),
        "ablation": (partial(sl.ablation, sl.SVM(), n_jobs=2, **options), None),
        "Summary.chart, shown": (lambda done: done.chart()._repr_mimebundle_(), summary),
        "Summary.explain": (lambda done: done.explain(done.sentences[0]), summary),
    }


def calls():
    header, columns = ["Call"], {}
    with TemporaryDirectory() as folder:
        for language in BUDGETS:
            corpus, labels = labelled(language)
            for size in (10, 100):
                header.append(f"{language}, {size} documents")
                listed = public_calls(corpus[:size], labels, BUDGETS[language], Path(folder))
                for name, (work, before) in listed.items():
                    columns.setdefault(f"`{name}`", []).append(timed(work, before))
    return table(header, [[name, *cells] for name, cells in columns.items()])


LARGEST = {
    "Default, 100,000 English sentences": (
        "texts = articles('en', 100_000)",
        "sl.summarize(texts, words=100)",
    ),
    "`SVM.fit`, all of ACLSum": (
        "papers = sl.datasets.load_aclsum()",
        "sl.SVM().fit(papers, 'union')",
    ),
    "`features`, 10,000 Japanese sentences": (
        "texts = articles('ja', 10_000)",
        "sl.features(texts)",
    ),
    "The same on one core": (
        "os.sched_setaffinity(0, {0}); texts = articles('ja', 10_000)",
        "sl.features(texts)",
    ),
}


def memory():
    """Each in a new process, so loading the libraries counts, in time and in memory."""
    rows = []
    for name, (setup, work) in LARGEST.items():
        # ru_maxrss would carry over this process's peak.
        script = (
            f"import os, time, sumlab as sl; from timing import articles; {setup}; "
            f"start = time.perf_counter(); {work}; print(time.perf_counter() - start); "
            "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        )
        printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent)
        seconds, kilobytes = map(float, printed.split())
        rows.append([name, duration(seconds), f"{kilobytes / 1024:,.0f} MB"])
    return table(["Work", "Time", "Peak memory"], rows)
