import re
import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumlab.text.analysis import tokens
from sumlab.text.entities import ENTITY_TYPES, english, entity_types, japanese
from sumlab.text.entities.grammar import read_word_lists

PATHS = [("en", "nagisa"), ("ja", "nagisa"), ("ja", "ipadic")]


def found(sentence, language, analyzer="nagisa"):
    return entity_types(tokens(sentence, language, analyzer), language, analyzer)


@pytest.mark.parametrize(
    ("sentence", "types"),
    [
        ("She joined Halvard Shipping Ltd.", "organization"),
        ("He teaches at the University of Tromso.", "organization"),
        ("It was in the New York Times.", "organization"),
        ("They thanked Dr. Brown.", "person"),
        ("We read Okafor’s reply.", "person"),
        ("It rained in Sri Lanka.", "location"),
        ("Japan's exports fell.", "location"),
        ("New Zealand's exports fell.", "location"),
        ("Prices rose across the U.S. again.", "location"),
        ("They sailed up the Tana River.", "location"),
        ("It breaks the Clean Air Act.", "artifact"),
        ("It opened on 3 May.", "date"),
        ("It closed two years ago.", "date"),
        ("We met at 3:30 p.m.", "time"),
        ("We met at 9am.", "time"),
        ("It cost $2000.", "money"),
        ("It cost 5 million euros.", "money"),
        ("Sales rose 3.5%.", "percent"),
        ("Sales rose ten per cent.", "percent"),
        ("May we stay for three days?", ""),
        ("The ratio was 3:1.", ""),
        ("We follow Tan et al . ( 2019a ) .", "person date"),
        ("It is known ( Culotta and Sorensen , 2004 ) .", "person date"),
        ("We train on the ACE corpus .", "artifact"),
        ("Unsupervised Sentiment Analysis needs the CRF layer of Table 2 .", ""),
    ],
)
def test_english(sentence, types):
    assert found(sentence, "en") == set(types.split())


@pytest.mark.parametrize("analyzer", ["nagisa", "ipadic"])
@pytest.mark.parametrize(
    ("sentence", "types"),
    [
        ("京都大学が発表した。", "organization"),
        ("㈱ミナトが発表した。", "organization"),
        ("外務省が発表した。", "organization"),
        ("宮崎さんが話した。", "person"),
        ("メルケル首相が話した。", "person"),
        ("ジョン・スミスが話した。", "person"),
        ("ﾌﾗﾝｽで雨が降った。", "location"),
        ("八戸市で雨が降った。", "location"),
        ("『雪の朝』を読んだ。", "artifact"),
        ("下関条約を結んだ。", "artifact"),
        ("平成十二年に完成した。", "date"),
        ("３月５日に完成した。", "date"),
        ("江戸時代に完成した。", "date"),
        ("10時に始まる。", "time"),
        ("1万5,000円を払った。", "money"),
        ("３．５％増えた。", "percent"),
        ("三割増えた。", "percent"),
        ("3年間、毎回2時間かかった。", ""),
        ("フランス語を学ぶ。", ""),
        ("コンピューターを使う。", ""),
    ],
)
def test_japanese(sentence, types, analyzer):
    assert found(sentence, "ja", analyzer) == set(types.split())


def test_ipadic_adds_names_that_no_list_or_pattern_has():
    sentence = "夏目漱石は小樽へ行った。"
    assert found(sentence, "ja", "ipadic") == {"person", "location"}
    assert found(sentence, "ja", "nagisa") == set()


@pytest.mark.parametrize(("language", "analyzer"), PATHS)
@given(sentence=st.text())
def test_any_text_gives_known_types(language, analyzer, sentence):
    assert found(sentence, language, analyzer) <= set(ENTITY_TYPES)


@pytest.mark.parametrize(("language", "word"), [("en", "Analysis"), ("ja", "情報")])
def test_a_long_run_of_possible_name_parts_is_no_entity(language, word):
    assert entity_types(tokens(word, language) * 50_000, language, "nagisa") == set()


@pytest.mark.parametrize("module", [english, japanese])
def test_rules_have_bounded_repeats_which_keeps_the_time_linear(module):
    assert [rule for _, rule in module._RULES if re.search(r"[*+]|,}", rule)] == []


@pytest.mark.parametrize(("module", "language"), [(english, "en"), (japanese, "ja")])
def test_rules_and_word_lists_name_the_same_classes(module, language):
    used = {name for _, rule in module._RULES for name in re.findall("[a-z_]+", rule)}
    listed = {word_class for _, word_class in read_word_lists(f"entities_{language}.txt")}
    unlisted = {"en": {"name", "capitalized", "noun"}, "ja": {"person", "proper", "noun"}}
    assert used == listed | set(module._SHAPES) | unlisted[language]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_word_is_listed_once_and_in_the_form_of_tokens(language):
    counts = Counter(word for word, _ in read_word_lists(f"entities_{language}.txt"))
    assert [word for word, count in counts.items() if count > 1] == []
    assert [word for word in counts if not unicodedata.is_normalized("NFKC", word)] == []
