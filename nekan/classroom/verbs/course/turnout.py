"""How many have handed a worksheet in, found without marking it."""

from typing import NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.identify_student import match
from nekan.classroom.responses.ledger import Ledger


class Turnout(NamedTuple):
    handed_in: int
    expected: int


def turnout_of(store: Store) -> Turnout:
    classroom, records = store.load(), store.records()
    handed_in = sum(map(bool, match(classroom, Ledger(records)).received.values()))
    unmarked = grade(classroom, records, only=())
    return Turnout(handed_in, handed_in + len(unmarked.missing) + len(unmarked.unplaced))
