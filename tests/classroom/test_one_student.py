"""What is worked out for one student from kept parts equals what the whole class's records give."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest
from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.log import Log
from nekan.classroom.responses.class_marks import grade, grade_alone
from nekan.classroom.verbs.absence import record_absence
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.course.in_play import is_in_play
from nekan.classroom.verbs.deliver import change_delivery, is_open, standing_of, submit
from nekan.classroom.verbs.make_up import cancel_make_up, make_up
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.records import (
    Doubt,
    FeedbackShown,
    Override,
    Problem,
    Ruling,
    Schedule,
    Submission,
)
from nekan.model.solutions import clues_of
from tests.term.builders import GAON, NARAE, answers, issued

NOON = datetime(2030, 3, 4, 12, tzinfo=UTC)
HOURS = [NOON + timedelta(hours=hours) for hours in (-1, 0, 1, 2)]
QUESTION = {"kind": "rates", "ask": ["precision", "recall"]}
PEOPLE = [
    replace(GAON, division="1반"),
    replace(NARAE, division="2반"),
    Student("20303", "박다온", division="2반"),
    Student("20310", "최라온", division="1반"),
    Student("S001", unnamed=True),
]


def happen(store, rng):
    """One of the things that students and teachers do, slips included."""
    seat, other = rng.sample(store.load().seats, 2)
    id, tag = seat.student.id, f"{rng.getrandbits(40):x}"
    typed = answers(store, seat.student, wrong=rng.sample(QUESTION["ask"], rng.randint(0, 1)))
    subjects = [one.id for one in store.records() if isinstance(one, Submission | Problem)]
    subject, time = rng.choice(subjects or [""]), rng.choice(["", *map(datetime.isoformat, HOURS)])
    name = rng.choice(["김가온", "새봄"]) if seat.student.unnamed else ""
    named = rng.choice([Student(id), Student(f"{id}9"), Student("", "김가온", "a@example.org")])
    action = rng.choice(["assign", "ignore", "choose", "accept", "reject"])
    records = [
        FeedbackShown((id,), on_web=True),
        FeedbackShown((id, other.student.id)),
        Submission(tag, named, typed, "표", origin=rng.choice(["table", "report"]), imported=tag),
        Submission(tag, Student(id), {"1(1)": "결시"}, "표", origin="table", imported=tag),
        Submission(
            tag, Student(id, other.student.name), typed, "웹", NOON.isoformat(), origin="web"
        ),
        Problem(tag, "스캔", Doubt("흐림"), id, is_empty=rng.random() < 0.5, imported=tag),
        Override(id, "1(1)", typed["1(1)"], share=Fraction(1, 2)),
        Ruling(subject, action, id, "1(1)", withdrawn=rng.random() < 0.2),
    ]
    settings = {
        "deadline": time,
        "released": rng.random() < 0.3,
        "extensions": {id: rng.choice(HOURS).isoformat()},
        "sections": {"2반": Schedule(deadline=time, released=rng.choice([None, True, False]))},
    }
    setting = dict([rng.choice([*settings.items()])])
    events = [
        *[lambda: submit(store, seat, typed, NOON, name=name, by_teacher=True)] * 4,
        *[lambda: store.append([rng.choice(records)])] * 6,
        *[lambda: change_delivery(store, **setting)] * 2,
        lambda: record_absence(store, [id], "병결", "1"),
        lambda: rng.choice([make_up, make_up, cancel_make_up])(store, [id]),
        lambda: change_roster(store, RosterChange(new_ids={id: f"7{rng.randrange(9999):04}"})),
    ]
    with suppress(InputError):
        rng.choice(events)()


def part_of(grading, id):
    return (
        [one for one in grading.results if one.student.id == id],
        [one for one in grading.missing if one.id == id],
        [one for one in grading.unplaced if one.id == id],
        grading.absent.get(id),
        id in grading.making_up,
    )


def may_answer(seat, records, grading, now):
    student = seat.student
    standing = standing_of(list(records), student, now)
    return not student.left and (
        is_open(standing.delivery, now, student.id)
        or student.id in grading.making_up
        or (bool(seat.earlier) and standing.closure in (None, "early"))
    )


@pytest.mark.parametrize("seed", range(12))
def test_after_any_history_a_student_gets_what_the_whole_class_would_give_them(tmp_path, seed):
    rng = random.Random(seed)
    store = issued(tmp_path / "class", PEOPLE, [QUESTION], forms=rng.choice([0, 2]))
    another_process = FolderStore(store.folder)
    for _ in range(25):
        happen(rng.choice([store, another_process]), rng)
        room, records = store.load(), store.records()
        whole, now = grade(room, list(records)), rng.choice(HOURS)
        assert rng.random() < 0.5 or grade(room, records) == whole
        for id, seat in room.seat_by_id.items():
            assert part_of(grade_alone(room, records, id), id) == part_of(whole, id)
            clues = set(clues_of(room.sheet_of(seat).variants[0]))
            assert is_in_play(room, records, clues, now, but=id) == any(
                not clues.isdisjoint(clues_of(room.sheet_of(one).variants[0]))
                and may_answer(one, records, whole, now)
                for one in room.seats
                if one is not seat
            )


def test_what_was_kept_for_records_that_were_rolled_back_is_not_used(tmp_path):
    store = issued(tmp_path, questions=[QUESTION])
    room, before = store.load(), Log.of()
    own, misnamed = (
        Submission(name, Student(GAON.id, name), answers(store, GAON), "웹", origin="web")
        for name in ("", NARAE.name)
    )
    for log in (before.extended([own]), before.extended([misnamed]), before):
        for id in (GAON.id, NARAE.id):
            assert part_of(grade_alone(room, log, id), id) == part_of(grade(room, list(log)), id)
