"""Whether an empty cell in the teacher's table is a student's blank, or has not been typed yet."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from nekan.classroom.responses.identify_student import Received
from nekan.classroom.responses.ledger import Ledger
from nekan.tables.numbering import among


def confirmed_blanks(student: str, received: Sequence[Received], ledger: Ledger) -> set[str]:
    """The numbers that the teacher said this student left blank.

    A confirmation no longer holds once the student's row has been removed, or once the teacher has
    typed into one of the confirmed cells.
    """
    if student not in ledger.blanks:
        return set()
    since = min(
        min([one.position, *(at for at, _ in ledger.earlier_versions(one.submission))])
        for one in received
    )
    typed = {
        among(number, [printed for printed, _, _ in one.sheet.numbered()])
        for one in received
        for number, text in one.submission.answers.items()
        if text and one.submission.origin == "table"
    }
    return {
        number
        for position, numbers in ledger.blanks[student]
        if since < position and typed.isdisjoint(numbers)
        for number in numbers
    }


def unfinished_cells(numbers: Sequence[str], filled: Container[str]) -> Iterator[str]:
    """Where the typing seems to have stopped: empty cells that end a row, or span a third of it."""
    for is_filled, group in groupby(numbers, filled.__contains__):
        run = list(group)
        if not is_filled and (run[-1] == numbers[-1] or len(run) > max(len(numbers) / 3, 1)):
            yield from run
