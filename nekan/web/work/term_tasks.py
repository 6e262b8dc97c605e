"""The term's slower work, for a worker process."""

import tempfile
from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from pathlib import Path
from zipfile import ZIP_DEFLATED

from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.verbs import make_up as making_up
from nekan.classroom.verbs.download import print_one, zipped
from nekan.classroom.verbs.gradebook import term_gradebook
from nekan.classroom.verbs.term.files import term_files
from nekan.classroom.verbs.term.live import before_last
from nekan.classroom.verbs.term.review_sheets import review_id, review_term
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.term.transcripts import Term
from nekan.web.models import Course, Worksheet
from nekan.web.site import this_site
from nekan.web.storage.courses import course_locked, worksheets_of
from nekan.web.storage.stores import create_worksheet, store_of
from nekan.web.work.composing import follow_up_said, unused_title, update_follow_up
from nekan.web.work.jobs import Made

WHOLE = "term.zip"
_REVIEW = "학기 복습"


def term_file(term: Term, name: str) -> bytes:
    """One of the term's files, or all of them under the name `WHOLE`."""
    makers = term_files(term)
    if name != WHOLE:
        return makers[name]()
    with tempfile.TemporaryDirectory() as scratch:
        for place, make in makers.items():
            write_whole(Path(scratch, "term", place), make())
        return zipped(Path(scratch, "term"), ZIP_DEFLATED)


def fill_gradebook(
    term: Term,
    target: Path,
    file: tuple[str, bytes],
    column: str,
    overwrite: bool,
    points: Fraction | None,
) -> Made:
    name, data = file
    filled = term_gradebook(term, data, name, column or None, overwrite, points)
    write_whole(target, filled.data)
    files = [(target.name, filled.name)] if filled.steps else []
    return Made([filled.summary, *filled.notices], files, filled.steps)


def make_review(
    course: Course, worksheets: Sequence[Worksheet], term: Term
) -> tuple[str, list[str]]:
    """The review's key, and what there is to say. One that no worksheet has followed is updated."""
    stores = [store_of(one.key) for one in worksheets]
    if len(stores) > 1 and term.summaries[-1].id == review_id(before := before_last(term)):
        made = update_follow_up(
            worksheets[-1],
            lambda store, typing: review_term(before, stores[:-1], _REVIEW, store, typing),
        )
        return worksheets[-1].key, follow_up_said(made)
    made = review_term(term, stores, _REVIEW, None)
    with course_locked(course):
        if (others := worksheets_of(course)) != [*worksheets]:
            raise InputError("만드는 동안 수업의 학습지가 바뀌었습니다.", "다시 해 보세요.")
        title = unused_title(_REVIEW, others)
        key = create_worksheet(course, made.classroom, title, is_practice=True).key
    return key, follow_up_said(made)


def print_sheet(key: str, student: str, with_links: bool, with_cards: bool) -> tuple[bytes, str]:
    return print_one(store_of(key), student, this_site().address if with_links else "", with_cards)


def make_up(key: str, student: str, until: datetime | None) -> list[Notice]:
    return making_up.make_up(store_of(key), [student], until)
