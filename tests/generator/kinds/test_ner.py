from fractions import Fraction

import pytest
from seqeval import metrics as spans
from seqeval.scheme import IOB2
from sklearn.metrics import precision_recall_fscore_support

from nekan.model.blocks import Tokens
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    refusal,
    wrong_values,
)

RATES = ("precision", "recall", "f1")
STRICT, TOKEN = ([f"{unit}_{rate}" for rate in RATES] for unit in ("strict", "token"))


@every_difficulty
def test_keys_agree_with_seqeval_and_scikit_learn(difficulty):
    for variant in variants_of(
        {"kind": "ner", "ask": STRICT + TOKEN, "difficulty": difficulty}, 15
    ):
        tags = [
            [[span.tag or "O" for span in block.rows[side][1]] for block in blocks(variant, Tokens)]
            for side in (0, 1)
        ]
        strict = [
            getattr(spans, f"{rate}_score")(*tags, mode="strict", scheme=IOB2) for rate in RATES
        ]
        truth, predicted = ([tag[2:] for sentence in side for tag in sentence] for side in tags)
        types = sorted({*truth, *predicted} - {""})
        token = precision_recall_fscore_support(truth, predicted, labels=types, average="micro")
        assert list(floats(variant).values()) == pytest.approx([*strict, *token[:3]])
        assert "ner-partial" in wrong_values(variant, "strict_recall")


def test_the_examples_in_seqevals_readme():
    given = {
        "truth": ["O O O B-MISC I-MISC I-MISC O", "B-PER I-PER O"],
        "predicted": [
            ["O", "O", "B-MISC", "I-MISC", "I-MISC", "I-MISC", "O"],
            ["B-PER", "I-PER", "O"],
        ],
    }
    assert keys(fixed("ner", STRICT, given)) == [Fraction(1, 2)] * 3
    headless = {"truth": ["B-NP", "I-NP", "O"], "predicted": "I-NP I-NP O"}
    assert keys(fixed("ner", [*STRICT, "token_f1"], headless)) == [None, 0, 0, 1]


def test_tags_that_do_not_fit_are_refused():
    assert "개수" in refusal("ner", {"truth": "O O", "predicted": "O"})
    assert "개수" in refusal("ner", {"tokens": "가", "truth": "O O", "predicted": "O O"})
    assert "B-유형" in refusal("ner", {"truth": "PER", "predicted": "O"})
