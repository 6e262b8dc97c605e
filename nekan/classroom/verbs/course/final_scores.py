"""The scores that may leave for a gradebook: those that are final, and that their students may see."""

from datetime import datetime
from typing import NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.verbs.course.showing import Score, glance_at
from nekan.classroom.verbs.deliver import delivery_of, standing_of
from nekan.model.classes import Seat
from nekan.model.marks import Absent


class FinalScores(NamedTuple):
    """`scores` are by student id. At `changes_at`, time alone may let another student see theirs."""

    scores: dict[str, Score]
    changes_at: datetime | None = None


def final_scores(store: Store, now: datetime) -> FinalScores:
    """For the whole class at once. It records nothing, so hand a score out by `show_score`."""
    classroom, records = store.load(), store.records()
    delivery = delivery_of(records)
    is_released = delivery.released or any(own.released for own in delivery.sections.values())
    if not (is_released or delivery.mode == "homework"):
        return FinalScores({})
    standings = {id: standing_of(records, s.student, now) for id, s in classroom.seat_by_id.items()}
    seeing = {id for id, standing in standings.items() if standing.may_see_marks}
    grading = grade(classroom, records, seeing)
    scores = {id: _granted(absent) for id, absent in grading.absent.items() if id in seeing}
    scores |= {r.student.id: Score(r.score, r.max_score) for r in grading.results if not r.pending}
    dues = (one.due for one in standings.values() if one.due and not one.may_see_marks)
    return FinalScores(
        {id: score for id, score in scores.items() if score and id not in grading.making_up},
        min((due for due in dues if due >= now), default=None),
    )


def show_score(store: Store, seat: Seat, now: datetime) -> Score | None:
    """The score or 인정점 on this student's own page. Having it counts as having seen their marks."""
    glance = glance_at(store, seat, now)
    return glance.score or _granted(glance.absent)


def _granted(absent: Absent | None) -> Score | None:
    return Score(absent.score, absent.max_score) if absent and absent.score is not None else None
