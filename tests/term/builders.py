"""Classes of invented students, and answers that are right, wrong or show a known mistake."""

from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.take_in import add_files
from nekan.model.classes import Student
from nekan.tables.formats.writing import csv_bytes
from tests.builders import spec_of

GAON, NARAE, DAON = (
    Student("20301", "김가온"),
    Student("20302", "이나래"),
    Student("20303", "박다온"),
)
RATES = {"kind": "rates", "id": "rates", "ask": ["accuracy", "precision", "recall", "specificity"]}


def issued(folder, students=(GAON, NARAE, DAON), questions=(RATES,), forms=0, **top):
    store, spec = FolderStore(folder), spec_of(*questions, **{"title": folder.name, **top})
    room = issue(spec, students, folder.name, forms=forms)
    store.save(replace(room, formats=("html",)))
    return store


def answers(store, student, wrong=(), swaps=False):
    """The key, but for the `wrong` parts. With `swaps`, precision and recall are confused."""
    typed, room = {}, store.load()
    for number, variant, part in room.sheet_of(room.seat_by_id[student.id]).numbered():
        swapped = [v for m, v in variant.mistakes(part) if m.family == "precision-for-recall"]
        typed[number] = "-" if part.name in wrong else variant.answer(part)
        if swaps and swapped:
            typed[number] = variant.step(part).text(swapped[0], variant.decimals)
    return typed


def table(rows):
    numbers = list(dict.fromkeys(number for typed in rows.values() for number in typed))
    lines = [[who.id, *(typed.get(n, "") for n in numbers)] for who, typed in rows.items()]
    return csv_bytes([["학번", *numbers], *lines])


def hand_in(store, rows, name="답안.csv"):
    return add_files(store, [(name, table(rows))])
