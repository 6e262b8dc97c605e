"""Sections: their forms, print files and schedules, and keys that stay hidden across a course."""

from datetime import UTC, datetime, timedelta

import pikepdf
import pytest
from msgspec.structs import replace

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import admit, issue
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.course.showing import holds_back, show_marks
from nekan.classroom.verbs.deliver import (
    change_delivery,
    change_schedules,
    extend,
    release,
    standing_of,
    submit,
)
from nekan.classroom.verbs.make_up import make_up
from nekan.classroom.verbs.redraw import redrawn
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.records import Override
from nekan.model.sections import sections_of
from nekan.model.solutions import clues_of, solution_fingerprint

NOON = datetime(2030, 3, 4, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)
MATRIX = "given: {tp: 7, fn: 2, fp: 4, tn: 9}"
OWN = "questions: [{kind: rates, ask: [recall]}]"
GIVEN = f"questions: [{{kind: rates, ask: [recall], {MATRIX}}}]"
STUDENTS = [Student(f"{room}{n}", division=f"{room}반") for room in (10, 2) for n in (1, 2)]
FIRST, _, SECOND, _ = STUDENTS


def stored(folder, spec=OWN, **options):
    store = FolderStore(folder)
    store.save(issue(parse_spec(spec, "spec"), STUDENTS, folder.name, **options))
    return store


def send(store, who, now=NOON):
    return submit(store, store.load().seat_by_id[who.id], {"1": "7/11"}, now)


def shown(store, who=FIRST, now=NOON, others=()):
    return show_marks(store, store.load().seat_by_id[who.id], now, others)


def test_sections_are_in_counting_order_and_one_alone_is_none():
    assert sections_of([Student("0"), *STUDENTS]) == ["2반", "10반", ""]
    assert sections_of([FIRST, replace(SECOND, left=True)]) == []


@pytest.mark.parametrize(("forms", "codes"), [(0, "BBAABC"), (2, "CDABCE")])
def test_each_section_has_forms_of_its_own_and_so_does_one_that_comes_late(forms, codes):
    spec = parse_spec(OWN, "spec")
    first = issue(spec, STUDENTS, "s", forms=forms, by_section=True)
    grown = admit(first, [Student("103", division="10반"), Student("11", division="1반")])
    assert "".join(seat.sheet for seat in grown.seats) == codes
    assert grown.sheets[: first.forms] == first.sheets
    assert len({sheet.variants[0].code for sheet in grown.sheets}) == grown.forms
    assert redrawn(grown, spec, "other").form_sections == ("1반", "2반", "10반")
    with pytest.raises(InputError, match="반이 없어"):
        issue(spec, [Student("1")], by_section=True)


def test_each_section_prints_to_its_own_file_which_goes_when_the_section_does(tmp_path):
    (spec := tmp_path / "spec.yaml").write_text(f"answer_sheet: true\n{OWN}", "utf-8")
    rows = "학년,반,번호,이름\n2,1,1,가온\n2,1,2,나래\n2,2,1,다솜\n"
    (roster := tmp_path / "roster.csv").write_text(rows, "utf-8")
    made = nekan.generate(spec, tmp_path / "class", roster=roster, by_section=True, formats=["pdf"])

    def pages():
        files = (made.folder / "print/sections").glob("*")
        return {file.name: len(pikepdf.open(file).pages) for file in files}

    assert pages() == {
        "2학년-1반.pdf": 4,
        "2학년-2반.pdf": 2,
        "2학년-1반.answer-sheets.pdf": 4,
        "2학년-2반.answer-sheets.pdf": 2,
    }
    change_roster(FolderStore(made.folder), RosterChange(remove=["20201"]))
    nekan.generate(made.folder, by_section=True)
    assert pages() == {}


def test_a_section_opens_closes_and_is_released_by_itself(tmp_path):
    store = stored(tmp_path)
    change_delivery(store, deadline=NOON.isoformat())
    later = {"opens": (NOON + HOUR).isoformat(), "deadline": (NOON + 2 * HOUR).isoformat()}
    change_schedules(store, {"2반": later})
    assert send(store, FIRST) and not send(store, SECOND)
    assert standing_of(store.records(), SECOND, NOON).is_sealed
    release(store, True, "10반")
    assert send(store, SECOND, NOON + HOUR) and not send(store, STUDENTS[1], NOON + HOUR)
    assert shown(store, FIRST, NOON + HOUR) and not shown(store, SECOND, NOON + 3 * HOUR)
    release(store, True)
    release(store, False, "10반")
    assert shown(store, SECOND, NOON + 3 * HOUR) and not shown(store, FIRST)


