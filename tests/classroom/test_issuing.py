from collections import Counter

import pytest

from nekan.classroom.roster.issuing import admit, issue, with_access, with_marking
from nekan.classroom.roster.roster_changes import file_stem, reconcile
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.errors import InputError
from tests.builders import spec_of

RATES = {"kind": "rates"}
FEW = {
    "kind": "custom",
    "variables": {"n": {"from": 1, "to": 6}},
    "text": "{n}",
    "steps": {"twice": "2 * n"},
    "parts": {"twice": "두 배를 구하시오."},
}


def students(*ids):
    return [Student(str(id), f"학생{id}") for id in ids]


def questions(classroom, id):
    return classroom.sheet_of(classroom.seat_by_id[id]).variants


def test_the_numbers_for_a_seed_never_drift():
    variants = questions(issue(load_spec("basic"), students(20990001), "2027"), "20990001")
    assert [[variant.answer(part) for part in variant.parts] for variant in variants] == [
        ["TP", "FN", "TN", "②"],
        ["0.61", "0.72", "0.84", "0.16"],
        ["0.56", "0.64"],
        ["TN", "①"],
    ]


def test_adding_a_student_or_a_question_changes_nobody_elses_numbers():
    small = issue(spec_of(RATES), students(2, 3), "s")
    large = issue(spec_of({"kind": "identify"}, RATES), students(1, 2, 3, 4), "s")
    assert all(questions(small, id)[0] == questions(large, id)[1] for id in ("2", "3"))


def test_workers_draw_what_one_process_draws():
    together = issue(spec_of(RATES), students(*range(120)), "s")
    assert questions(together, "119") == questions(issue(spec_of(RATES), students(119), "s"), "119")


def test_without_a_seed_one_is_picked_and_recorded():
    first, second = (issue(spec_of(RATES), students(1)) for _ in range(2))
    assert first.seed != second.seed
    assert issue(spec_of(RATES), students(1), first.seed) == first


def test_on_a_clash_the_issued_sheet_stands_and_the_newcomer_is_drawn_again():
    early = issue(spec_of(FEW), students(1, 2, 3), "s")
    full = admit(early, students(4, 5, 6))
    assert full.sheets[:3] == early.sheets
    assert sorted(sheet.variants[0].values["n"] for sheet in full.sheets) == [1, 2, 3, 4, 5, 6]
    with pytest.raises(InputError, match="몇 가지 형"):
        admit(full, students(7))


def test_fixed_data_is_the_same_for_everyone():
    given = {"kind": "rates", "given": {"tp": 8, "fn": 2, "fp": 2, "tn": 8}}
    assert len(issue(spec_of(given), students(1, 2, 3), "s").sheets) == 1


def test_forms_alternate_and_do_not_depend_on_the_rest_of_the_class():
    classroom = issue(spec_of(RATES), students(101, 102, 103, 104), "s", forms=2)
    assert [seat.sheet for seat in classroom.seats] == ["A", "B", "A", "B"]
    assert questions(classroom, "101") != questions(classroom, "102")
    assert questions(issue(spec_of(RATES), students(104), "s", forms=2), "104") == questions(
        classroom, "104"
    )


def test_pools_and_shuffling_are_fair():
    pool = {"draw": 2, "pool": [{"kind": "identify", "id": id} for id in "abc"]}
    classroom = issue(
        spec_of(pool, {"kind": "identify", "id": "z"}, shuffle=True), students(*range(90)), "s"
    )
    orders = [[variant.question for variant in sheet.variants] for sheet in classroom.sheets]
    assert all(len(set(order)) == 3 and "z" in order for order in orders)
    assert all(45 < sum(id in order for order in orders) < 75 for id in "abc")
    assert min(Counter(order.index("z") for order in orders).values()) > 18


def test_a_late_student_is_drawn_as_issued_and_marked_as_revised():
    revised = spec_of(RATES | {"points": 3, "tolerance": {"absolute": 0.2}})
    late = admit(with_marking(issue(spec_of(RATES), students(1), "s"), revised), students(2))
    assert [sheet.points for sheet in late.sheets] == [12, 12]
    assert (
        questions(late, "2")[0].code
        == questions(issue(spec_of(RATES), students(2), "s"), "2")[0].code
    )


@pytest.mark.parametrize(
    "later",
    [
        [RATES | {"id": "a", "decimals": 3}],
        [RATES | {"id": "a", "ask": ["f1"]}],
        [RATES | {"id": "a"}, RATES],
        [RATES],
    ],
)
def test_a_later_spec_may_not_change_the_questions(later):
    with pytest.raises(InputError, match="나누어 준"):
        with_marking(issue(spec_of(RATES | {"id": "a"}), students(1), "s"), spec_of(*later))


def test_private_links_do_not_come_from_the_seed_and_never_change():
    classroom = issue(spec_of(RATES), students(1), "s")
    online = with_access(classroom)
    assert online.seats[0].token != with_access(classroom).seats[0].token
    later = admit(online, students(2))
    assert later.seats[0] == online.seats[0] and later.seats[1].passcode


def test_file_names_stay_in_their_folder_and_apart():
    ids = [
        "../../x",
        "/etc/x",
        "C:\\x",
        "..",
        ".",
        "CON",
        "nul.txt",
        "a/b",
        "a_b",
        "A_B",
        "-rf",
        "x" * 300,
        "x" * 301,
    ]
    taken = set()
    for id in ids:
        stem = file_stem(id, taken)
        assert not set(stem) & set("/\\:") and stem[0] not in ".-" and len(stem) < 70
        assert stem.split(".")[0].lower() not in ("con", "nul")
        taken.add(stem.casefold())
    assert len(taken) == len(ids)
    assert [file_stem(id, ()) for id in ("02990003", "s1@school.kr", "김가온")] == [
        "02990003",
        "s1@school.kr",
        "김가온",
    ]


def test_a_second_roster_is_matched_to_the_seats():
    seats = issue(spec_of(RATES), [Student("007", "가온"), Student("008", "나래")], "s").seats
    kept, newcomers, notices = reconcile(seats, [Student("7", "가온"), Student("9", "다솜")])
    assert kept == list(seats) and newcomers == [Student("9", "다솜")] and len(notices) == 2
    with pytest.raises(InputError, match="이름이 다릅니다"):
        reconcile(seats, [Student("007", "라온")])
    assert reconcile(seats, [Student("007", "라온")], rename=True)[0][0].student.name == "라온"
