import re

import pytest

from nekan.grader.vocabulary import TERMS
from nekan.model.formulas import evaluate
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    chosen,
    one,
    scores,
    verdicts,
)

COUNTS = {"tp": 31, "fn": 7, "fp": 13, "tn": 59}
VALUES = scores(COUNTS) | {"error_rate": 1 - scores(COUNTS)["accuracy"]}
ASK = ["formula", "description", "definition", "synonym", "not_synonym", "complement"]


def meaning(text):
    """By the grader's vocabulary, which is written apart from this kind's."""
    word = re.sub(r"\(.*\)| ", "", text).lower()
    return {term.lower().replace("_", ""): name for term, name in TERMS.items()}[word]


def value(text):
    return float(evaluate(re.search(r"\$(.+)\$", text)[1].lower(), COUNTS))


def only(part, holds):
    assert [option for option in part.options if holds(option.text)] == [chosen(part)]


def check(variant):
    formula, description, definition, synonym, odd, complement = variant.parts
    only(formula, lambda text: VALUES[meaning(text)] == pytest.approx(value(formula.prompt)))
    defined = meaning(definition.prompt.partition("의 식")[0])
    only(definition, lambda text: value(text) == pytest.approx(VALUES[defined]))
    renamed, other = (meaning(re.match(r"(.+?)[과와] 같은", p.prompt)[1]) for p in (synonym, odd))
    only(synonym, lambda text: meaning(text) == renamed)
    only(odd, lambda text: meaning(text) != other)
    rest = 1 - VALUES[meaning(re.search("− (.+)’", complement.prompt)[1])]
    only(complement, lambda text: VALUES[meaning(text)] == pytest.approx(rest))
    assert len({chosen(formula).name, chosen(description).name, defined}) == 3 and renamed != other


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_exactly_the_key_fits_each_prompt(difficulty):
    for variant in variants_of({"kind": "names", "ask": ASK, "difficulty": difficulty}, 60):
        check(variant)


def test_descriptions_name_the_right_metric():
    expected = {
        "스팸으로 분류된 메일 중 실제 스팸 메일": "PPV",
        "정상으로 분류된 메일 중 실제 정상 메일": "NPV",
        "실제 스팸 메일 중 스팸으로": "민감도",
        "실제 스팸 메일 중 정상으로": "FNR",
        "실제 정상 메일 중 정상으로": "TNR",
        "실제 정상 메일 중 스팸으로": "위양성률",
        "실제와 같은": "정분류율",
        "실제와 다른": "오류율",
    }
    for variant in variants_of({"kind": "names", "ask": ["description"], "scenario": "spam"}, 50):
        (name,) = (name for words, name in expected.items() if words in variant.parts[0].prompt)
        assert verdicts(variant, name) == ["correct"]


def test_four_choices_are_four():
    assert {
        len(part.options) for part in one({"kind": "names", "ask": ASK, "choices": 4}).parts
    } == {4}
