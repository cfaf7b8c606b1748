"""What holds for any text, and what holds on the real corpora."""

import json
import textwrap
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sumlab.text.document import Document
from sumlab.text.splitting import number_paragraphs, split_sentences, unwrap

PIECES = [
    *".!?…。．！？、「」（）()[]\"'“”#-•・",
    *" \t\u3000\n\r\f\x1c\u2028\u2029\ufeff\u200b\ufffc\xad\ud800",
    *["``", "''", "[3]", "1. ", "\n\n", "\r\n", ". ", "===", "U.S.", "Mr.", "The", "end", "a", "I"],
    *["雨が降った", "と", "０", "It rained on the whole coast. ", "そして長い一日が終わった。"],
]
AWKWARD_TEXT = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text()

SENTENCES = {
    "en": [
        "The ferry stopped running on Sunday.",
        "Gen. Ray Holt of the U.S. Army met Dr. J. K. Lee in New York on Sept. 3.",
        "``We are turning back,'' the well-known pilot told Radio Free Europe.",
        "She said, “Nobody argued about the price of bread.”",
        "Did fares really rise by 3.5 percent between March and April 1998?",
        "Island shops - all 12 of them - ran short of flour (and of salt).[4]",
    ],
    "ja": [
        "市長は「工事は続ける。中止はしない。」と述べた。",
        "議会は、予算の見直しを求めて強く反発した。",
        "実験の精度は０．９であり、従来の手法より高かった。",
        "寺（現存しない。跡地は公園）は1998年に調査された。",
        "来年の春までに新しい橋は完成するのだろうか？",
    ],
}
LANGUAGES = st.sampled_from(["en", "ja"])


@settings(max_examples=500)
@given(AWKWARD_TEXT, LANGUAGES, st.sampled_from(["auto", "lines"]))
def test_sentences_hold_every_character_once(text, language, split):
    spans = split_sentences(text, language, split)
    sentences = [text[start:end] for start, end, _ in spans]
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert all(end <= start for (_, end, _), (start, _, _) in pairwise(spans))
    assert "".join("".join(sentences).split()) == "".join(text.split())


@settings(max_examples=500)
@given(AWKWARD_TEXT, LANGUAGES)
def test_given_sentences_get_the_paragraphs_that_the_splitter_gives(text, language):
    spans = split_sentences(text, language)
    assert number_paragraphs(text, [(start, end) for start, end, _ in spans]) == spans


@st.composite
def articles(draw):
    language = draw(LANGUAGES)
    paragraph = st.lists(st.sampled_from(SENTENCES[language]), min_size=2, unique=True)
    return language, draw(st.lists(paragraph, min_size=2, max_size=4))


@settings(max_examples=300)
@given(
    articles(),
    st.integers(40, 100),
    st.sampled_from(["\n", "\r\n", "\r", " \n", "\r\r\n", "\u2028"]),
    st.booleans(),
)
def test_wraps_and_line_ends_change_nothing(article, columns, line_end, is_indented):
    language, paragraphs = article
    space, width, indent = (" ", columns, "   ") if language == "en" else ("", columns // 3, "　")
    wrapped = [
        textwrap.fill(space.join(paragraph), width, initial_indent=indent * is_indented)
        for paragraph in paragraphs
    ]
    # Where most lines happen to end with a sentence, nothing shows that they were wrapped.
    lines = "\n".join(wrapped).splitlines()[:-1]
    assume(sum(line[-1] in ".?”]。？" for line in lines) <= len(lines) / 2)
    text = ("\n" if is_indented else "\n\n").join(wrapped).replace("\n", line_end)
    assert [
        (paragraph, unwrap(text[start:end], language))
        for start, end, paragraph in split_sentences(text, language)
    ] == [(number, sentence) for number, group in enumerate(paragraphs) for sentence in group]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("piece", [".", ". ", '"', "(", "「", "」", "[1]", " ", "\r", "a", "語"])
def test_a_run_of_100000_characters_is_held_whole(piece, language):
    text = f"語.{piece * (100_000 // len(piece))}語"
    spans = split_sentences(text, language)
    assert (spans[0][0], spans[-1][1]) == (0, len(text))
    assert len(spans) <= 2


@pytest.mark.parametrize(("name", "least"), [("gum", 0.978), ("kyoto", 0.992)])
def test_boundary_f1(shared_data, name, least):
    found, gold = set(), set()
    with (shared_data / "corpora" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        for number, line in enumerate(lines):
            (document,) = json.loads(line)["documents"]
            text, sentences = document["text"], document["sentences"]
            found |= {(number, one.end) for one in Document(text).sentences}
            gold |= {(number, one.end) for one in Document(text, sentences=sentences).sentences}
    assert 2 * len(found & gold) / (len(found) + len(gold)) >= least
