"""What a student has typed and not submitted, merged field by field from all their open pages.

Each edit carries the time at which it was typed, and a field keeps its latest edit. So it does
not matter in which order edits arrive, how late, or how often. Times are milliseconds on the
server's clock.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection

from nekan.classroom.verbs.deliver import Standing, handed_in, standing_of
from nekan.grader.answers.reading import read_answer
from nekan.model.classes import Classroom, Seat
from nekan.model.records import Record
from nekan.model.variants import CIRCLED, Sheet
from nekan.web.answer_fields import typed
from nekan.web.storage.database import rows_of
from nekan.web.storage.stores import SeatInClass

NAME = "_name"
"""The field in which the holder of an unnamed sheet says who they are."""


class Edit(NamedTuple):
    text: str
    time: int


class Saved(NamedTuple):
    """What every field of a student's form holds, and when each was last edited.

    `unsent_since` is when it was saved, if it is a draft that differs from the last submission.
    """

    answers: dict[str, str]
    edited: dict[str, int]
    unsent_since: datetime | None

    def clock(self, now: datetime) -> int:
        """A time for a new edit: later than every saved one, even if the clock was set back."""
        return max(int(now.timestamp() * 1000), max(self.edited.values(), default=0) + 1)


def submitted(standing: Standing) -> dict[str, str]:
    """The last submission, as the form's fields."""
    latest = standing.latest
    return latest.answers | {NAME: latest.who.name} if latest else {}


class StoredDraft(NamedTuple):
    """A row of `models.Draft`. The ORM takes longer to load one than the rest of a save takes."""

    token: str
    answers: dict[str, str]
    edited: dict[str, int]
    saved: datetime
    after: int
    sheet: str


def _read(classroom: Classroom, column: str, value: str) -> Iterator[StoredDraft]:
    """Without what was typed before the class was drawn again, which answers other questions."""
    query = (
        f'SELECT token, answers, edited, saved, "after", sheet FROM web_draft WHERE {column} = %s'
    )
    for token, answers, edited, saved, after, sheet in rows_of(query, value):
        # SQLite's times are in UTC, and do not say so.
        saved = saved if saved.tzinfo else saved.replace(tzinfo=UTC)
        if not classroom.redrawn or saved > datetime.fromisoformat(classroom.redrawn):
            yield StoredDraft(token, json.loads(answers), json.loads(edited), saved, after, sheet)


def _write(key: str, draft: StoredDraft) -> None:
    query = """
        INSERT INTO web_draft (token, worksheet_id, answers, edited, saved, "after", sheet)
        VALUES (%s, %s, %s, %s, %s, %s, %s)
        ON CONFLICT (token) DO UPDATE SET
            worksheet_id = excluded.worksheet_id, answers = excluded.answers,
            edited = excluded.edited, saved = excluded.saved, "after" = excluded."after",
            sheet = excluded.sheet
    """
    fields = json.dumps(draft.answers), json.dumps(draft.edited)
    saved = connection.ops.adapt_datetimefield_value(draft.saved)
    with connection.cursor() as cursor:
        cursor.execute(query, [draft.token, key, *fields, saved, draft.after, draft.sheet])


def unsent_draft(classroom: Classroom, seat: Seat, standing: Standing) -> StoredDraft | None:
    """The draft that a teacher can accept as a submission."""
    draft = next(_read(classroom, "token", seat.token), None)
    return draft if draft and _can_be_accepted(draft, seat, standing) else None


def with_unsent_drafts(
    key: str, classroom: Classroom, records: Sequence[Record], now: datetime
) -> list[str]:
    """The ids of the students who have typed answers, or changes, and not submitted them."""
    drafts = {draft.token: draft for draft in _read(classroom, "worksheet_id", key)}
    return [
        id
        for id, seat in classroom.seat_by_id.items()
        if (draft := drafts.get(seat.token))
        and _can_be_accepted(draft, seat, standing_of(records, seat.student, now))
    ]


def _is_current(draft: StoredDraft, seat: Seat, standing: Standing) -> bool:
    """Whether it was typed since the last submission, and not for a sheet that a make-up replaced."""
    sheet = draft.sheet or (*seat.earlier, seat.sheet)[0]
    return sheet == seat.sheet and draft.after == len(standing.submissions)


def _can_be_accepted(draft: StoredDraft, seat: Seat, standing: Standing) -> bool:
    is_current = _is_current(draft, seat, standing)
    return is_current and any(draft.answers.values()) and _is_unsent(draft.answers, standing)


def load_saved(place: SeatInClass, records: Sequence[Record], standing: Standing) -> Saved:
    """The draft, or else the last submission, or else what was handed in some other way.

    Answers from paper or a file are filled in, because submitting an empty field could erase them.
    """
    draft = next(_read(place.classroom, "token", place.seat.token), None)
    unsent_since = None
    if draft and _is_current(draft, place.seat, standing):
        answers = draft.answers
        unsent_since = draft.saved if _is_unsent(answers, standing) else None
    else:
        answers = submitted(standing) or handed_in(place.classroom, records, place.seat)
    shown = _as_shown(place.classroom.sheet_of(place.seat), answers)
    return Saved(shown, draft.edited if draft else {}, unsent_since)


def save_edits(
    place: SeatInClass, standing: Standing, saved: Saved, edits: Mapping[str, Edit], now: datetime
) -> Saved:
    """Hold the store's lock from `load_saved` to here, or two saves could overwrite each other."""
    newer = {name: edit for name, edit in edits.items() if edit.time > saved.edited.get(name, 0)}
    if not newer:
        return saved
    answers = saved.answers | {name: edit.text for name, edit in newer.items()}
    edited = saved.edited | {name: edit.time for name, edit in newer.items()}
    after = len(standing.submissions)
    _write(place.key, StoredDraft(place.seat.token, answers, edited, now, after, place.seat.sheet))
    return Saved(answers, edited, now if _is_unsent(answers, standing) else None)


def _is_unsent(answers: Mapping[str, str], standing: Standing) -> bool:
    sent = submitted(standing)
    return any(text != sent.get(name, "") for name, text in answers.items())


def _as_shown(sheet: Sheet, answers: Mapping[str, str]) -> dict[str, str]:
    """What a browser sends back for these answers if left alone: the choice `2` comes back as `②`."""
    shown = {NAME: typed(answers, NAME)}
    for number, variant, part in sheet.numbered():
        text = typed(answers, number)
        if text and part.form == "choice":
            option = read_answer(text, variant, part).option
            text = "" if option is None else CIRCLED[option]
        shown[number] = text if part.form == "written" else text.replace("\n", " ")
    return shown