def test_a_form_is_hidden_with_its_diagnosis_until_a_later_section_has_sat_it(tmp_path):
    store = stored(tmp_path, GIVEN, forms=1)
    times = {"opens": (NOON + HOUR).isoformat(), "deadline": (NOON + 2 * HOUR).isoformat()}
    change_schedules(store, {"2반": times})
    send(store, FIRST)
    release(store, True, "10반")
    early, late = shown(store), shown(store, now=NOON + 3 * HOUR)
    assert (early.withheld, late.withheld) == ({1}, set())
    assert late.result.marks[0].diagnosis and not early.result.marks[0].diagnosis
    store.append([Override(FIRST.id, "1", "7/11", share=0, comment="답은 7/9")])
    assert not shown(store).result.marks[0].comment


def test_a_section_with_its_own_form_sees_its_solutions_at_once(tmp_path):
    store = stored(tmp_path, by_section=True)
    send(store, FIRST)
    release(store, True, "10반")
    assert shown(store).withheld == set()


@pytest.mark.parametrize(
    ("question", "is_shared"),
    [
        (f"{{id: other, kind: rates, ask: [fnr, f1], {MATRIX}}}", True),
        (f"{{kind: statements, {MATRIX}}}", True),
        ("{kind: rates, ask: [recall], given: {tp: 7, fn: 2, fp: 4, tn: 10}}", False),
    ],
)
def test_another_worksheet_on_the_same_numbers_hides_a_key(tmp_path, question, is_shared):
    store, other = stored(tmp_path / "a", GIVEN), stored(tmp_path / "b", f"questions: [{question}]")
    send(store, FIRST)
    release(store, True)
    assert (
        bool(shown(store, others=[other]).withheld) == holds_back(store, other, NOON) == is_shared
    )


def test_it_stays_hidden_for_an_extension_there_but_not_for_a_leaver_or_the_archive(tmp_path):
    store, other = stored(tmp_path / "a", GIVEN), stored(tmp_path / "b", GIVEN)
    send(store, FIRST)
    release(store, True), release(other, True)

    def is_hidden(now=NOON):
        return bool(shown(store, now=now, others=[other]).withheld)

    assert not is_hidden()
    extend(other, FIRST.id, NOON + HOUR)
    assert is_hidden() and not is_hidden(NOON + 2 * HOUR)
    change_delivery(other, archived=True)
    assert not is_hidden() and not send(other, FIRST)
    change_delivery(other, archived=False)
    change_roster(other, RosterChange(left=[FIRST.id]))
    assert not is_hidden() and not send(other, FIRST)


def test_it_stays_hidden_for_a_make_up_in_another_worksheet(tmp_path):
    fixed = (
        "questions: [{kind: written, prompt: 재현율이 왜 중요한가?, solution: 놓치면 안 되므로}]"
    )
    store, other = stored(tmp_path / "a", fixed), stored(tmp_path / "b", fixed)
    send(store, FIRST)
    release(store, True), release(other, True)
    assert not shown(store, others=[other]).withheld
    make_up(other, [SECOND.id], NOON + HOUR)
    assert shown(store, others=[other]).withheld == {1}


CASES = "labels: [1, 0, 1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1, 0]"
SCORES = f"scores: {[round(0.93 - 0.05 * n, 2) for n in range(16)]}"


@pytest.mark.parametrize(
    "question",
    [
        f"kind: roc, given: {{{CASES}, {SCORES}}}",
        f"kind: threshold, given: {{{CASES}, {SCORES}, threshold: 0.5}}",
        f"kind: tally, given: {{{CASES}, {CASES.replace('labels: [1, 0', 'predictions: [0, 1')}}}",
        "kind: f_score, given: {precision: 0.4, recall: 0.9}",
    ],
)
def test_given_data_is_shared_whatever_story_each_student_got(question):
    spec = parse_spec(f"questions: [{{{question}, scenario: [spam, fire, disease]}}]", "spec")
    classroom = issue(spec, STUDENTS, "s")
    assert len({sheet.variants[0].scene for sheet in classroom.sheets}) > 1
    assert set.intersection(*({*clues_of(sheet.variants[0])} for sheet in classroom.sheets))


def test_other_cases_that_give_the_same_counts_are_not_shared():
    many = [Student(str(number)) for number in range(30)]
    classroom = issue(parse_spec("questions: [{kind: threshold}]", "spec"), many, "s")
    assert len({solution_fingerprint(sheet.variants[0]) for sheet in classroom.sheets}) < len(many)
    assert all(len(set(codes)) == 1 for codes in classroom.sheets_by_clue.values())
