"""Who is who across rosters, which classes are one worksheet, and the totals."""

from fractions import Fraction

import pytest

from nekan.classroom.term.assemble import assemble
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.term.summaries import Summary, Work
from nekan.model.term.transcripts import Rules, read_weights

NAMES = ["김가온", "이나래", "박다온", "최라온"]


def roster(first=1, names=NAMES, **details):
    return [Student(str(first + n), name, **details) for n, name in enumerate(names)]


def work(student, score=5, **details):
    if isinstance(score, str):
        return Work(student, score, Fraction(10), **details)
    return Work(student, "final", Fraction(10), Fraction(score), **details)


def summary(name, works, questions=None, is_practice=False):
    works = tuple(one if isinstance(one, Work) else work(one) for one in works)
    return Summary(name, name, "학습지", (questions or name,), works, {}, is_practice)


def joined(*rosters, same=None):
    """The ids that each person had in each class, and the codes of the notices."""
    summaries = [summary(f"w{n}", one) for n, one in enumerate(rosters)]
    term = assemble("", summaries, Rules(), same or {})
    ids = [tuple(w.student.id for w in one.by_summary.values()) for one in term.transcripts]
    assert len({one.student.id for one in term.transcripts}) == len(ids)
    return sorted(ids), {notice.code for notice in term.notices}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (Student("007", "정마루"), Student("7", "정 마루")),
        (Student("7", "정마루"), Student("7", "마루 정")),
        (Student("7"), Student("7", "정마루")),
        (Student("7", "정마루", "maru@example.org"), Student("MARU@example.org", "Maru")),
        (Student("7", "정마루"), work(Student("70", "정마루"), former_ids=("7",))),
    ],
)
def test_one_student_is_known_under_another_spelling(before, after):
    assert [len(ids) for ids in joined([before], [after])[0]] == [2]


def test_a_class_under_other_ids_is_joined_by_name_but_its_namesakes_are_not():
    names = [*NAMES, "정마루", "정마루"]
    ids, notices = joined(roster(1, names), roster(101, names))
    assert [one for one in ids if len(one) == 2] == [(str(n), str(100 + n)) for n in range(1, 5)]
    assert len(ids) == 8 and "term_other_ids" in notices


def test_namesakes_in_two_sections_stay_apart_until_the_teacher_joins_them():
    rosters = roster(1), roster(11, ["김가온", "한바다", "오사랑", "유아라"])
    ids, notices = joined(*rosters)
    assert len(ids) == 8 and "term_namesakes" in notices
    assert ("1", "11") in joined(*rosters, same={"1": "11"})[0]
    with pytest.raises(InputError, match="없는 학번"):
        joined(*rosters, same={"1": "99"})


def test_two_sections_numbered_from_one_are_other_people_even_with_a_shared_name():
    one = roster(1, [*NAMES, "정마루"])
    other = roster(1, ["김가온", "한바다", "오사랑", "유아라", "임자람"])
    summaries = [summary(f"w{n}", people) for n, people in enumerate([one, other, other, one])]
    term = assemble("", summaries, Rules())
    assert sorted(tuple(t.by_summary) for t in term.transcripts) == [(0, 3)] * 5 + [(1, 2)] * 5


def test_a_corrected_name_is_the_same_student_and_is_reported():
    ids, notices = joined(roster(), roster(names=[*NAMES[:3], "최로운"]))
    assert len(ids) == 4 and "term_other_names" in notices


@pytest.mark.parametrize(("newcomer", "left"), [("한바다", False), ("최로운", True)])
def test_a_newcomer_under_a_leaver_s_number_gets_none_of_their_scores(newcomer, left):
    before = [*roster()[:3], Student("4", NAMES[3], left=left)]
    ids, notices = joined(before, roster(names=[*NAMES[:3], newcomer]))
    assert ids.count(("4",)) == 2 and "term_shared_ids" in notices


def test_namesakes_whose_ids_were_swapped_keep_their_own_scores():
    works = [
        work(Student("2", "정마루"), 9, former_ids=("1",)),
        work(Student("1", "정마루"), 3, former_ids=("2",)),
    ]
    term = assemble("", [summary("a", works), summary("b", works)], Rules())
    assert {one.student.id: one.total.value for one in term.transcripts} == {"1": 30, "2": 90}


def test_a_corrected_id_outlasts_a_later_class_from_the_old_roster():
    corrected = work(Student("70", "정마루"), former_ids=("7",))
    summaries = [summary("a", [corrected]), summary("b", [Student("7", "정마루")])]
    assert [one.student.id for one in assemble("", summaries, Rules()).transcripts] == ["70"]


