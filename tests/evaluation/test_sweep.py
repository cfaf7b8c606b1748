import os

import joblib
import numpy as np
import pandas as pd
import pytest

import sumlab as sl
from sumlab.vectors import training

PAPERS = sl.datasets.load_aclsum()[:10]
GRID = {"degree": [1, 2], "C": [0.001, 1]}


@pytest.fixture(scope="module")
def swept():
    return sl.sweep(sl.SVM(), GRID, PAPERS, labels="union", cv=3)


def test_each_cell_equals_a_comparison(swept):
    assert swept.table[["degree", "C"]].to_numpy().tolist() == [
        [1, 0.001],
        [1, 1],
        [2, 0.001],
        [2, 1],
    ]
    methods = [sl.SVM(degree, C) for degree in GRID["degree"] for C in GRID["C"]]
    expected = sl.compare(methods, PAPERS, labels="union", cv=3).table["accuracy"]
    assert swept.table["accuracy"].tolist() == expected.tolist()
    assert sl.SVM(**swept.best_params).get_params() == methods[expected.argmax()].get_params()


def test_nested_equals_a_loop_written_out(swept):
    scores, chosen = [], []
    for fold in swept.experiment.folds:
        chosen.append(sl.sweep(sl.SVM(), GRID, fold.train, labels="union", cv=3).best_params)
        result = sl.compare(sl.SVM(**chosen[-1]), fold.train, "union", test=PAPERS[fold.test])
        scores += result.scores["accuracy"].tolist()
    nested = swept.nested(cv=3)
    assert nested["chosen"] == chosen
    assert nested["accuracy"] == pytest.approx(np.mean(scores))


def test_a_nested_parameter_is_swept_and_chosen_on_other_topics():
    method = sl.FractionalILP(sl.Word2Vec(), form="printed")
    result = sl.sweep(method, {"embedding__dim": [2, 20]}, PAPERS[:4], words=50, cv=4)
    by_topic = result.scores.pivot(index="topic", columns="embedding__dim", values="rouge1")
    assert not by_topic[2].equals(by_topic[20])
    expected = [by_topic.loc[t, by_topic.drop(t).mean().idxmax()] for t in by_topic.index]
    assert result.nested()["rouge1"] == pytest.approx(np.mean(expected))


def test_a_failed_setting_is_reported_and_loses_no_other(swept):
    result = sl.sweep(sl.SVM(), {"C": [-1, 1]}, PAPERS, labels="union", cv=3)
    assert "C must be" in result.table["error"][0]
    assert result.table["accuracy"][1] == swept.table["accuracy"][3]
    assert result.best_params == {"C": 1}


def test_two_cores_give_equal_results(swept):
    result = sl.sweep(sl.SVM(), GRID, PAPERS, labels="union", cv=3, n_jobs=2)
    pd.testing.assert_frame_equal(result.scores, swept.scores)


def test_embeddings_trained_in_other_processes_give_equal_results(monkeypatch):
    from gensim.models import Doc2Vec

    method, grid = sl.FractionalILP(sl.Doc2Vec()), {"embedding__dim": [3, -1, 7]}
    monkeypatch.setattr(training, "_LEAST_FOR_A_PROCESS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(Doc2Vec, "train", None)  # Only another process can train now.
        apart = sl.sweep(method, grid, PAPERS[:3], words=50, n_jobs=2)
    training.doc2vec.cache_clear()
    alone = sl.sweep(method, grid, PAPERS[:3], words=50)
    assert apart.table["error"].notna().tolist() == [False, True, False]
    pd.testing.assert_frame_equal(apart.scores, alone.scores)


def test_dask_gives_equal_results(swept):
    from distributed import Client, LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        with joblib.parallel_config(backend="dask"):
            result = sl.sweep(sl.SVM(), GRID, PAPERS, labels="union", cv=3, n_jobs=2)
        has_fitted = client.run(lambda: (os.getpid(), "sklearn.svm" in os.sys.modules))
    assert os.getpid() not in dict(has_fitted.values())
    assert any(dict(has_fitted.values()).values())
    pd.testing.assert_frame_equal(result.scores, swept.scores)


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ({}, "a list"),
        ({"C": 1}, "a list"),
        ({"C": []}, "a list"),
        ({"cost": [1]}, "Invalid parameter"),
    ],
)
def test_a_bad_grid_names_its_cause(grid, message):
    with pytest.raises(ValueError, match=message):
        sl.sweep(sl.SVM(), grid, PAPERS, labels="union")


def test_a_learning_curve_trains_on_growing_sets_and_ends_at_the_comparison():
    class Counter(sl.SVM):
        def fit(self, corpus, labels=None):
            trained.append({topic.id for topic in corpus})
            return super().fit(corpus, labels)

    trained = []
    curve = sl.learning_curve({"svm": Counter()}, PAPERS, labels="union", cv=2, sizes=[2, 5])
    assert [len(topics) for topics in trained] == [2, 5, 2, 5]
    assert trained[0] < trained[1]
    whole = sl.compare({"svm": sl.SVM()}, PAPERS, labels="union", cv=2)
    assert curve.table["accuracy"].iloc[-1] == whole.table.loc["svm", "accuracy"]
    with pytest.raises(ValueError, match="only 5 training topics"):
        sl.learning_curve(sl.SVM(), PAPERS, labels="union", cv=2, sizes=[6])


def test_ablation_finds_the_group_that_the_labels_depend_on():
    def longest(document):
        return np.argsort([len(sentence.text) for sentence in document.sentences])[-5:]

    corpus = [document.with_extracts({"long": longest(document)}) for document in PAPERS.documents]
    result = sl.ablation(sl.SVM(1, 1, groups=["position", "length"]), corpus, labels="long")
    assert result.changes.loc["without length", "high"] < -0.4
    assert abs(result.changes.loc["without position", "change"]) < 0.1
