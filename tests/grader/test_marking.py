from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from benchmarks.diagnosis import simulate
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_names
from nekan.generator.spec.loading import load_spec
from nekan.grader.slips import SLIPS
from nekan.model.marks import Mark
from nekan.model.records import Doubt, Override
from nekan.model.steps import SLIP_IDS, Misconception, Step
from nekan.model.variants import Option, Part, Sheet, Tolerance
from tests.grader.builders import key_of, marks, own_sheet, rates_sheet, verdicts

HALF = Fraction(1, 2)
F1 = "precision, recall, f1"
COUNTS = (
    Step("tp", "30", "TP", "count", most="40"),
    Step("fn", "40 - tp", "FN", "count"),
    Step("recall", "tp / (tp + fn)", "재현율"),
)


def test_printed_answers_earn_full_marks():
    spec = load_spec("basic")
    for student in range(20):
        sheet = draw_sheet(spec, "seed", str(student))
        assert sum(mark.points for mark in marks(sheet, *key_of(sheet))) == sheet.points


def test_simulated_students():
    tallies = simulate(2) | simulate(6, ["rates"])
    assert tallies.keys() == set(kind_names()) - {"written"}
    tally = sum(tallies.values(), Counter())
    assert tally["right refused"] == tally["options unnamed"] == 0 < tally["options"]
    assert tally["named"] >= 0.95 * tally["mistakes"] > 0
    assert tally["credited"] == 0
    assert tally["diagnosed guesses"] < 0.1 * tally["guesses"]


def test_diagnosis_prefers_what_explains_other_answers():
    sheet = rates_sheet("precision, recall")
    alone, _ = marks(sheet, "0.75", "0.75")
    swapped, _ = marks(sheet, "0.75", "0.6")
    assert alone.misconceptions == ("precision-as-recall", "swapped-errors")
    assert swapped.misconceptions == ("swapped-errors", "precision-as-recall")
    assert "것 같습니다" in alone.diagnosis


@pytest.mark.parametrize(
    ("typed", "id"),
    [("0.81", "truncation"), ("0.8", "rounding"), ("0.82%", "percent-scale"),
     ("90/110=0.28", "calculation"), ("91/111", "working"), ("90/100=0.09", "specificity-as-npv")],
)  # fmt: skip
def test_slips(typed, id):
    (mark,) = marks(rates_sheet("specificity"), typed)
    assert (mark.verdict, mark.misconceptions[0]) == ("wrong", id)


def test_accuracy_for_precision_has_its_own_hint():
    for typed in ("0.8", "정확도 = 0.6"):
        assert "‘정확도’라고 부르는 책" in marks(rates_sheet("precision"), typed)[0].diagnosis


def test_wrong_option_is_diagnosed():
    known = Misconception("m", "제목", "**바꾼** 것 같습니다.", "다시 보세요.", "")
    options = (Option("FP", "FP"), Option("FN", "FN", misconception="m"))
    for form, typed in [("cell", "위음성"), ("choice", "2")]:
        (mark,) = marks(own_sheet((), [Part("p", "", form, options)], [known]), typed)
        assert (mark.misconceptions, mark.diagnosis) == (("m",), "바꾼 것 같습니다. 다시 보세요.")


def test_right_work_from_rounded_values_is_correct():
    # F1 is 10/19 = 0.526, but from 0.45 and 0.63 it is 0.525, and from 0.45 and 0.625, 0.523.
    sheet = rates_sheet("f1", "{tp: 5, fn: 3, fp: 6, tn: 9}")
    assert [verdicts(sheet, t)[0] for t in ("0.53", "0.52", "0.51")] == [
        "correct",
        "correct",
        "wrong",
    ]


def test_a_mistake_costs_once():
    sheet = rates_sheet(F1, follow_through=HALF)
    assert [mark.points for mark in marks(sheet, "0.35", "0.75", "0.48")] == [0, 1, HALF]
    assert verdicts(sheet, "0.35", "0.75", "0.67") == ["wrong", "correct", "correct"]
    assert verdicts(sheet, "", "0.75", "0.48") == ["blank", "correct", "wrong"]


def test_the_same_mistake_is_no_rival_to_its_own_follow_through():
    sheet = rates_sheet(F1, "{tp: 10, fn: 15, fp: 10, tn: 215}")
    assert verdicts(sheet, "0.9", "0.4", "0.55") == ["wrong", "correct", "follow_through"]


def test_a_mistake_on_top_of_a_carried_value():
    assert (
        marks(rates_sheet(F1), "0.35", "0.75", "0.55")[2].misconceptions[0] == "f1-arithmetic-mean"
    )


@pytest.mark.parametrize(
    "given", ["{tp: 30, fn: 10, fp: 20, tn: 90}", "{tp: 8, fn: 2, fp: 2, tn: 8}"]
)
@pytest.mark.parametrize(
    "typed", [("0.5", "0.5", "0.5"), ("0", "0.75", "0"), ("1", "1", "1"), ("1.5", "0.75", "1"),
              ("0", "0", "0/0"), ("0.5", "0.5", "0.51")],
)  # fmt: skip
def test_follow_through_gives_no_free_points(given, typed):
    sheet = rates_sheet(F1, given, tolerance=Tolerance(Fraction(1, 100)))
    assert marks(sheet, *typed)[2].points == 0


