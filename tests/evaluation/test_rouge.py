import pickle
import subprocess
import sys
import unicodedata

import pytest

from sumlab.corpus.corpus import Topic
from sumlab.evaluation.rouge import METRICS, Score, rouge
from sumlab.text import japanese
from sumlab.text.document import Document

PERFECT = Score(1.0, 1.0, 1.0)
ZERO = Score(0.0, 0.0, 0.0)


def test_the_two_kinds_of_rouge_l_need_no_line_breaks():
    scores = rouge("Snow fell overnight. Trains ran late.", "Trains ran late. Snow fell overnight.")
    assert scores["rougeLsum"] == PERFECT
    assert scores["rougeL"] == Score(0.5, 0.5, 0.5)


def test_a_line_is_a_sentence_where_there_are_several_or_on_request():
    candidate, reference = "Snow fell. Trains ran.", "Trains ran. Snow fell."
    assert rouge(candidate + "\n", reference + "\n")["rougeLsum"].recall == 1
    assert rouge(candidate, reference, split="lines")["rougeLsum"].recall == 0.5
    assert rouge(candidate + "\nEnd.", reference + "\nEnd.")["rougeLsum"].recall == 0.6


def test_a_byte_limit_counts_spaces_between_sentences_but_not_line_ends():
    def recall(candidate):
        scores = rouge(candidate, "one two six", bytes=13, cut_references=False)
        return scores["rouge1"].recall, scores["rougeLsum"].recall

    assert recall("One. Two. Six.") == (1, 1)
    assert recall("One. Two.  Six.") == (2 / 3, 2 / 3)
    assert recall("One.\nTwo.\n\n  Six.") == (1, 1)


def test_documents_are_scored_on_their_unwrapped_sentences():
    document = Document("Snow fell\n  overnight. Trains\nran late.")
    lines = "Snow fell overnight.\nTrains ran late."
    reference = "Trains ran late as snow fell."
    assert rouge(document, reference, bytes=30) == rouge(lines, reference, bytes=30)
    assert rouge(reference, document) == rouge(reference, [lines])


def test_a_topic_stands_for_its_references():
    assert rouge("Snow fell.", Topic("Rain came.", "Snow fell."))["rouge2"] == PERFECT


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_change_nothing(line_end):
    clean = "Snow fell.\nTrains ran.\n"
    saved = "\ufeff" + clean.replace("\n", line_end)
    assert rouge(saved, "Trains ran, snow fell", bytes=20) == rouge(
        clean, "Trains ran, snow fell", bytes=20
    )


@pytest.mark.parametrize("limit", [{"words": 2}, {"chars": 7}, {"bytes": 7}])
def test_references_are_cut_unless_told_otherwise(limit):
    text = "one two six ten"
    assert rouge(text, text, **limit)["rouge1"] == PERFECT
    assert rouge(text, text, **limit, cut_references=False)["rouge1"][:2] == (0.5, 1)


def test_counts_are_pooled_over_references():
    assert rouge("a b", ["a b c d e f", "a x"])["rouge1"][:2] == (3 / 8, 3 / 4)


def test_f1_comes_from_rounded_recall_and_precision():
    assert rouge("a b c", "a b d")["rouge1"] == pytest.approx((2 / 3, 2 / 3, 0.66667), abs=1e-12)


def test_settings_are_not_confused_by_the_cache():
    texts = "the geese went", "a goose goes"
    assert rouge(*texts)["rouge1"].recall == 1 / 3
    assert rouge(*texts, stem=False)["rouge1"] == ZERO
    assert rouge("the cats", "a cat", remove_stop_words=True)["rouge1"] == PERFECT
    assert rouge("the cats", "a cat")["rouge1"].recall == 0.5
    assert rouge("the cats", "a cat", unit="char")["rouge1"].recall == 3 / 4


@pytest.mark.parametrize("candidate", ["", " \n", "…"])
@pytest.mark.parametrize("reference", ["Snow fell.", "雪が降った。"])
def test_a_candidate_without_words_scores_zero(candidate, reference):
    assert set(rouge(candidate, reference).values()) == {ZERO}


def test_a_reference_of_stop_words_alone_scores_zero():
    assert set(rouge("It is.", "It is.", remove_stop_words=True).values()) == {ZERO}


