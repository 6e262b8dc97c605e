import re

import pytest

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
# Written out here, so that a synonym under the wrong metric in the catalogue fails.
NAMES = {
    "precision": "정밀도, 양성예측도, PPV, positive predictive value, precision",
    "recall": "재현율, 민감도, TPR, 참 양성률, sensitivity",
    "specificity": "특이도, TNR, 참 음성률, 진음성률, specificity",
    "fpr": "FPR, 거짓 양성률, 위양성률, 거짓 경보율, 가양성률, false positive rate",
    "fnr": "FNR, 거짓 음성률, 위음성률, 가음성률, miss rate, false negative rate",
    "npv": "음성예측도, NPV, 음성 예측값, negative predictive value",
    "accuracy": "정확도, 정분류율, accuracy",
    "error_rate": "오분류율, 오류율, error rate",
}


def meaning(text):
    word = re.sub(r"\(.*\)", "", text).strip()
    (name,) = (name for name, words in NAMES.items() if word in words.split(", "))
    return name


def value(text):
    return float(evaluate(re.search(r"\$(.+)\$", text)[1].lower(), COUNTS))


def only(part, holds):
    assert [option for option in part.options if holds(option.text)] == [chosen(part)]


def check(variant):
    formula, description, definition, synonym, odd, complement = variant.parts
    told = {cell.lower(): int(n) for cell, n in re.findall(r"(\w\w)[이가] (\d+)", formula.prompt)}
    values = scores(told) | {"error_rate": 1 - scores(told)["accuracy"]} if told else VALUES
    only(formula, lambda text: values[meaning(text)] == pytest.approx(value(formula.prompt)))
    defined = meaning(re.search("혼동행렬에서 (.+)[을를] 구하는", definition.prompt)[1])
    only(definition, lambda text: value(text) == pytest.approx(VALUES[defined]))
    renamed, other = (meaning(re.match(r"(.+?)[과와] 뜻이", p.prompt)[1]) for p in (synonym, odd))
    only(synonym, lambda text: meaning(text) == renamed)
    only(odd, lambda text: meaning(text) != other)
    rest = 1 - VALUES[meaning(re.search("(?:− |모델의 )(.+?)(?:’|[이가] 0)", complement.prompt)[1])]
    if numbers := re.findall(r"0\.\d+", complement.prompt):
        assert sum(map(float, numbers)) == pytest.approx(1)
    named = [option for option in complement.options if option.name]
    fitting = [one for one in named if VALUES[meaning(one.text)] == pytest.approx(rest)]
    assert (fitting or [complement.options[-1]]) == [chosen(complement)]
    assert fitting or chosen(complement).text == "이 중에는 없다"
    assert len({chosen(formula).name, chosen(description).name, defined}) == 3 and renamed != other
    assert chosen(description).name not in (renamed, other)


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


def test_an_easy_complement_keeps_to_the_rates():
    for variant in variants_of({"kind": "names", "ask": ["complement"], "difficulty": "easy"}, 20):
        (part,) = variant.parts
        assert not {"accuracy", "error_rate"} & {option.name for option in part.options}
        assert "정확도" not in part.prompt and len(part.options) == 4
