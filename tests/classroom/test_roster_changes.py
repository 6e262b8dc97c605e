"""Removing a student, correcting an id and marking a leaver; and who a row of answers is about."""

import typing

import msgspec
import pytest

import nekan
from nekan.classroom.home import id_changes
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.add_students import add_students
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.review import decide
from nekan.cli import main
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import Decision
from nekan.model.records import Override, Record
from nekan.scan.labels import seat_code
from nekan.tables.rosters import pasted_roster
from tests.classroom.grading_builders import graded, hand_in, kinds, scores, stored
from tests.tables.builders import HEADER, RIGHT, SPEC, opened, saved, small_class

ROSTER = "20301 가하나\n20302 나두리\n20310 다세찌\n20401 가하나"
WRONG = ["0.1", "0.1", "0.1"]
NUMBERS = HEADER[2:]


def class_of(folder, roster=ROSTER):
    return stored(folder, small_class(students=pasted_roster(roster).students))


def answered(store):
    return {id: bool(score) for id, score in scores(store).items()}


@pytest.mark.parametrize("heading", ["학번과 이름을 쓰세요", "1. 학번/이름", "학번", "이름"])
def test_one_cell_that_fits_one_student_needs_no_review(tmp_path, heading):
    store = class_of(tmp_path)
    cells = ["20301 가하나", "20302나두리", "10. 다세찌", "2학년 4반 1번 가하나"]
    hand_in(store, *([cell, *RIGHT] for cell in cells), header=[heading, *NUMBERS])
    assert answered(store) == dict.fromkeys(["20301", "20302", "20310", "20401"], True)
    assert not kinds(store)


@pytest.mark.parametrize("cell", ["1. 가하나", "가하나", "20301 나두리"])
def test_one_cell_that_fits_two_goes_to_review(tmp_path, cell):
    store = class_of(tmp_path)
    hand_in(store, [cell, *RIGHT], header=["학번과 이름", *NUMBERS])
    assert kinds(store) == ["unknown_student"] and not scores(store)


def test_answers_in_blocks_under_their_titles(tmp_path):
    store, head = class_of(tmp_path), ["번호", "이름", *NUMBERS]
    rows = [
        [*head, "", *head],
        ["1", "가하나", *RIGHT, "", "1", "가하나", *WRONG],
        ["2", "나두리", *RIGHT],
    ]
    hand_in(store, *rows, header=["3반", *[""] * 5, "4반"])
    assert answered(store) == {"20301": True, "20302": True, "20401": False}


def test_a_class_that_knows_only_numbers_takes_fuller_lists(tmp_path):
    store = class_of(tmp_path, "번호,이름\n1,가하나\n2,나두리")
    hand_in(store, ["번호", "이름", *NUMBERS], ["1", "가하나", *RIGHT], header=["2학년 3반"])
    added = add_students(store, pasted_roster("2학년 3반\n번호,이름\n1,가하나\n2,나두리").students)
    assert (added.newcomers, answered(store)) == (0, {"1": True})
    assert store.load().seat_by_id["2"].student.section == "2학년 3반"


def test_names_and_emails_match_by_a_unique_name_or_say_what_settles_it(tmp_path):
    store = class_of(tmp_path)
    people = [("나두리", "n@example.com"), ("가하나", "g@example.com")]
    people += [("다세찌", "d@example.com"), ("다세찌", "other@example.com")]
    hand_in(store, *([*one, *RIGHT] for one in people), header=["이름", "이메일", *NUMBERS])
    assert answered(store) == {"20302": True}
    assert ["학번과 이메일이 함께 든 명단" in item.reason for item in graded(store).review] == [
        True
    ] * 3
    add_students(
        store, pasted_roster("학번,이메일\n20401,g@example.com\n20310,d@example.com").students
    )
    assert set(scores(store)) == {"20302", "20310", "20401"}


def test_a_corrected_id_keeps_answers_decisions_and_printed_codes(tmp_path):
    store = class_of(tmp_path)
    hand_in(store, ["310", "다세찌", *RIGHT[:2], "0.7 또는 0.75"])
    decide(store, graded(store).review[0], Decision("정답"))
    before, score = store.load().seat_by_id["20310"], scores(store)["20310"]
    change_roster(store, RosterChange(new_ids={"20310": "20303"}))
    for one in (store, FolderStore(tmp_path)):
        assert scores(one) == {"20303": score} and score
    after = store.load().seat_by_id["20303"]
    assert (after.sheet, seat_code(after)) == (before.sheet, seat_code(before))
    assert after.student.group == "2학년 3반 3번"
    # The old id on the paper still finds them, and the old roster adds nobody.
    assert not add_students(store, pasted_roster(ROSTER).students).newcomers
    hand_in(store, ["20310", "다세찌", *WRONG])
    assert answered(store) == {"20303": False}


def test_an_old_id_may_go_to_its_real_owner(tmp_path):
    store = class_of(tmp_path)
    hand_in(store, ["20310", "다세찌", *RIGHT])
    change_roster(store, RosterChange(new_ids={"20310": "20303"}))
    add_students(store, [Student("20310", "마다섯")])
    assert answered(store) == {"20303": True}
    assert len({seat.on_paper for seat in store.load().seats}) == 5