def test_numbers_that_moved_up_follow_the_names():
    ids, _ = joined(roster(), roster(names=[NAMES[0], *NAMES[2:]]))
    assert ids == [("1", "1"), ("2",), ("3", "2"), ("4", "3")]


def test_unnamed_sheets_are_placed_only_by_what_was_written_on_them():
    written = ["이나래", "3 박다온", "1 반 한바다", "", "최라온", "최라온"]
    sheets = [Student(f"S00{n}", name, unnamed=True) for n, name in enumerate(written)]
    ids, notices = joined(sheets, roster())
    assert (
        ids == [("1",), ("1 반 한바다",), ("2", "S000"), ("3", "S001"), ("4",)]
        and "term_unnamed" in notices
    )


@pytest.mark.parametrize("weights", ["1,3", "1,1,3,3"])
def test_a_folder_for_each_section_makes_one_column(weights):
    first, second = roster(1, division="1분반"), roster(11, division="2분반")
    summaries = [
        summary(f"{questions}-{n}", [work(one, score + n) for one in people], questions)
        for questions, score in (("quiz", 2), ("exam", 6))
        for n, people in enumerate([first, second])
    ]
    term = assemble("", summaries, Rules(read_weights(weights)))
    assert [column.summaries for column in term.columns] == [(0, 1), (2, 3)]
    assert [(one.name, one.total) for one in term.means] == [
        ("1분반", 50),
        ("2분반", 60),
        ("전체", 55),
    ]


def test_a_student_who_changed_sections_has_the_score_that_they_earned():
    mover = roster()[0]
    later = [*roster(11, ["한바다", "오사랑"]), work(mover, "missing")]
    term = assemble("", [summary("a", roster(), "quiz"), summary("b", later, "quiz")], Rules())
    assert (len(term.columns), term.transcripts[0].total.value) == (1, 50)


def total(scores, weights="", practice=(), **rules):
    student, classmate = roster()[:2]
    summaries = [
        summary(
            f"w{n}",
            [classmate] if score is None else [work(student, score), classmate],
            None,
            n in practice,
        )
        for n, score in enumerate(scores)
    ]
    return assemble("", summaries, Rules(read_weights(weights), **rules)).transcripts[0].total


@pytest.mark.parametrize(
    ("scores", "settings", "value"),
    [
        ([10, 5, 0], {"weights": "30%, 30%, 40%"}, 45),
        ([10, 5, 0], {"drop": 1}, 75),
        ([10, 4, 4], {"weights": "1:1:2", "drop": 1}, 70),
        ([None, None, 4], {"drop": 2}, 40),
        ([None, 5, 10], {"weights": "2,1,3"}, Fraction(175, 2)),
        (["excused", 5, 10], {}, 75),
        (["missing", 5, 10], {"missing": "zero"}, 50),
        (["missing", 5, 10], {"missing": "zero", "drop": 1}, 75),
        (["missing", 5, 10], {"missing": "skip"}, 75),
        (["pending", 5, 10], {"weights": "0,1,1"}, 75),
        ([5, "missing", 10], {"practice": [1], "weights": "1,1"}, 75),
        ([5, 0, 10], {"practice": [1], "weights": "1,1,1"}, 50),
    ],
)
def test_totals(scores, settings, value):
    assert total(scores, **settings).value == value


@pytest.mark.parametrize("status", ["missing", "pending", "absent", "makeup", "open"])
def test_a_total_is_empty_while_it_may_change(status):
    found = total([status, 5, 10], drop=1, missing="wait" if status == "missing" else "zero")
    assert (found.value, found.waits_for) == (None, (0,))


def test_a_worksheet_that_a_section_has_not_taken_is_not_zero():
    early, late = roster(1, division="1분반"), roster(11, division="2분반")
    second = [*early, *(work(one, "missing") for one in late)]
    term = assemble("", [summary("a", early + late), summary("b", second)], Rules(missing="zero"))
    assert [one.totals for one in term.means] == [4, 0, 4]


def test_a_leaver_has_no_total_and_is_in_no_mean():
    leaver, other = Student("9", "정마루"), roster()[0]
    gone = work(Student("9", "정마루", left=True), "left")
    term = assemble(
        "", [summary("a", [other, work(leaver, 0)]), summary("b", [other, gone])], Rules()
    )
    assert (term.transcripts[1].total.value, term.means[0].columns) == (None, (50, 50))


@pytest.mark.parametrize(
    "settings",
    [
        {"weights": "1,2,3"},
        {"weights": "0,0"},
        {"weights": "-1,2"},
        {"weights": "a,b"},
        {"weights": "1/0,1"},
        {"drop": 2},
        {"drop": -1},
    ],
)
def test_impossible_rules_are_refused(settings):
    with pytest.raises(InputError):
        total([5, 5], **settings)
