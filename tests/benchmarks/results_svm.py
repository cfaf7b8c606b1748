"""The first paper's tables 2 to 5."""

from pathlib import Path

from tables import table, verdicts

import sumlab as sl
from sumlab.evaluation.statistics import pairwise_tests

SHARED_KYOTO = Path(__file__).parents[3] / "shared" / "data" / "corpora" / "kyoto.jsonl"
GRID = {"degree": [1, 2, 3, 4], "C": [0.01, 0.1, 1]}
RIVALS = {"tree": sl.DecisionTree(groups=sl.PAPER_GROUPS), "lead": sl.Lead()}
HEADER = ["Corpus", "SVM", "Tree", "Lead"]

# Hirao, Maeda and Matsumoto's figures on TSC, by rate: SVM, C4.5 and Lead; for table 5, A and B.
PAPER = {
    2: [
        ("0.278 (d = 2)", 0.178, 0.284),
        ("0.430 (d = 1)", 0.350, 0.432),
        ("0.591 (d = 1)", 0.543, 0.586),
    ],
    3: [
        ("0.362 (d = 2)", 0.297, 0.284),
        ("0.475 (d = 1)", 0.387, 0.432),
        ("0.604 (d = 1)", 0.558, 0.586),
    ],
    4: [
        ("0.416 (d = 1)", 0.374, 0.372),
        ("0.509 (d = 1)", 0.416, 0.446),
        ("0.648 (d = 1)", 0.519, 0.588),
    ],
    5: [(0.464, 0.308), (0.546, 0.421), (0.769, 0.584)],
}


class Run:
    """The paper's SVM, with d and C chosen inside the training data, beside its rivals."""

    def __init__(self, corpus, labels, **options):
        options |= {"labels": labels, "n_jobs": 2}
        swept = sl.sweep(sl.SVM(groups=sl.PAPER_GROUPS), GRID, corpus, **options)
        nested, rivals = swept.nested_scores(cv=3), sl.compare(RIVALS, corpus, **options).scores
        scores = {"svm": nested["accuracy"].to_numpy()}
        scores |= {name: rivals["accuracy"][rivals["method"] == name].to_numpy() for name in RIVALS}
        self.scores = scores
        self.svm, self.tree, self.lead = (float(each.mean()) for each in scores.values())
        self.degrees = sorted({swept.settings[number]["degree"] for number in nested["setting"]})
        self.tukey = pairwise_tests("accuracy", scores, seed=0)["tukey_p"].tolist()

    def cells(self):
        return [f"{self.svm:.3f} (d = {', '.join(map(str, self.degrees))})", self.tree, self.lead]


def with_defaults(corpus, labels, tuned_on):
    methods = {"svm": sl.SVM(), "tree": sl.DecisionTree(), "lead": sl.Lead()}
    methods["paper"] = sl.SVM(groups=sl.PAPER_GROUPS)
    result = sl.compare(methods, corpus, labels=labels, n_jobs=2)
    others = result.scores[~result.scores["topic"].isin(tuned_on)]
    apart = others.groupby("method")["accuracy"].mean()
    return [f"{result.table.loc[name, 'accuracy']:.3f} ({apart[name]:.3f})" for name in methods]


def paper_rows(number):
    rates = ("10%", "30%", "50%")
    return [[f"*Paper, {rate}*", *row] for rate, row in zip(rates, PAPER[number], strict=True)]


def p_value(p):
    return f"{p:.3f}" if p >= 0.001 else "< 0.001"


def report():
    papers, kyoto = sl.datasets.load_aclsum(), sl.datasets.fetch_kyoto()
    # Without the larger Kyoto file that the defaults were chosen on, suspect every other article.
    tuning = sl.read_corpus(SHARED_KYOTO) if SHARED_KYOTO.exists() else kyoto
    tuned_on = {topic.id for topic in [*papers[::2], *tuning[::2]]}
    cases = {"ACLSum, union": (papers[:180], "union")}
    cases |= {f"Kyoto, {rate}": (kyoto, rate) for rate in kyoto.label_sets}

    defaults = [[name, *with_defaults(*case, tuned_on)] for name, case in cases.items()]
    small, large, folded, apart = {}, {}, {}, []
    for name, (corpus, labels) in cases.items():
        a, b, c = corpus[:30], corpus[30:60], corpus[60:]
        small[name], large[name] = Run(a, labels, test=b), Run([*a, *c], labels, test=b)
        on_both = Run(c, labels, test=[*a, *b]).scores["svm"]
        apart.append([name, on_both[:30].mean(), on_both[30:].mean()])
        folded[name] = Run(corpus, labels)

    def rows(runs):
        return [[name, *run.cells()] for name, run in runs.items()]

    tukey = [[name, *map(p_value, run.tukey)] for name, run in folded.items()]
    runs, dense = folded.values(), [run for name, run in folded.items() if "10%" not in name]
    findings = {
        "Degree 1 is best (every fold chooses it)": [run.degrees == [1] for run in runs],
        "With 30 articles the SVM only matches Lead (within 0.02)": [
            run.svm - run.lead < 0.02 for run in small.values()
        ],
        "With 150 it is ahead of Lead": [run.svm > run.lead for run in large.values()],
        "150 articles teach more than 30": [large[name].svm > small[name].svm for name in cases],
        "Tukey's test finds no difference at 10%": [min(folded["Kyoto, 10%"].tukey) >= 0.05],
        "At higher rates the SVM beats Lead (p < 0.01)": [
            run.svm > run.lead and run.tukey[1] < 0.01 for run in dense
        ],
        "At higher rates the SVM beats the tree (p < 0.01)": [
            run.svm > run.tree and run.tukey[0] < 0.01 for run in dense
        ],
        "The tree and Lead do not differ": [run.tukey[2] >= 0.05 for run in runs],
        "One model scores two test sets far apart (by over 0.1)": [
            abs(first - second) > 0.1 for _, first, second in apart
        ],
    }
    return f"""## SVM sentence extraction

Accuracy on the first 180 papers of ACLSum, whose labels are its annotators', and on the 180 Kyoto
articles, whose labels are automatic.

### With default settings

`sl.compare(methods, corpus, labels=...)`, over five folds. The defaults were chosen on every second
document, so the mean over the others stands in brackets.

{table([*HEADER, "SVM, the paper's features only"], defaults)}
### The paper's experiments

These use only the paper's features, and choose d (1–4) and C (0.01, 0.1, 1) by three folds
inside the training data. Sets A, B and C are documents 1–30, 31–60 and 61–180. The paper's tree is
C4.5.

**Table 2: train on A, test on B**

{table(HEADER, rows(small) + paper_rows(2))}
**Table 3: train on A and C, test on B**

{table(HEADER, rows(large) + paper_rows(3))}
**Table 4: five-fold cross-validation, and Tukey's p**

{table(HEADER, rows(folded) + paper_rows(4))}
{table(["Corpus", "SVM and tree", "SVM and Lead", "Tree and Lead"], tukey)}
**Table 5: the SVM trained on C**

{table(["Corpus", "On A", "On B"], apart + paper_rows(5))}
{verdicts(findings)}"""