def test_two_ids_can_be_swapped(tmp_path):
    store = class_of(tmp_path)
    hand_in(store, ["20301", "가하나", *RIGHT], ["20302", "나두리", *WRONG])
    change_roster(store, RosterChange(new_ids={"20301": "20302", "20302": "20301"}))
    marked = {(r.student.id, r.student.name): bool(r.score) for r in graded(store).results}
    assert marked == {("20302", "가하나"): True, ("20301", "나두리"): False}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (RosterChange(remove=["20302", "20301"]), "답안이 있거나"),
        (RosterChange(new_ids={"20302": "20301"}), "이미 다른 학생"),
        (RosterChange(new_ids={"20302": " "}), "새 학번"),
        (RosterChange(left=["가하나"]), "찾지 못했습니다"),
        (RosterChange(remove=["20302"], left=["나두리"]), "두 가지"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(tmp_path, change, cause):
    store = class_of(tmp_path)
    hand_in(store, ["20301", "가하나", *RIGHT])
    before = store.load(), store.records()
    with pytest.raises(InputError, match=cause):
        change_roster(store, change)
    assert (store.load(), store.records()) == before


def test_a_leaver_keeps_marks_and_is_not_waited_for(tmp_path):
    store = class_of(tmp_path)
    hand_in(store, ["20301", "가하나", *RIGHT])
    later = "학번,이름,비고\n20301,가하나,전출\n20302,나두리,자퇴\n20310,다세찌,\n20399,새봄,전출"
    add_students(
        store,
        pasted_roster(later).students,
    )
    assert answered(store) == {"20301": True} and "20399" not in store.load().seat_by_id
    assert [one.id for one in graded(store).missing] == ["20310", "20401"]
    change_roster(store, RosterChange(returned=["나두리"]))
    assert len(graded(store).missing) == 3


def test_the_command_keeps_the_folders_files_in_step(tmp_path, capsys):
    (spec := tmp_path / "spec.yaml").write_text(SPEC, "utf-8")
    (roster := tmp_path / "명단.csv").write_text(ROSTER, "utf-8")
    folder = nekan.generate(spec, tmp_path / "반", roster=roster, formats=["html"]).folder
    table = folder / "teacher/answers.xlsx"
    book = opened(table.read_bytes())
    for column, answer in enumerate(RIGHT, 3):
        book.active.cell(4, column, answer)
    table.write_bytes(saved(book))
    nekan.grade(folder)
    sheet = FolderStore(folder).load().seat_by_id["20302"].sheet

    assert main(["roster", str(folder), "--change-id", "20310=20303", "--remove", "20302"]) == 0
    assert [row[0].value for row in opened(table.read_bytes()).active][1:] == [
        "20301",
        "20303",
        "20401",
    ]
    assert {path.stem for path in (folder / "students").iterdir()} == {"20301", "20303", "20401"}
    assert [path.stem for path in (folder / "results/feedback").iterdir()] == ["20303"]
    header, *rows = opened((folder / "results/scores.xlsx").read_bytes()).active.values
    assert header[:5] == ("학번", "이름", "학년", "반", "번호")
    assert rows[1][:5] == ("20303", "다세찌", 2, 3, 3) and rows[1][7] == "채점 완료"

    again = nekan.generate(folder, roster=roster)
    assert (again.added, again.classroom.seat_by_id["20302"].sheet) == (1, sheet)
    nekan.roster(folder, left="20401")
    capsys.readouterr()
    assert main(["roster", str(folder)]) == 0
    assert "20401\t가하나\t2학년 4반\t떠남" in capsys.readouterr().out


def test_under_shuffle_the_scores_go_by_question(tmp_path):
    spec = tmp_path / "spec.yaml"
    spec.write_text(
        "shuffle: true\nquestions: [{id: rates, kind: rates}, {kind: f_score}, {kind: margins}]"
    )
    folder = nekan.generate(spec, tmp_path / "반", count=4, formats=["html"], seed="1").folder
    rows = [
        line.split(",") for line in (folder / "teacher/key.csv").read_text("utf-8-sig").splitlines()
    ]
    at = {name: index for index, name in enumerate(rows[0])}
    typed = [[row[at["student"]], row[at["number"]], row[at["answer"]]] for row in rows[1:]]
    hand_in(
        FolderStore(folder),
        *typed[::2],
        *([*one[:2], "-"] for one in typed[1::2]),
        header=["학번", "문항", "답"],
    )
    results = nekan.grade(folder).grading.results
    header, *rows = opened((folder / "results/scores.xlsx").read_bytes()).active.values
    columns = {text.split("\n")[0]: index for index, text in enumerate(header)}
    for result, row in zip(results, rows, strict=True):
        for mark in result.marks:
            assert row[columns[f"{mark.question}.{mark.part}"]] == mark.points
    assert all(row[columns["rates.precision"]] is not None for row in rows)


def test_every_record_field_that_names_students_is_renumbered():
    assert "student" in Override.__struct_fields__
    for kind in typing.get_args(Record):
        for field in msgspec.structs.fields(kind):
            assert "student" not in field.name or field.name in id_changes._ID_FIELDS, kind
