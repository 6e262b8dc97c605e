"""`total`: every sheet adds up exactly, in tenths."""

import random
from fractions import Fraction

import pytest

from nekan.classroom.roster.issuing import with_marking
from nekan.classroom.verbs.regrade import with_settings
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from tests.builders import spec_of
from tests.exam.papers import QUESTIONS, exam_class, exam_spec

RATES = ["precision", "recall", "accuracy", "specificity"]


def rates(id, parts=1, points=1):
    return {"kind": "rates", "id": id, "ask": RATES[:parts], "points": points}


def points(spec):
    return [str(float(q.scheme().points_for(p))) for q in spec.questions.values() for p in q.asked]


def test_points_keep_their_proportions_and_the_odd_tenth_goes_last():
    assert points(spec_of(rates("a", 2), rates("b", 1, 2), total=100)) == ["25.0", "25.0", "50.0"]
    assert points(spec_of(rates("a", 3), total=100)) == ["33.3", "33.3", "33.4"]
    assert points(spec_of(rates("a", 1, 0), rates("b", 1, 7), total=12.5)) == ["0.0", "12.5"]


def test_points_that_already_add_up_stay():
    assert points(spec_of(rates("a", 2, 3.7), rates("b", 1, 2.6), total=10)) == [
        "3.7",
        "3.7",
        "2.6",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_sheet_adds_up_whatever_the_pools(seed):
    rng = random.Random(seed)
    ids = (f"q{number}" for number in range(99))

    def question():
        return rates(next(ids), rng.randint(1, 3), rng.choice([1, 2, 2.5, "7/3"]))

    pools = [{"pool": [question() for _ in range(4)], "draw": draw} for draw in (1, 3)[: seed % 3]]
    alone = [question() for _ in range(rng.randint(0 if pools else 1, 3))]
    total = rng.choice([20, 100, 37.5])
    spec = spec_of(*pools, *alone, total=total)
    for student in "abc":
        sheet = draw_sheet(spec, "total", student)
        worth = [variant.scheme.points_for(part.name) for _, variant, part in sheet.numbered()]
        assert sum(worth) == Fraction(str(total))
        assert all(one > 0 and (one * 10).denominator == 1 for one in worth)


def test_a_rubric_still_adds_up_to_its_part():
    scheme = exam_spec().questions["essay"].scheme()
    assert [one.points for one in scheme.rubric_for("answer")] == [
        Fraction("22.3"),
        Fraction("11.1"),
    ]
    assert scheme.points_for("answer") == Fraction("33.4")


def test_voiding_lowers_the_maximum_and_moves_no_other_points():
    before = exam_class()
    after = with_marking(before, exam_spec(QUESTIONS[0] | {"void": True}, *QUESTIONS[1:]))
    assert after.sheets[0].points == Fraction("66.6")


@pytest.mark.parametrize(
    ("questions", "total", "words"),
    [
        ([rates("a", 1, 0)], 100, "모두 0점"),
        ([rates("a", 1, 1000), rates("b")], 10, "너무 작아"),
        ([{"pool": [rates(id) for id in "abcd"], "draw": 3}], 100, "똑같이 나눌 수 없"),
        ([rates("a")], 10.25, "소수 첫째 자리"),
    ],
)
def test_an_impossible_total_is_refused(questions, total, words):
    with pytest.raises(InputError, match=words):
        spec_of(*questions, total=total)


def test_points_typed_after_issue_are_taken_as_typed_and_move_no_others():
    spec = exam_spec()
    later = parse_spec(with_settings(spec, {"claims": {"points": "5"}}), "later")
    schemes = [
        {id: one.scheme() for id, one in s.questions.items() if id != "claims"}
        for s in (spec, later)
    ]
    assert schemes[0] == schemes[1]
    assert later.questions["claims"].scheme().points == 5
