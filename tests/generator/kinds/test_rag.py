import re
from fractions import Fraction

import pytest
from sklearn import metrics

from nekan.generator.topics.text import replies
from nekan.model.blocks import Box, Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    prose,
    refusal,
    row,
    stated,
    wrong_values,
)

SOURCES = {fact.claim: fact.document for reply in replies().values() for fact in reply.facts}


@every_difficulty
def test_keys_agree_with_scikit_learn(difficulty):
    for variant in variants_of({"kind": "rag", "difficulty": difficulty}, 15):
        relevant = re.search(r"문서는 ([\d, ]+)번", prose(variant))[1].split(", ")
        top = row(variant, "문서 번호")[: int(stated("@#", variant.parts[0].prompt))]
        corpus = [str(n + 1) for n in range(int(stated("문서 #개", prose(variant))))]
        data = [id in relevant for id in corpus], [id in top for id in corpus]
        (document,) = blocks(variant, Box)[0].lines
        support = [
            cells[1] in SOURCES and SOURCES[cells[1]] in document
            for cells in blocks(variant, Table)[-1].rows
        ]
        expected = [
            metrics.precision_score(*data),
            metrics.recall_score(*data),
            sum(support) / len(support),
        ]
        assert list(floats(variant).values()) == pytest.approx(expected)
        assert ("rag-truth" in wrong_values(variant, "faithfulness")) == (difficulty != "easy")


def test_the_example_in_the_ragas_manual():
    assert keys(fixed("rag", ["faithfulness"], {"claims": [1, 0]})) == [Fraction(1, 2)]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"hits": [1, 0, 1, 1], "relevant": 8, "k": 3}, [Fraction(2, 3), Fraction(1, 4)]),
        ({"hits": [1, 0], "relevant": 1, "k": 5}, [Fraction(1, 5), 1]),
        ({"hits": [0, 0], "relevant": 0}, [0, None]),
    ],
)
def test_precision_divides_by_k_even_for_a_shorter_list(given, expected):
    assert keys(fixed("rag", ["precision_at_k", "recall_at_k"], given)) == expected


def test_missing_data_is_refused():
    assert "relevant" in refusal("rag", {"hits": [1, 1], "relevant": 1})
    assert "claims" in refusal("rag", {"hits": [1], "relevant": 1})
    assert "hits" in refusal("rag", {"claims": [1]})
