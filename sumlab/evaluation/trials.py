"""Scoring many methods or settings in one experiment, with progress, on several cores."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from tqdm.auto import tqdm

from sumlab.corpus.corpus import Corpus
from sumlab.evaluation.experiment import Experiment, Fold
from sumlab.evaluation.measures import Row
from sumlab.methods.base import Method


class Trial(NamedTuple):
    """A method to score, the values that name it in a table, and a cap on its training topics."""

    key: dict[str, Any]
    method: Method
    train_size: int | None = None


Outcome = pd.DataFrame | Exception


def run_trials(
    experiment: Experiment, trials: Sequence[Trial], n_jobs: int | None
) -> list[Outcome]:
    """Return each trial's scores, or the error that stopped it. If all fail, raise the first."""
    jobs = [
        (part_number if trial.method.is_supervised else -1, number, part)
        for number, trial in enumerate(trials)
        for part_number, part in enumerate(experiment.parts(trial.method))
    ]
    # Jobs on one fold share its features, and jobs of one trial its embedding: keep each together.
    jobs.sort(key=lambda job: job[:2])
    # The solvers release the GIL, and threads share those caches and the analysis of the text.
    parallel = Parallel(n_jobs, prefer="threads", return_as="generator")
    results = parallel(delayed(_run)(experiment, trials[number], part) for _, number, part in jobs)
    rows: list[list[Row]] = [[] for _ in trials]
    errors: dict[int, Exception] = {}
    with tqdm(results, "Scoring", len(jobs), leave=False, delay=1, disable=None) as progress:
        for result, (_, number, _) in zip(progress, jobs, strict=True):
            if isinstance(result, Exception):
                errors.setdefault(number, result)
            else:
                rows[number] += result
    if len(errors) == len(trials):
        raise errors[0]
    metrics = experiment.measure.metrics
    return [errors[n] if n in errors else tabulate(rows[n], metrics) for n in range(len(trials))]


def tabulate(rows: list[Row] | pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    """One row for each topic or document, in corpus order: the mean, if several folds test it."""
    scores = pd.DataFrame(rows)
    keys = [column for column in ("place", "topic", "document") if column in scores]
    if scores.duplicated(keys).any():
        how = dict.fromkeys(metrics, "mean") | {"status": "max"}
        scores = scores.groupby(keys, as_index=False, sort=False).agg(how)
    return scores.sort_values("place", kind="stable").set_index("place")


def _run(experiment: Experiment, trial: Trial, part: Fold) -> list[Row] | Exception:
    try:
        train = part.train if trial.train_size is None else _sample(part.train, trial, experiment)
        return experiment.score(experiment.fit(trial.method, train), part.test)
    except Exception as error:  # One failed setting must not lose the others.
        return error


def _sample(train: Corpus, trial: Trial, experiment: Experiment) -> Corpus:
    """The same shuffle for every size, so that each training set holds the smaller ones."""
    shuffled = np.random.default_rng(experiment.seed).permutation(len(train))
    return train[np.sort(shuffled[: trial.train_size])]
