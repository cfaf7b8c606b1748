"""ROUGE against stored outputs of the Perl script ROUGE-1.5.5."""

import json
from pathlib import Path

import pytest

from sumlab.evaluation.rouge import rouge
from sumlab.evaluation.rouge.stemmer import stem

STORED = json.loads(Path(__file__).with_name("rouge_perl_outputs.json").read_bytes())


@pytest.mark.parametrize("options", STORED["settings"])
@pytest.mark.parametrize("name", STORED["cases"])
def test_figures_are_those_that_the_script_prints(name, options):
    case = STORED["cases"][name]
    printed = case["printed"][options]
    scores = rouge(case["candidate"], case["references"], **STORED["settings"][options])
    assert len(printed) == 7
    assert {metric: " ".join(f"{x:.5f}" for x in scores[metric]) for metric in printed} == printed


def test_stems_are_the_scripts():
    assert {word: stem(word) for word in STORED["stems"]} == STORED["stems"]
