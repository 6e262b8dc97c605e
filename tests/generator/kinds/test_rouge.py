from fractions import Fraction
from types import SimpleNamespace

import pytest
from rouge_score.rouge_scorer import RougeScorer

from tests.builders import variants_of
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    sentences,
    wrong_values,
)

# The scorer's own tokenizer drops Hangul.
SCORER = RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))
ASK = [f"rouge{n}_{rate}" for n in "12l" for rate in ("precision", "recall", "f1")]


def scored(candidate, reference):
    return [value for score in SCORER.score(reference, candidate).values() for value in score]


@every_difficulty
def test_keys_agree_with_rouge_score(difficulty):
    for variant in variants_of({"kind": "rouge", "ask": ASK, "difficulty": difficulty}, 20):
        printed = sentences(variant)
        assert list(floats(variant).values()) == pytest.approx(
            scored(printed["후보"], printed["참조"])
        )
        assert {"rouge-contiguous", "rouge-any-order"} <= wrong_values(
            variant, "rougel_recall"
        ).keys()


@pytest.mark.parametrize(
    ("candidate", "lcs"),
    [("police kill the gunman", 3), ("the gunman kill police", 2), ("the gunman police killed", 2)],
)
def test_the_examples_of_lin_2004(candidate, lcs):
    given = {"candidate": candidate, "reference": "police killed the gunman"}
    assert keys(fixed("rouge", ["lcs", "rougel_recall"], given)) == [lcs, Fraction(lcs, 4)]


@pytest.mark.parametrize(
    ("candidate", "reference"),
    [
        ("a b", "c d"),
        ("a a a b", "a b a"),
        ("{x} **y** $", "$ {x} **y**"),
        ("a b " * 50, "b a " * 50),
    ],
)
def test_given_sentences(candidate, reference):
    variant = fixed("rouge", ASK, {"candidate": candidate, "reference": reference})
    assert list(floats(variant).values()) == pytest.approx(scored(candidate, reference))


def test_one_word_has_no_bigram():
    variant = fixed(
        "rouge", ["rouge2_recall", "rouge2_precision"], {"candidate": "a", "reference": "a b"}
    )
    assert keys(variant) == [0, None]
