"""Making an import out of new records, and saying which answers it replaces."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec.structs import replace

from nekan.classroom.responses.attempts import fold
from nekan.classroom.responses.identify_student import Matching, match
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.suspect_rows import suspect_rows
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.notices import Notice
from nekan.model.records import Import, Importable, Origin, Problem, Record
from nekan.tables.wording import label, listed

_Answers = dict[str, dict[str, str]]
"""By student and number."""


class Imported(NamedTuple):
    """An import that is ready to be stored. `records` begins with its `entry`."""

    entry: Import
    records: list[Record]
    notices: list[Notice]
    changes_answers: bool = False
    is_foreign: bool = False


class Difference(NamedTuple):
    """`replaced` counts the answers that are different or gone. `matching` is of the new state."""

    replaced: int
    is_any: bool
    notices: list[Notice]
    matching: Matching


def new_import(name: str, origin: Origin | Literal["review"], digest: str) -> Import:
    """It gets its id from `complete_import`."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return Import("", name, origin, now, digest)


def complete_import(
    classroom: Classroom, records: Sequence[Record], entry: Import, new: Sequence[Importable]
) -> Imported:
    """Tie the new records to `entry`, count what they replace, and hold the misplaced ones."""
    entry = replace(entry, id=content_code([entry.name, entry.digest, len(records)], 12))
    tied = [replace(record, imported=entry.id) for record in new]
    if entry.origin == "review":
        return Imported(entry, [entry, *tied], [])
    ledger = Ledger([*records, entry, *tied])
    difference = compare_answers(classroom, Ledger(records), ledger, entry.name)
    matching = difference.matching
    problems, is_foreign = suspect_rows(classroom, matching, entry)
    tied += [replace(problem, imported=entry.id) for problem in problems]
    entry, notices = replace(entry, replaced=difference.replaced), difference.notices
    held = [p for p in tied if isinstance(p, Problem) and not ledger.placement(p.id)]
    if names := [label(matching.directory.student(id)) for p in held for id in p.suspects]:
        text = f"{entry.name}: 확인할 것이 있어 {len(names):,}명의 점수를 보류했습니다: {listed(names)}."
        notices.append(Notice("misplaced", text, students=names))
    return Imported(entry, [entry, *tied], notices, difference.is_any, is_foreign)


def _answers(classroom: Classroom, ledger: Ledger, matching: Matching) -> _Answers:
    """Each student's latest answers, and the points typed for their essays."""
    answers = {}
    for id, received in matching.received.items():
        history = fold(id, received, ledger, classroom.policy)
        entries = history.attempts[-1].answers.items()
        answers[id] = {n: e.typed for n, e in entries if e.typed and e is not history.points.get(n)}
        answers[id] |= {f"{number} points": entry.typed for number, entry in history.points.items()}
    return answers


def compare_answers(classroom: Classroom, old: Ledger, new: Ledger, cause: str) -> Difference:
    """How the students' answers differ between two states of a class. Notices name the `cause`."""
    matching = match(classroom, new)
    before, after = (
        _answers(classroom, old, match(classroom, old)),
        _answers(classroom, new, matching),
    )
    counts = {id: len(was.items() - after.get(id, {}).items()) for id, was in before.items()}
    names = {id: label(matching.directory.student(id)) for id, count in counts.items() if count}
    notices = []
    if replaced := sum(counts.values()):
        text = f"{cause}: 앞서 읽은 답 {replaced:,}개를 바꾸거나 지웠습니다: {listed([*names.values()])}."
        notices.append(Notice("answers_replaced", text, count=replaced, students=[*names]))
    if gone := [id for id in names if id not in after]:
        text = f"{cause}: 답이 모두 없어져 미제출이 된 학생: {listed([names[id] for id in gone])}."
        notices.append(Notice("answers_removed", text, students=gone))
    return Difference(replaced, before != after, notices, matching)
