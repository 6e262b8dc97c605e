"""The folder's answers.xlsx, after a corrected copy of it has been imported.

The file is then out of date. Reading it whole at its next change would undo the copy's corrections,
so only the cells that changed in it are laid over the table that counts.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from nekan.classroom.responses.identify_student import Directory
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.versions import row_key
from nekan.model.classes import Classroom
from nekan.model.records import Record, Submission
from nekan.tables.responses import identified, with_untyped


def followed(ledger: Ledger, name: str) -> set[str]:
    """The ids of the imports that count now and came from this file, or from a corrected copy."""
    own = {id for id, one in ledger.imports.items() if one.name == name}
    return {
        id
        for id, one in ledger.imports.items()
        if ledger.counts(id) and not own.isdisjoint((id, *one.replaces))
    }


def merged_rows(
    classroom: Classroom,
    records: Sequence[Record],
    ledger: Ledger,
    name: str,
    rows: list[Submission],
) -> list[Submission]:
    """The table to import: the one that counts, with the cells that changed in the file's `rows`."""
    own = [one for one in ledger.imports.values() if one.name == name]
    if (
        not own
        or own[-1].id in ledger.undone
        or (ledger.counts(own[-1].id) and not own[-1].as_typed)
    ):
        return rows
    directory = Directory(classroom)

    def by_student(some: Sequence[Submission]) -> dict[str, Submission]:
        return {row_key(directory, row.who, row.sheet): row for row in some}

    # Format 1 stored a file as several imports, each with only the rows that were new.
    last = {one.id for one in own} - set(own[-1].replaces)
    stored = [r for r in records if isinstance(r, Submission) and r.imported in last]
    counting = followed(ledger, name)
    before, now = by_student(own[-1].as_typed or stored), by_student(rows)
    current = by_student([row for _, row in ledger.submissions if row.imported in counting])
    if len(now) < len(rows):
        return rows
    merged = [
        _merged(before.get(key), now.get(key), current.get(key)) for key in {**now, **current}
    ]
    return with_untyped([row for row in merged if row])


def _merged(
    before: Submission | None, now: Submission | None, current: Submission | None
) -> Submission | None:
    """One student's row, from how it was in the file, how it is there now, and how it counts."""
    if now is None:
        return None if before else current
    if before is None or (current is None and now.answers != before.answers):
        return now
    if current is None:
        return None
    changed = {n for n, typed in now.answers.items() if typed != before.answers.get(n, "")}
    answers = {n: (now if n in changed else current).answers.get(n, "") for n in now.answers}
    doubts = {n: d for n in answers if (d := (now if n in changed else current).doubts.get(n))}
    return identified(replace(now, answers=answers, doubts=doubts))