def test_japanese_is_scored_on_words():
    candidate = "バスが2台止まった。"
    assert rouge(candidate, candidate)["rouge1"] == PERFECT
    # バス が 2 台 止まっ た against 鳥 を 2 羽 見つけ た
    assert rouge(candidate, "鳥を2羽見つけた。")["rouge1"].recall == 2 / 6


def test_japanese_sentences_are_found():
    scores = rouge("雪が降る。電車は遅れる。", "電車は遅れる。雪が降る。")
    assert (scores["rougeL"].recall, scores["rougeLsum"].recall) == (0.5, 1)


@pytest.mark.parametrize("unit", ["word", "char"])
def test_japanese_width_and_case_do_not_matter(unit):
    assert rouge("ﾊﾞｽはＪＲが動かす。", "バスはjrが動かす", unit=unit)["rouge2"] == PERFECT


@pytest.mark.parametrize("unit", ["word", "char"])
def test_japanese_stop_words(unit):
    assert rouge("猫が魚を", "猫と魚", remove_stop_words=True, unit=unit)["rouge2"] == PERFECT


@pytest.mark.parametrize("size", [6, 7, 8])
def test_japanese_is_cut_between_characters(size):
    assert rouge("東京都庁", "東京", bytes=size, unit="char")["rouge1"] == PERFECT


@pytest.mark.parametrize("text", [unicodedata.normalize("NFD", "雪が"), "雪ｶﾞ"])
@pytest.mark.parametrize("limit", [{"bytes": 6}, {"chars": 2}])
def test_a_kana_is_not_cut_from_its_voicing_mark(text, limit):
    assert rouge(text, "雪", **limit, unit="char")["rouge1"] == PERFECT


def test_japanese_words_are_counted_as_by_a_budget():
    first = "雪が降り、風も吹いた。"
    size = japanese.count_words(first)
    assert rouge(first + "電車は遅れた。", first, words=size)["rouge1"] == PERFECT
    assert rouge(first + "電車は遅れた。", first, words=size + 1)["rouge1"].precision < 1


def test_a_japanese_word_limit_keeps_latin_words_apart():
    scores = rouge("これは big data の話だ。", "これは big data", words=4, cut_references=False)
    assert scores["rouge1"] == PERFECT


def test_the_result_is_a_mapping_of_the_chosen_metrics():
    scores = rouge("a b c", "a b d")
    assert tuple(scores) == METRICS
    assert pickle.loads(pickle.dumps(scores)) == dict(scores)
    assert rouge("a b c", "a b d", metrics="rouge2") == {"rouge2": Score(0.5, 0.5, 0.5)}
    assert repr(scores).splitlines()[2].split() == ["rouge2", "0.50000", "0.50000", "0.50000"]
    with pytest.raises(KeyError, match="rougeLsum"):
        scores["rouge-l"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"references": []}, "no references"),
        ({"references": ["Snow.", " "]}, "no English words"),
        ({"references": "Снег идёт."}, "no English words"),
        ({"references": "雪が降る。", "language": "en"}, "check the language"),
        ({"references": None}, "not NoneType"),
        ({"references": b"Snow."}, "not bytes"),
        ({"references": {"A": "Snow."}}, "not dict"),
        ({"candidate": ["Snow.", "Rain."]}, "line breaks"),
        ({"metrics": ["rouge1", "rouge5"]}, "rougeSU4"),
        ({"metrics": []}, "one or more"),
        ({"bytes": 665, "words": 100}, "one length limit"),
        ({"bytes": 0}, "whole number"),
        ({"words": 1.5}, "whole number"),
        ({"chars": True}, "whole number"),
        ({"unit": "chars"}, "'char'"),
        ({"split": "line"}, "'lines'"),
        ({"language": "fr"}, "'ja'"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        rouge(**{"candidate": "Snow.", "references": "Snow.", **arguments})


def test_english_and_characters_load_no_heavy_library():
    code = """
import sys
from sumlab.evaluation.rouge import rouge
dict(rouge("Snow fell. It melted.", "Snow falls."))
dict(rouge("\\u96ea", "\\u96ea", unit="char", bytes=9))
print(*{"nagisa", "numpy", "pandas", "scipy", "sklearn"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
