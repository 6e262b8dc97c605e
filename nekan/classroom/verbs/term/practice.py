"""What one student should practise, and a question to practise it on.

Only worksheets whose marks the student has seen are used, or the advice would give those marks away.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from datetime import datetime
from typing import NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.roster.issuing import issued_spec
from nekan.classroom.term.summarise import works_of
from nekan.classroom.verbs.course.in_play import is_in_play
from nekan.classroom.verbs.deliver import standing_of
from nekan.generator.draw.rounds import Unseen, draw_round, unseen_seed
from nekan.generator.draw.sheets import sheet_of
from nekan.model.classes import Classroom, Seat
from nekan.model.solutions import clues_of
from nekan.model.term.mastery import Mastery, mastery, neediest_first
from nekan.model.term.summaries import Answered
from nekan.model.variants import Sheet

_MOST_PARTS = 3


class Exercise(NamedTuple):
    """Some parts of a question, in the worksheet that the caller knows by this key."""

    worksheet: str
    question: str
    parts: Sequence[str]


class Suggestion(NamedTuple):
    """`exercises` has those that the student missed first. Essays need a teacher, and are not there."""

    mastery: Mastery
    exercises: list[Exercise]


def suggestions(seats: Iterable[tuple[str, Store, Seat]], now: datetime) -> dict[str, Suggestion]:
    """By concept, the surest need first. `seats` are the student's, oldest first, each with a key."""
    histories: dict[str, list[Answered]] = defaultdict(list)
    exercises: dict[str, list[tuple[bool, Exercise]]] = defaultdict(list)
    for key, store, seat in seats:
        classroom, records = store.load(), store.records()
        if standing_of(records, seat.student, now).closure != "seen":
            continue
        for work in works_of(classroom, records, {seat.student.id}):
            for concept, answered in work.concepts.items():
                histories[concept].append(answered)
            for variant in classroom.sheet_of(seat).variants:
                asked: dict[str, list[str]] = defaultdict(list)
                for part in variant.parts:
                    if part.form != "written" and variant.scheme.points_for(part.name):
                        asked[part.concept].append(part.name)
                for concept, parts in asked.items():
                    missed = [name for name in parts if (variant.question, name) in work.missed]
                    exercise = Exercise(key, variant.question, (missed or parts)[:_MOST_PARTS])
                    exercises[concept].insert(0, (not missed, exercise))
    reached = {concept: mastery(history) for concept, history in histories.items()}
    return {
        concept: Suggestion(
            reached[concept],
            [one for _, one in sorted(exercises[concept], key=lambda pair: pair[0])],
        )
        for concept in neediest_first(reached)
    }


def exercise_seed(
    classroom: Classroom, exercise: Exercise, seeds: Iterable[str], seen: Set[str]
) -> Unseen:
    """One of `seeds`, with which the exercise repeats none of the `seen` concept prompts."""
    spec = issued_spec(classroom)
    question = spec.questions[exercise.question].for_practice()
    return unseen_seed(spec, question, exercise.parts, seeds, seen)


def draw_exercise(
    classroom: Classroom, exercise: Exercise, seed: str, course: Iterable[Store], now: datetime
) -> Sheet | None:
    """Nothing if its solution would give away a question that someone in the `course` can still answer."""
    spec = issued_spec(classroom)
    question = spec.questions[exercise.question].for_practice()
    variant = draw_round(spec, question, seed, exercise.parts)
    clues = clues_of(variant)
    if any(is_in_play(store.load(), store.records(), clues, now) for store in course):
        return None
    return sheet_of([variant])
