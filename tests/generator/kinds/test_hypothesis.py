import pytest

from nekan.generator.topics.significance import studies
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    chosen,
    grid,
    keys,
    marks,
    number,
    one,
    refusal,
    scores,
    verdicts,
)


@pytest.mark.parametrize("layout", ["standard", "medical"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learn(layout, difficulty):
    question = {"kind": "hypothesis", "ask": ["alpha", "beta", "power", "fdr"]}
    for variant in variants_of(question | {"layout": layout, "difficulty": difficulty}, 5):
        read = {
            ("거짓" in truth, "기각함" in decision): number(text)
            for (truth, decision), text in grid(variant).items()
        }
        rates = scores({name: read[pair] for name, pair in CELLS.items()})
        assert_keys(
            variant, rates | {"alpha": rates["fpr"], "beta": rates["fnr"], "power": rates["recall"]}
        )


def test_alpha_is_not_the_share_of_false_discoveries():
    """Colquhoun 2014: α = 5% and power 80% give 36% false discoveries."""
    given = {"tp": 80, "fn": 20, "fp": 45, "tn": 855}
    variant = one({"kind": "hypothesis", "given": given, "ask": ["alpha", "power", "fdr"]})
    assert list(keys(variant).values()) == list(map(number, ["5%", "80%", "36%"]))
    assert verdicts(variant, "α = 0.05", "검정력 80%", "FDR = 36%") == ["correct"] * 3
    assert "alpha-as-fdr" in marks(variant, "0.36", "", "")[0].misconceptions


def test_the_words_translate_both_ways():
    by_title = {study.title: study for study in studies().values()}
    for variant in variants_of({"kind": "hypothesis", "ask": ["error", "cell", "metric"]}, 60):
        study, (error, cell, metric) = by_title[variant.title], variant.parts
        outcome = {
            (True, True): "제1종",
            (False, False): "제2종",
            (True, False): "거짓인",
            (False, True): "참인",
        }
        assert chosen(error).text.startswith(
            outcome[study.rejected in error.prompt, study.h0_true in error.prompt]
        )
        cells = {"제1종": "FP", "제2종": "FN", "검정력": "TP", "1 − α": "TN"}
        assert [chosen(cell).text[:2]] == [cells[word] for word in cells if word in cell.prompt]
        rates = {"(α)": "FPR", "(β)": "FNR", "검정력": "재현율", "1 − α": "특이도"}
        (rate,) = (rates[word] for word in rates if word in metric.prompt)
        assert rate in chosen(metric).text
        assert "채택" not in repr(variant)


def test_an_unknown_story_is_refused():
    assert "drug" in refusal({"kind": "hypothesis", "scenario": "spam"})