def test_refused_follow_through_alleges_no_new_mistake():
    assert marks(rates_sheet(F1), "0.45", "0.45", "0.45")[2].misconceptions == ("inherited",)


def test_follow_through_reaches_through_unasked_steps():
    sheet = own_sheet(COUNTS, ["tp", "recall"])
    assert verdicts(sheet, "28", "28/40") == ["wrong", "follow_through"]
    assert verdicts(sheet, "28", "28/38") == ["wrong", "wrong"]
    for impossible in [("28.4", "0.71"), ("44", "1.1"), ("0", "0")]:
        assert verdicts(sheet, *impossible) == ["wrong", "wrong"]


def test_a_counting_mistake_does_not_block_its_own_follow_through():
    strict = Misconception("strict", "", "", "", "", (("tp", "28"),), ("tp", "recall"))
    sheet = own_sheet(COUNTS, ["tp", "recall"], [strict])
    assert verdicts(sheet, "28", "0.7") == ["wrong", "follow_through"]


def test_follow_through_from_a_chosen_option():
    options = tuple(Option(str(value), value=Fraction(value)) for value in (20, 30))
    sheet = own_sheet(COUNTS, [Part("tp", "", "choice", options, 1), "recall"])
    assert verdicts(sheet, "①", "0.5") == ["wrong", "follow_through"]


def test_second_route():
    sheet = rates_sheet("specificity, fpr")
    assert verdicts(sheet, "0.71", "0.29") == ["wrong", "follow_through"]
    assert verdicts(sheet, "0.18", "0.82") == ["wrong", "follow_through"]
    assert verdicts(sheet, "0.82", "0.82") == ["correct", "wrong"]
    assert (
        verdicts(rates_sheet("specificity, fpr", "{tp: 9, fn: 1, fp: 2, tn: 7}"), "0.5", "0.5")[1]
        == "wrong"
    )


def test_partial_credit():
    sheet = rates_sheet("specificity", partial_credit=(("truncation", HALF),))
    assert [marks(sheet, typed)[0].points for typed in ("0.81", "0.37")] == [HALF, 0]


def test_a_spec_may_name_every_slip():
    assert set(SLIP_IDS) == SLIPS.keys()


def test_a_mistake_that_was_charged_is_no_rival_on_another_branch():
    steps = [Step("price", "2", "단가"), Step("a", "10 * price", "A", "number")]
    steps += [Step("b", "50 * price", "B", "number"), Step("least", "min(a, b)", "최소", "number")]
    known = Misconception("price", "", "", "", "", (("price", "3"),), ("a", "least"))
    sheet = own_sheet(steps, ["a", "least"], [known])
    assert verdicts(sheet, "30", "30") == ["wrong", "follow_through"]


def test_void_is_never_pending():
    (mark,) = marks(rates_sheet("recall", void=True), "???x")
    assert (mark.points, mark.max_points) == (0, 0)


def test_doubt_waits_until_it_is_overridden():
    sheet, doubts = rates_sheet("recall"), {"1": Doubt("날짜 칸입니다.", "3/4")}
    (mark,) = marks(sheet, "0.75", doubts=doubts)
    assert (mark.verdict, mark.points, mark.reading) == ("unreadable", None, "3/4")
    (mark,) = marks(sheet, "0.75", doubts=doubts, overrides={"1": Override("s", "1", "", "3/4")})
    assert (mark.verdict, mark.points, mark.overridden) == ("correct", 1, True)


@pytest.mark.parametrize(
    ("typed", "share", "verdict"),
    [("칠오", 1, "correct"), ("칠오", HALF, "wrong"), ("0.75", 0, "wrong"), ("", 0, "blank")],
)
def test_override_by_share(typed, share, verdict):
    override = Override("s", "1", typed, share=Fraction(share), comment="메모")
    (mark,) = marks(rates_sheet("recall"), typed, overrides={"1": override})
    assert (mark.verdict, mark.points, mark.typed, mark.comment) == (verdict, share, typed, "메모")


def test_the_teachers_reading_is_carried():
    overrides = {"1(1)": Override("s", "1(1)", "35", "35%")}
    assert (
        marks(rates_sheet(F1), "35", "0.75", "0.48", overrides=overrides)[2].verdict
        == "follow_through"
    )


def test_answers_are_not_carried_into_another_question():
    (first,) = rates_sheet("precision").variants
    sheet = Sheet("S", (first, replace(rates_sheet("f1").variants[0], question="other")))
    assert verdicts(sheet, "0.35", "0.48") == ["wrong", "wrong"]


@pytest.mark.parametrize(
    ("typed", "reading", "shown"),
    [("0.80", "0.8", ""), ("1.00", "1", ""), ("80%", "0.8", "0.8"), ("10", "1", "1")],
)
def test_a_reading_is_shown_only_where_it_says_something(typed, reading, shown):
    assert Mark("1", "q", "p", typed, "wrong", 0, 1, reading).read_as == shown
