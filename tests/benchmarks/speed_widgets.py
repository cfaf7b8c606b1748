"""The explorer's controls, in the kernel and in a browser."""

import random
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from speed_calls import BUDGETS, labelled
from tables import table
from timing import duration, empty_caches, median_round

import sumlab as sl

FIRST_OPTION = object()
SVM_MOVES = [
    ("degree", 3),
    ("C", 0.01),
    ("degree", 2),
    ("document", 7),
    ("groups", sl.PAPER_GROUPS),
    ("labels", FIRST_OPTION),
]
ILP_MOVES = [
    ("normalize", False),
    ("embedding__dim", 800),
    ("limit", 150),
    ("min_fill", 0.7),
    ("form", "printed"),
    ("unit", FIRST_OPTION),
    ("embedding", FIRST_OPTION),
    ("method", FIRST_OPTION),
]


def resident_megabytes():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def moves(open_explorer, steps):
    """Time the first summary and each move, while the curve is still being scored behind them."""
    empty_caches()
    start = time.perf_counter()
    explorer = open_explorer()
    for name, value in [("first summary", None), *steps]:
        if value is not None:
            start = time.perf_counter()
            change = ("index", 0) if value is FIRST_OPTION else ("value", value)
            setattr(explorer.controls[name], *change)
        assert explorer.summary.sentences
        yield (
            name + f" = {value}" * isinstance(value, float | int),
            time.perf_counter() - start,
        )
    explorer.close()
    empty_caches()
    start = time.perf_counter()
    open_explorer().wait()
    yield "every curve", time.perf_counter() - start


def controls():
    header, columns = ["Control"], {}
    for language, budget in BUDGETS.items():
        corpus, labels = labelled(language)
        query = "query", corpus[7].sentences[0].text
        for size in (10, 40):
            header.append(f"{language}, {size} documents")
            for method, options, steps in [
                (sl.SVM(), {"labels": labels}, [*SVM_MOVES, query]),
                (sl.FractionalILP(sl.Doc2Vec()), budget, ILP_MOVES),
            ]:
                opener = partial(sl.explore, corpus[:size], method, **options)
                for name, seconds in moves(opener, steps):
                    columns.setdefault(f"{type(method).__name__}: {name}", []).append(
                        duration(seconds)
                    )
    return table(header, [[name, *cells] for name, cells in columns.items()]) + dragging()


def dragging():
    explorer, pick = sl.explore(labelled("en")[0][:30], sl.SVM()), random.Random(0)
    sizes = []
    for _ in range(4):
        for _ in range(500):
            control = explorer.controls[pick.choice(["degree", "C", "document"])]
            control.index = pick.randrange(len(control.options))
            assert explorer.summary.sentences
        sizes.append(f"{resident_megabytes():.0f}")
    explorer.close()
    return f"\nMB in use after each 500 random moves: {', '.join(sizes)}"


PEER = """
import altair as alt, ipywidgets, pandas as pd, sumlab as sl
from IPython.display import display
from sklearn.svm import SVC
papers = sl.datasets.load_aclsum()[:{size}]
rows = sl.features(papers).to_numpy()
important = [s.index in d.extracts["union"] for d in papers.documents for s in d.sentences]
shown, first = papers[0].sentences, len(rows) // 5

@ipywidgets.interact(degree=(1, 4), C=ipywidgets.SelectionSlider(options=[1e-3, 0.01, 0.1, 1]))
def draw(degree=2, C=1e-3):
    machine = SVC(kernel="poly", degree=degree, C=C, gamma=1, coef0=1, class_weight="balanced")
    scores = machine.fit(rows[first:], important[first:]).decision_function(rows[: len(shown)])
    table = pd.DataFrame(dict(at=range(len(shown)), score=scores, text=[s.text for s in shown]))
    spec = alt.Chart(table).mark_rect().encode(x="at:O", color="score", tooltip="text").to_dict()
    display({{"application/vnd.vegalite.v5+json": spec}}, raw=True)
"""
OURS = (
    "import sumlab as sl\nsl.explore(sl.datasets.load_aclsum()[:{size}], sl.SVM(), labels='union')"
)
OUR_MAP, THEIR_CHART = '[data-chart="map"] .mark-rect.role-mark', ".jp-RenderedVegaCommon5 canvas"

# Milliseconds from a key press until the picture is another, and has been painted.
STOPWATCH = """async ([handle, key, selector]) => {
  const picture = () => {
    const found = document.querySelector(selector);
    return found && (found.tagName === "CANVAS" ? found : found.innerHTML);
  };
  const [before, start] = [picture(), performance.now()];
  handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 30000) throw new Error("The picture did not change.");
  } while (!picture() || picture() === before);
  return performance.now() - start;
}"""
# Five new settings of degree and C, each with a map of its own, and then the same way back.
NEW = [(1, "ArrowRight"), (0, "ArrowLeft"), (1, "ArrowRight"), (0, "ArrowRight"), (0, "ArrowRight")]
BACK = [(slider, {"ArrowRight": "ArrowLeft"}.get(key, "ArrowRight")) for slider, key in NEW[::-1]]


def redraws(lab, code, selector):
    with lab.notebook(f"{uuid4()}.ipynb", [code]) as page:
        page.locator(selector).first.wait_for(state="attached")
        for keys in (NEW, BACK):
            times = []
            for slider, key in keys:
                page.wait_for_timeout(1000)
                handle = page.locator(".noUi-handle").nth(slider).element_handle()
                times.append(page.evaluate(STOPWATCH, [handle, key, selector]) / 1000)
            yield statistics.median(times)


def browser():
    sys.path.append(str(Path(__file__).parents[1]))
    from lab import running_lab

    rows = []
    with TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        for size in (30, 117):
            rounds = [
                zip(
                    list(redraws(lab, OURS.format(size=size), OUR_MAP)),
                    list(redraws(lab, PEER.format(size=size), THEIR_CHART)),
                    strict=True,
                )
                for _ in range(3)
            ]
            for kind, *pairs in zip(("new", "seen before"), *rounds, strict=True):
                own, other = median_round(pairs)
                cells = duration(own), duration(other), f"{other / own:.3g}×"
                rows.append([f"{size} papers, {kind}", *cells])
    return table(["Setting", "sumlab", "`interact` around `SVC`", "Faster by"], rows)
