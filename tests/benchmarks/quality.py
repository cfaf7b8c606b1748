"""ROUGE recall of the default method beside Lead and sumy's best method, under equal budgets.

Run as ``python tests/benchmarks/quality.py [MULTI_NEWS]``. Needs the corpora in ``../shared/data``
and ``pip install sumy``. MULTI_NEWS is a folder with ``dev.json`` and ``test.json``.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from sumy.models import dom
from sumy.summarizers import kl, lex_rank, lsa, luhn, reduction, sum_basic, text_rank

import sumlab as sl
from sumlab.text import english, japanese
from sumlab.text.analysis import LANGUAGES

CORPORA = Path(__file__).parents[3] / "shared" / "data" / "corpora"
BUDGETS = {
    "gum": {"words": 60},
    "aclsum": {"words": 100},
    "opinosis": {"words": 30},
    "kyoto": {"chars": 200},
    "jados": {"chars": 150},
    "Multi-News": {"words": 200},
}
SUMY = {
    "KL": kl.KLSummarizer,
    "LexRank": lex_rank.LexRankSummarizer,
    "LSA": lsa.LsaSummarizer,
    "Luhn": luhn.LuhnSummarizer,
    "Reduction": reduction.ReductionSummarizer,
    "SumBasic": sum_basic.SumBasicSummarizer,
    "TextRank": text_rank.TextRankSummarizer,
}


class Tokenizer:
    """Gives sumy sumlab's words."""

    def __init__(self, language):
        self.language = language

    def to_words(self, sentence):
        if self.language == "en":
            return english.words(sentence)
        return [token.text for token in japanese.tokens(sentence) if token.role != "punctuation"]

    def stop_words(self, sentences):
        if self.language == "en":
            return english.STOP_WORDS
        tokens = [token for sentence in sentences for token in japanese.tokens(sentence)]
        return {t.text for t in tokens} - {t.text for t in tokens if t.is_content}


class Sumy(sl.Ranker):
    """A method of sumy's, with sumlab's sentences, stems, stop words and filling of the budget."""

    def __init__(self, name):
        self.name = name

    def decide(self, task):
        tokenizer = Tokenizer(task.topic.language)
        texts = [sentence.unwrapped for sentence in task.sentences]
        summarizer = SUMY[self.name](LANGUAGES[task.topic.language].term)
        summarizer.stop_words = tokenizer.stop_words(texts)
        paragraph = dom.Paragraph([dom.Sentence(text, tokenizer) for text in texts])
        values = np.zeros(len(task))

        def keep_ranking(ranked):
            values[[info.order for info in ranked]] = -np.arange(len(ranked))
            return []

        summarizer(dom.ObjectDocumentModel([paragraph]), keep_ranking)
        return values


def read_multi_news(path):
    records = map(json.loads, path.read_text("utf-8").splitlines())
    return [
        sl.Topic([document["rawDocumentText"] for document in r["documents"]], r["response"])
        for r in records
    ]


def halves(multi_news):
    """Yield each set's name, the topics that the defaults were tuned on, and the others."""
    for name in BUDGETS:
        if name != "Multi-News":
            corpus = sl.read_corpus(CORPORA / f"{name}.jsonl")
            yield name, list(corpus[::2]), list(corpus[1::2])
        elif multi_news:
            yield name, *(read_multi_news(multi_news / f"{part}.json") for part in ("dev", "test"))


def recalls(method, topics, budget):
    """Return ROUGE-1 and ROUGE-2, in percent, for each topic."""
    scores = (sl.rouge(sl.summarize(topic, method, **budget), topic) for topic in topics)
    return 100 * np.array([[score["rouge1"].recall, score["rouge2"].recall] for score in scores])


def pair(scores):
    return "{:.1f} / {:.1f}".format(*scores)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("multi_news", nargs="?", type=Path)
    parser.add_argument("--no-sumy", action="store_true", help="skip sumy, which takes minutes")
    arguments = parser.parse_args()
    for name, tuning, held_out in halves(arguments.multi_news):
        methods = {
            "default": sl.Coverage(),
            "Lead": sl.Lead(),
            "Gillick and Favre": sl.Coverage("gillick-favre"),
            "Takamura and Okumura": sl.Coverage("takamura-okumura"),
            **{f"sumy {key}": Sumy(key) for key in SUMY if not arguments.no_sumy},
        }
        print(f"\n{name:26}{'held out':>14}{'whole':>14}")
        for label, method in methods.items():
            scores = recalls(method, tuning + held_out, BUDGETS[name])
            held, whole = scores[len(tuning) :].mean(axis=0), scores.mean(axis=0)
            print(f"  {label:24}{pair(held):>14}{pair(whole):>14}", flush=True)
        fitted = recalls(sl.Coverage().fit(tuning[:9]), held_out, BUDGETS[name])
        print(f"  {'fitted on nine topics':24}{pair(fitted.mean(axis=0)):>14}")


if __name__ == "__main__":
    main()
