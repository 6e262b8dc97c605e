"""A small class in a folder, and a teacher's ways of handing in answers and decisions."""

from datetime import UTC, datetime

from nekan.classroom.documents.class_files import result_files
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.paths import REVIEW
from nekan.classroom.responses.class_marks import grade, showing_feedback
from nekan.classroom.verbs.deliver import submit
from nekan.classroom.verbs.review import decide
from nekan.classroom.verbs.take_in import add_files
from nekan.model.marks import Decision
from tests.tables.builders import HEADER, delimited, opened, saved, small_class

GAON, NARAE = "20990001", "20990002"


def stored(folder, classroom=None):
    store = FolderStore(folder)
    store.save(classroom or small_class())
    return store


def hand_in(store, *rows, header=HEADER, name="답안.csv"):
    return add_files(store, [(name, delimited([header, *rows]))])


def send_by_form(store, time, *rows):
    """Students' own answers, as a form reports them."""
    header = ["타임스탬프", *HEADER]
    return hand_in(
        store, *([f"2099-03-10 {time}", *row] for row in rows), header=header, name="설문.csv"
    )


def send_by_link(store, id, answers):
    seat = store.load().seat_by_id[id]
    numbers = [number for number, _, _ in store.load().sheet_of(seat).numbered()]
    return submit(store, seat, dict(zip(numbers, answers, strict=True)), datetime.now(UTC))


def decide_on(store, kind, word):
    for item in graded(store).review:
        if item.kind == kind:
            decide(store, item, Decision(word))


def kinds(store):
    return [item.kind for item in graded(store).review]


def graded(store):
    return grade(store.load(), store.records())


def scores(store):
    return {r.student.id: None if r.pending else r.score for r in graded(store).results}


def show_feedback(store):
    store.append(showing_feedback(store.load(), store.records()))


def review_of(store):
    return result_files(store.load(), store.records(), graded(store), store.picture)[REVIEW]()


def filled(review, title, line, cells):
    """The review with these cells, by heading, typed on one row of a worksheet."""
    book = opened(review)
    headings = [cell.value for cell in book[title][1]]
    for heading, value in cells.items():
        book[title].cell(line, headings.index(heading) + 1).value = value
    return saved(book)


def pass_review(store, review):
    return add_files(store, [("review.xlsx", review)])
