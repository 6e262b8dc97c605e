"""Blind strategies, on the parts that once fell to them. `benchmarks/guessing.py` tries all parts."""

import pytest

from benchmarks.guessing import Seen, asking, edges, findings

# What a sample of this size may stray from the share that the benchmark measures.
NOISE = 0.04


def test_a_strategy_that_works_is_found():
    texts = ["가", "나다", "나다라", "나다라마바사"]
    longest = edges([Seen(texts, [], [], 3)] * 40)
    assert longest["longest"] == longest["commonest answer"] == longest["hearsay"] == 0.75
    assert longest["shortest"] == longest["middle"] == -0.25
    assert edges([Seen(texts, [1, 2, 4, 9], [], 2)] * 4)["most alike"] == 0.75
    bends = [[(0, 0), (x, 1 - x), (1, 1)] for x in (0.1, 0.2, 0.3, 0.8)]
    assert edges([Seen(texts, [], bends, 1)] * 4)["above and central"] == 0.75


@pytest.mark.parametrize(
    ("kind", "parts", "choices"),
    [
        ("roc", ["shape"], 4),
        ("paradox", ["comparison"], 5),
        ("identify", ["case1", "case2", "cost"], 5),
        ("metric_choice", ["case1"], 4),
        ("hypothesis", ["error", "cell", "metric"], 5),
        ("names", ["synonym", "not_synonym", "complement"], 4),
        ("iou", ["verdict"], 4),
        ("f_score", ["best"], 5),
        ("cost", ["best"], 4),
        ("bleu", ["bp"], 5),
        ("roc_compare", ["best_tpr"], 5),
        ("roc", ["best_tpr"], 4),
        ("threshold", ["fn", "fp", "case"], 0),
        ("ner", ["strict_tp", "strict_recall"], 0),
        ("detection", ["fp", "fn"], 0),
    ],
)
def test_guessing_does_not_pay(kind, parts, choices):
    assert [one for one in findings(asking(kind, parts, choices), 300) if one.excess > NOISE] == []
