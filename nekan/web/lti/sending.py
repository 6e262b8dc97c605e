"""Sending scores to the LMSs, on a thread of each server process.

Nothing puts a score in the queue. The queue is the difference between the scores that students may
see now and those that have arrived, so it outlasts a restart and misses no way of changing a mark.
"""

import logging
import secrets
import time
from datetime import datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from django.db import IntegrityError, close_old_connections
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from nekan.classroom.verbs.course.final_scores import final_scores, show_score
from nekan.classroom.verbs.course.showing import Score
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.web.lti import fetching, keys, services
from nekan.web.lti.activities import activities_of, find_columns, is_in_place, live_activities
from nekan.web.lti.learners import matched, note_change, read_an_old_roster
from nekan.web.models import Activity, Batch, Learner, LmsCourse, SentScore
from nekan.web.storage.members import seat_in
from nekan.web.storage.roster import follow_corrections
from nekan.web.storage.stores import store_of

_ROUND_SECONDS = 2
# A course's turn ends after this long, so that a slow LMS does not hold up the others.
_TURN_SECONDS = 15
# Longer than one score can take: a try, a new token, and another try.
_HOLD = timedelta(seconds=4 * fetching.SECONDS)
_FIRST_WAIT, _LONGEST_WAIT = timedelta(seconds=3), timedelta(minutes=30)
# Moodle refuses a score that is not a whole second later than the one it has.
_SECOND = timedelta(seconds=1)
_NO_COLUMN = (
    "LMS 성적부에서 이 학습지의 칸을 찾지 못했습니다.\n"
    "→ LMS에서 활동을 저장하고 성적을 받도록 설정한 뒤, 그 활동을 한 번 여세요."
)


class Line(NamedTuple):
    """A matched learner, the `score` that they may see now, and what was last `sent` for them."""

    learner: Learner
    score: Score | None
    sent: SentScore | None

    @property
    def sent_score(self) -> Score | None:
        return Score(Fraction(self.sent.earned), Fraction(self.sent.out_of)) if self.sent else None

    @property
    def has_arrived(self) -> bool:
        return bool(self.sent and self.sent.has_arrived and self.sent_score == self.score)

    @property
    def is_owed(self) -> bool:
        return bool(self.score and self.learner.is_enrolled and not self.has_arrived)

    def due(self, now: datetime) -> datetime:
        """A score that has changed does not wait out the failures of the one before."""
        if not self.sent:
            return now
        return self.sent.retry if self.sent_score == self.score else self.sent.stamp + _SECOND


class Statement(NamedTuple):
    """`unmatched` are the ids of students who have a score, and nobody in the LMS to send it to."""

    lines: list[Line]
    unmatched: dict[str, Score]
    changes_at: datetime | None


def statement_of(activity: Activity, now: datetime) -> Statement:
    worksheet = activity.worksheet
    follow_corrections(worksheet)
    final = final_scores(store_of(worksheet.key), now)
    scores = {id: score for id, score in final.scores.items() if score.out_of}
    rows = SentScore.objects.filter(activity=activity).select_related("learner")
    sent = {one.learner.pk: one for one in rows}
    seats, lines = store_of(worksheet.key).load().seat_by_id, []
    for learner in matched(activity.lms_course):
        id = learner.member.student_id if learner.member else ""
        is_seated = id in seats and not seats[id].student.unnamed
        score = scores.pop(id, None) if is_seated else None
        lines.append(Line(learner, score, sent.get(learner.pk)))
    return Statement(lines, scores, final.changes_at)


def retry_now(lms_course: LmsCourse, *, everything: bool = False) -> None:
    """With `everything`, also those that had arrived: the LMS's gradebook may have lost them."""
    rows = SentScore.objects.filter(activity__lms_course=lms_course)
    (rows if everything else rows.filter(has_arrived=False)).update(
        has_arrived=False, failures=0, error="", retry=timezone.now() + _SECOND
    )
    note_change(lms_course)


def keep_sending() -> None:
    while keys.is_installed():
        time.sleep(_ROUND_SECONDS)
        try:
            close_old_connections()
            send_round()
        except Exception:
            # Such as a database that is away for a while. The queue is still there afterwards.
            logging.getLogger(__name__).exception("Scores could not be sent")
            time.sleep(10 * _ROUND_SECONDS)


def send_round() -> None:
    if not LmsCourse.objects.exists():
        return
    for activity, basis in _outdated():
        if (turn := _Turn(activity.lms_course)).begin():
            try:
                _bring_up_to_date(turn, activity, basis)
            finally:
                turn.end()
    read_an_old_roster()


def _outdated() -> list[tuple[Activity, str]]:
    """One query says which worksheets have changed, without opening any in the database."""
    newest = Batch.objects.filter(worksheet=OuterRef("worksheet")).order_by("-id").values("id")[:1]
    rows = live_activities().annotate(batch=Subquery(newest))
    fields = "pk", "basis", "wake", "worksheet__folder", "worksheet"
    now, found = timezone.now(), {}
    for pk, seen, wake, folder, key, *state in rows.values_list(
        *fields, "batch", "worksheet__issue__stamp", "lms_course__revision"
    ):
        basis = content_code([key, state, folder and _folder_state(key)], 16)
        if basis != seen or (wake and wake <= now):
            found[pk] = basis
    due = live_activities().filter(pk__in=found).select_related("lms_course__platform")
    return [(activity, found[activity.pk]) for activity in due] if found else []


