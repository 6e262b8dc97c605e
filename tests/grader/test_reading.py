import json
import unicodedata
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nekan.grader.answers.reading import read_answer
from nekan.grader.answers.vocabulary import CELLS, GRAMMAR, METRICS, TERMS
from nekan.grader.check_answer import check_answer
from nekan.model.errors import InputError
from nekan.model.steps import Step
from nekan.model.variants import Option, Part, Tolerance
from tests.grader.builders import marks, own_sheet, rates_sheet, verdicts

EXAMPLES = (Path(__file__).parent.parent / "data" / "typed-answers.jsonl").read_text("utf-8")

# (key, kind, part): {verdict: answers, set apart by |}
FAMILIES = {
    ("4/5", "ratio", "recall"): {
        "correct": "'=8/10|80퍼|0.8이에요|답) 0.8|답.0.8|재현율 0.8|재현율(TPR)은 약 80%입니다|Recall is 0.8|R=0.8"
        "|민감도 = 8/(8+2) = 0.8|0.8(재현율)|0.8 (=8/10)|4/5, 0.8|8/10*100|8/10*100=80|100*8/10=80%"
        "|(8/10)×100%|8/10 x 100 = 80(%)|전체 10명 중에서 8명|8명/10명|8e-1|8×10⁻¹|⁴⁄₅|~0.8|0.8입니다~"
        "|0.8인 것 같아요|1-20%|$\\frac{4}{5}$|0·8|8/10\n=0.8|8/10→0.8|801/1000|1-FNR=0.8|0.80 (반올림)",
        "wrong": "8/0|81/100|40/2|40/2=20|2.35|1.0|41/(41+10)|41/51=0.80|1-10/51|0.8=0.2|0.82/1",
        "unreadable": "정밀도=0.8|1-재현율=0.8|0.8(특이도)|0.8 또는|0.8 or 0.801|0.8 (0.2)|0.8 (0.81)|8/10=80"
        "|0.8명|8:10|1⅘|0.8~|0.8 이상|>0.8|0.8±0.1|0.7-0.9|70-90%|0. 8|08|2|0.8\n0.2|0.8이 아니다|not 0.8"
        "|nan|0x1|1_0|٠.٨|③|①0.8|2**1000|10^400|1e400|8/10=|66,7%|\u202e8.0|0.8\x00|\ud800|"
        + "(" * 100 + "0.8" + ")" * 100 + "|" + "√" * 200 + "1",
        "blank": "몰라요ㅠㅠ|잘 모르겠습니다|?|ㅡ|—|'-|\u2800|" + " " * 900,
    },
    ("24/35", "ratio", "f1"): {
        "correct": "F1:0.69|F₁ = 0.69|F1 0.69|2(0.8)(0.6)/(0.8+0.6)|2PR/(P+R)=0.69|2x0.8x0.6/1.4"
        "|2*80%*60%/(80%+60%)|2*80*60/(80+60)=68.6%|F1-score: 69%",
        "unreadable": "F10.69|P=0.69",
    },
    ("undefined", "ratio", "precision"): {
        "correct": "정의할 수 없다|정의되지 않습니다|계산 불가능|미정의|0/(0+0)|정의되지 않음(분모가 0)"
        "|분모가 0이므로 정의되지 않는다|정밀도는 정의되지 않음|0으로 나눌 수 없음",
        "wrong": "0|0/0=0",
        "unreadable": "정의됨|정의되지 않음 또는 0|정의되지 않는 것은 아님",
    },
    ("37", "count", "fp"): {
        "correct": "37.0|총 37명|FP는 37명이다|거짓 양성 37|50-13|50명 중 37명|FP(거짓 양성)=37|N-TN=37",
        "wrong": "37%|-37|0.37*1000",
        "unreadable": "FN=37|37-38|3,7|③⑦|3₇",
    },
    ("-1/5", "signed", "kappa"): {"correct": "카파 -0.2|κ=−0.2|'-0.2|-20%", "wrong": "0.2"},
    ("0.5", "ratio", "bleu"): {"correct": "√(1/2*1/2)|BLEU=sqrt(0.25)|0.25^(1/2)|exp(0)*0.5"},
    ("FP", "cell", None): {
        "correct": "F P|F.P.|False-Positive|type I error|Type 1|제Ⅰ종 오류|FP에 해당한다|1종 오류(FP)",
        "unreadable": "레|FP, FN|FP 또는|거짓|거짓 양성률|FP가 아니다|not FP|2|FPFN",
    },
    ("precision", "metric_name", None): {
        "correct": "양성예측률|정밀도입니다|1-FDR",
        "wrong": "정확도|평균 정밀도|1-정밀도",
        "unreadable": "정확도(precision)|TP/(TP+FP)|FP|정밀도와 재현율",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    "row", [json.loads(line) for line in EXAMPLES.rstrip().split("\n")], ids=lambda r: r["why"]
)
def test_example(row):
    assert (
        check_answer(row["typed"], row["key"], row["kind"], row["decimals"]).verdict
        == row["verdict"]
    )


@pytest.mark.parametrize("question", FAMILIES, ids=str)
def test_families(question):
    key, kind, part = question
    wanted = {
        typed: verdict for verdict, all in FAMILIES[question].items() for typed in all.split("|")
    }
    for form in ("NFC", "NFD"):
        got = {
            t: check_answer(unicodedata.normalize(form, t), key, kind, 2, part).verdict
            for t in wanted
        }
        assert got == wanted


def test_every_synonym_is_read_with_any_ending():
    for word, name in TERMS.items():
        if name in CELLS | METRICS:
            kind = "cell" if name in CELLS else "metric_name"
            for typed in (word, f"답은 {word.upper()} 입니다."):
                assert check_answer(typed, name, kind).verdict == "correct", typed


@pytest.mark.parametrize(
    ("typed", "likely"),
    [
        ("80", "80%"),
        ("66,7%", "66.7%"),
        ("0. 8", "0.8"),
        ("04월 05일", "4/5"),
        ("0.8 아님", ""),
        ("1, 0", ""),
    ],
)
def test_likely_reading(typed, likely):
    mark = check_answer(typed, "4/5")
    assert (mark.verdict, mark.points, mark.reading) == ("unreadable", None, likely)


@pytest.mark.parametrize("typed", ["80%", "0.6", "3/5", "80", "정확도 0.6", "0/0"])
def test_reading_does_not_depend_on_the_key(typed):
    sheets = [rates_sheet("precision"), rates_sheet("precision", "{tp: 8, fn: 1, fp: 2, tn: 8}")]
    first, second = (read_answer(typed, *next(sheet.numbered())[1:]) for sheet in sheets)
    assert first == second


def test_shown_reading():
    assert [check_answer(t, "1").reading for t in ("80%", "20/30", "8/10=0.8")] == [
        "0.8",
        "2/3",
        "0.8",
    ]


@pytest.mark.parametrize(
    ("unit", "key", "right", "not_right"),
    [
        ("만 원", "37", ["37", "37만 원", "370,000원", "30만+7만"], ["37원", "370000", "36만 1만"]),
        ("원", "125000000", ["1억 2천 500만 원", "₩125,000,000"], ["12500"]),
        ("%", "80", ["80", "80%", "80 퍼센트"], ["0.8"]),
        ("그루", "5", ["5그루입니다"], ["5리터"]),
    ],
)
def test_own_unit(unit, key, right, not_right):
    sheet = own_sheet([Step("x", key, "값", "number", unit)], ["x"])
    assert [typed for typed in right + not_right if verdicts(sheet, typed) == ["correct"]] == right


def test_labels_on_a_teachers_own_step():
    steps = [Step("other", "0.1", "이탈 비율"), Step("kept", "1 - other", "고객 유지율")]
    sheet = own_sheet(steps, ["kept"])
    for typed in ("고객유지율은 90%", "kept=0.9", "1 - 이탈 비율 = 0.9"):
        assert verdicts(sheet, typed) == ["correct"]
    for typed in ("이탈 비율=0.9", "재현율=0.9", "잔존율=0.9"):
        assert verdicts(sheet, typed) == ["unreadable"]


def test_choice():
    values = [1, 3, 12, 37]
    options = tuple(Option(f"{value}명", value=Fraction(value)) for value in values)
    sheet = own_sheet(
        [Step("fp", "12", "FP", "count", "명")], [Part("fp", "", "choice", options, 2)]
    )
    third = "③|3|3번|(3)|３|⑶|➂|답: ③번입니다|3)|3.|12|12.0|12명|③ 12명"
    for typed in third.split("|"):
        assert marks(sheet, typed)[0].reading == "③", typed
    assert marks(sheet, "3명")[0].reading == "②"
    for typed in ["5", "0", "②③", "2, 3", "③ 37명", "③ 아님", "1②", "13"]:
        assert verdicts(sheet, typed) == ["unreadable"], typed


def test_choice_by_text_or_name():
    options = (Option("FP", "FP"), Option("ㄱ, ㄴ"), Option("**놓치는** 것이 나쁘다."))
    sheet = own_sheet(parts=[Part("pick", "", "choice", options)])
    typed = ["위양성", "ㄱㄴ", "놓치는것이 나쁘다", "3. 놓치는 것이 나쁘다."]
    assert [marks(sheet, one)[0].reading for one in typed] == ["①", "②", "③", "③"]


def test_written_answer_waits():
    sheet = own_sheet(parts=[Part("why", "", "written")])
    (mark,) = marks(sheet, "놓치면 위험하다. " * 200)
    assert (mark.verdict, mark.points) == ("unreadable", None)
    assert verdicts(sheet, " ") == ["blank"]


def test_tolerances():
    def passing(tolerance):
        typed = ["0.789", "0.79", "0.792", "0.795", "0.805", "0.81", "41/51"]
        return [t for t in typed if check_answer(t, "4/5", tolerance=tolerance).points]

    assert passing(None) == ["0.795", "0.805"]
    assert passing(Tolerance(relative=Fraction(1, 100))) == ["0.792", "0.795", "0.805"]
    assert passing(Tolerance(Fraction(1, 100))) == ["0.79", "0.792", "0.795", "0.805", "0.81"]


@pytest.mark.parametrize(
    "arguments", [("x", "ratio"), ("1", "rate"), ("FPR", "cell"), ("1", "ratio", -1)]
)
def test_a_callers_mistake_is_no_verdict(arguments):
    with pytest.raises(InputError):
        check_answer("1", *arguments)


PIECES = [word for words in GRAMMAR.values() for word in words.split()[:6]]
PIECES += ["0", "1", "100", "0.8", "9" * 30, "1e19", " ", "재현율", "fp", "③", "²", "⅘", "\n"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_every_string_gets_a_verdict(typed):
    for key, kind in [("4/5", "ratio"), ("37", "count"), ("FP", "cell")]:
        mark = check_answer(typed, key, kind)
        assert (mark.points is None) == (mark.verdict == "unreadable")
        assert mark.verdict != "unreadable" or mark.diagnosis
