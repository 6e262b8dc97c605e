"""A small class in a folder, and a teacher's ways of handing in answers and decisions."""

from nekan.classroom.folder import FolderStore
from nekan.classroom.intake import add_files
from nekan.classroom.marking import grade, showing_feedback
from nekan.classroom.results import REVIEW, result_files
from tests.tables.builders import HEADER, delimited, opened, saved, small_class

GAON, NARAE = "20990001", "20990002"


def stored(folder, classroom=None):
    store = FolderStore(folder)
    store.save(classroom or small_class())
    return store


def hand_in(store, *rows, header=HEADER, name="답안.csv"):
    return add_files(store, [(name, delimited([header, *rows]))])


def graded(store):
    return grade(store.load(), store.records())


def scores(store):
    return {r.student.id: None if r.pending else r.score for r in graded(store).results}


def show_feedback(store):
    store.append(showing_feedback(store.load(), store.records()))


def review_of(store):
    return result_files(store.load(), store.records(), graded(store))[REVIEW]()


def filled(review, title, line, cells):
    """The review with these cells, by heading, typed on one row of a worksheet."""
    book = opened(review)
    headings = [cell.value for cell in book[title][1]]
    for heading, value in cells.items():
        book[title].cell(line, headings.index(heading) + 1).value = value
    return saved(book)


def pass_review(store, review):
    return add_files(store, [("review.xlsx", review)])