def _folder_state(key: str) -> object:
    """A command may change a served folder at any time, and the teacher may move it away."""
    try:
        room, records = store_of(key).load(), store_of(key).records()
    except InputError:
        return None
    return [room.id, room.seats, room.marking_spec, len(room.amendments), room.policy, len(records)]


class _Turn:
    """This process's sole right to send a course's scores. It lapses if the process dies."""

    def __init__(self, lms_course: LmsCourse) -> None:
        self._row = LmsCourse.objects.filter(pk=lms_course.pk)
        self._holder = secrets.token_hex(8)
        self._end = 0.0

    def begin(self) -> bool:
        now = timezone.now()
        free = self._row.filter(Q(holder="") | Q(held_until__lt=now))
        return bool(free.update(holder=self._holder, held_until=now + _HOLD))

    def goes_on(self) -> bool:
        """Ask before each score."""
        self._end = self._end or time.monotonic() + _TURN_SECONDS
        ours = self._row.filter(holder=self._holder)
        return time.monotonic() < self._end and bool(ours.update(held_until=timezone.now() + _HOLD))

    def end(self) -> None:
        self._row.filter(holder=self._holder).update(holder="")


def _bring_up_to_date(turn: _Turn, activity: Activity, basis: str) -> None:
    """`basis` was read first, so a change that is made meanwhile gets another round."""
    try:
        wake = _send_owed(turn, activity) if is_in_place(activity) else None
    except Exception as error:
        # One worksheet that cannot be opened, or was just deleted, must not stop the others.
        if not isinstance(error, InputError | IntegrityError):
            logging.getLogger(__name__).exception("A worksheet's scores could not be sent")
        wake = timezone.now() + timedelta(minutes=1)
    Activity.objects.filter(pk=activity.pk).update(basis=basis, wake=wake)


def _send_owed(turn: _Turn, activity: Activity) -> datetime | None:
    """Gives the time at which there will be more to do."""
    now = timezone.localtime()
    statement = statement_of(activity, now)
    owed = [line for line in statement.lines if line.is_owed]
    # A score that is pending again is no longer one that fails to arrive.
    failed = [
        line.sent.pk for line in statement.lines if line.sent and line.sent.error and not line.score
    ]
    if failed:
        SentScore.objects.filter(pk__in=failed).update(error="")
    wakes = [statement.changes_at, *(line.due(now) for line in owed if line.due(now) > now)]
    ready, trouble = [line for line in owed if line.due(now) <= now], ""
    if ready and not activity.column_url:
        try:
            find_columns(activity.lms_course, activity.worksheet)
        except InputError as error:
            trouble = str(error)
        if not _row_of(activity).exists():
            return now
        trouble = trouble or _NO_COLUMN
    for line in ready:
        if not (turn.goes_on() and _row_of(activity).exists()):
            return now
        # Nothing is shown to the student by a score that is not even sent.
        score = line.score if trouble else _score_now(activity, line.learner)
        if score != line.score:
            wakes.append(now + _FIRST_WAIT)
        elif score:
            sent = _note_try(activity, line, score, trouble)
            trouble = trouble or _post(activity, sent, score)
            wakes.append(None if sent.has_arrived else sent.retry)
    return min(filter(None, wakes), default=None)


def _row_of(activity: Activity) -> QuerySet[Activity]:
    """Empty once the activity is gone, or has another worksheet or column."""
    return activities_of(activity.lms_course).filter(
        pk=activity.pk, worksheet=activity.worksheet, column_url=activity.column_url
    )


def _score_now(activity: Activity, learner: Learner) -> Score | None:
    """Asked again at the last moment, since the scores before this one took time to send."""
    current = matched(activity.lms_course).filter(pk=learner.pk).first()
    place = seat_in(activity.worksheet, current.member) if current and current.member else None
    return show_score(place.store, place.seat, timezone.localtime()) if place else None


def _note_try(activity: Activity, line: Line, score: Score, error: str) -> SentScore:
    """Stored as failed before it is sent: after a timeout or a crash, the LMS may have either score."""
    now = timezone.now()
    failed = line.sent if line.sent and not line.sent.has_arrived else None
    failures = failed.failures if failed else 0
    fields = {
        "earned": str(score.earned),
        "out_of": str(score.out_of),
        "stamp": now,
        "has_arrived": False,
        "failures": failures + 1,
        "retry": now + min(_FIRST_WAIT * 2 ** min(failures, 20), _LONGEST_WAIT),
        # The teacher goes on seeing why the last try failed while this one is under way.
        "error": error or (failed.error if failed else ""),
    }
    return SentScore.objects.update_or_create(fields, activity=activity, learner=line.learner)[0]


def _post(activity: Activity, sent: SentScore, score: Score) -> str:
    """Gives why the LMS cannot be reached, if so: the other scores then need not wait to find out."""
    platform, row = activity.lms_course.platform, SentScore.objects.filter(pk=sent.pk)
    try:
        services.post_score(platform, activity.column_url, sent.learner.sub, score, sent.stamp)
    except InputError as error:
        row.update(error=str(error))
        return str(error) if isinstance(error, fetching.Unreachable) else ""
    sent.has_arrived = True
    row.update(has_arrived=True, error="")
    return ""
