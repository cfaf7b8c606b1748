from collections import Counter
from itertools import pairwise

import pytest
from brute_force import choices, numbers_of

import sumlab as sl

TEXTS = [
    "Rain fell on the town.",
    "The river rose.",
    "The river rose over the town wall.",
    "Shops shut.",
    "The wall held.",
    "Rain fell, rain fell.",
    "Nobody was hurt.",
]
REFERENCES = ["Rain fell and the river rose but the wall held.", "The river rose. Nobody was hurt."]


def recall(texts):
    """ROUGE-1 plus ROUGE-2, pooled over the references, without bigrams across sentences."""

    def words(text):
        return text.lower().replace(".", "").replace(",", "").split()

    total = 0
    for grams in (list, pairwise):
        held = Counter(gram for text in texts for gram in grams(words(text)))
        wanted = [Counter(grams(words(reference))) for reference in REFERENCES]
        total += sum((held & want).total() for want in wanted) / sum(w.total() for w in wanted)
    return total


@pytest.mark.parametrize("solver", ["auto", "exact", "search"])
@pytest.mark.parametrize(("unit", "limit"), [("words", 9), ("bytes", 60), ("sentences", 2)])
def test_the_oracle_equals_brute_force(solver, unit, limit):
    topic = sl.Topic(sl.Document.from_sentences(TEXTS), REFERENCES)
    summary = sl.summarize(topic, sl.Oracle(stem=False, solver=solver), **{unit: limit})
    best = max(recall([TEXTS[n] for n in chosen]) for chosen in choices(TEXTS, unit, limit))
    assert recall([TEXTS[n] for n in numbers_of(summary)]) == pytest.approx(best)


@pytest.mark.parametrize("name", ["news-ja", "clusters-en"])
def test_its_labels_train_an_svm_and_leave_the_corpus_alone(name):
    corpus = sl.datasets.load_sample(name)[:2]
    labelled = sl.oracle(corpus, ratio=0.3)
    assert labelled.label_sets == (*corpus.label_sets, "oracle")
    for topic in labelled:
        marked = sum(len(document.extracts["oracle"]) for document in topic.documents)
        assert marked == round(0.3 * len(topic.sentences))
    assert sl.SVM().fit(labelled, labels="oracle").labels_ == "oracle"


def test_the_ceiling_is_above_every_method_and_takes_no_part_in_tests():
    papers = sl.datasets.load_aclsum()[:4]
    result = sl.compare(
        {"lead": sl.Lead(), "default": sl.Coverage()}, papers, words=60, ceiling=True
    )
    sums = result.scores.assign(both=lambda table: table["rouge1"] + table["rouge2"])
    assert set(sums.loc[sums.groupby("topic")["both"].idxmax(), "method"]) == {"oracle"}
    assert "oracle" not in {*result.tests["first"], *result.tests["second"]}


def test_without_references_it_says_so():
    with pytest.raises(ValueError, match="No topic has a reference"):
        sl.oracle(["One. Two."])
