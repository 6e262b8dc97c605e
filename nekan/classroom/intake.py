"""Adding files to a class: responses in any layout that we know, and review.xlsx."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.ledger import Ledger
from nekan.classroom.reviewing import review_records
from nekan.classroom.store import Store
from nekan.lms.reports import read_reports
from nekan.model.classes import Classroom, Student
from nekan.model.errors import InputError
from nekan.model.records import Problem, Record, Submission
from nekan.tables.grids import Grid, read_grids
from nekan.tables.keys import is_key
from nekan.tables.responses import Responses, read_responses
from nekan.tables.review import Edit, is_review, read_edits
from nekan.tables.scores import is_scores
from nekan.tables.wording import label, listed


class Intake(NamedTuple):
    """`records` are those that were new. `repeated` counts submissions that the class already had."""

    records: tuple[Record, ...] = ()
    repeated: int = 0
    notices: tuple[str, ...] = ()

    @property
    def submissions(self) -> int:
        return sum(isinstance(record, Submission) for record in self.records)

    @property
    def decisions(self) -> int:
        return sum(not isinstance(record, Submission | Problem) for record in self.records)


class Upload(NamedTuple):
    """A file that has been read, and is not yet part of the class."""

    name: str
    digest: str
    responses: Responses
    edits: Sequence[Edit] = ()


def add_files(store: Store, files: Sequence[tuple[str, bytes]]) -> Intake:
    """Add all of these (name, content), or none if one is refused. A file given again adds nothing."""
    classroom = store.load()
    uploads = [read_file(classroom, name, data) for name, data in files]
    with store.locked():
        intake = plan(classroom, store.records(), uploads)
        store.append(intake.records)
    return intake


def read_file(classroom: Classroom, name: str, data: bytes) -> Upload:
    grids = read_grids(data, name)
    digest = hashlib.sha256(data).hexdigest()[:12]
    if is_review(grids):
        return Upload(name, digest, Responses([], []), [*read_edits(grids)])
    if all(map(is_scores, grids)):
        fix = "점수를 고치려면 results/review.xlsx의 '모든 답' 시트에 적으세요."
        raise InputError("답안이 아니라 nekan이 만든 점수표입니다.", fix, name)
    responses = _responses(grids, classroom)
    if any(map(is_key, grids)):
        responses.notices.append(
            f"{name}: 정답표를 학생의 답안으로 읽었습니다. 실수였다면 검토표의 '모든 답' 시트에서 '제출 무시'를 고르세요."
        )
    if not responses.records:
        responses.notices.append(f"{name}: 답이 적힌 줄이 없습니다.")
    return Upload(name, digest, responses)


def _responses(grids: Sequence[Grid], classroom: Classroom) -> Responses:
    """Recognise the layout. A plain responses table takes whatever no other reader claims."""
    return read_reports(grids, classroom) or read_responses(grids, classroom)


def plan(classroom: Classroom, records: Sequence[Record], uploads: Sequence[Upload]) -> Intake:
    """What these files would add. Decisions go first: they are about the answers known until now."""
    new: list[Record] = []
    notices: list[str] = []
    repeated = 0
    for upload in uploads:
        decisions, said = review_records(classroom, [*records, *new], upload.edits, upload.name)
        new += decisions
        notices += said
    for upload in uploads:
        fresh = _fresh(upload, [*records, *new])
        new += fresh
        old = _count(upload.responses.records) - _count(fresh)
        repeated += old
        if fresh or not old:
            notices += upload.responses.notices
    return Intake(tuple(new), repeated, tuple(notices))


def _count(records: Sequence[Record]) -> int:
    return sum(isinstance(record, Submission) for record in records)


def _fresh(upload: Upload, records: Sequence[Record]) -> list[Record]:
    """A stored id is the content's hash and the file's, so both are known when they come again.

    Known content is new in one case: a table without times says it again as someone's last word,
    after that same table had changed it. The teacher has then undone a correction.
    """
    stored = [record for record in records if isinstance(record, Submission | Problem)]
    if any(record.id.endswith(f"-{upload.digest}") for record in stored):
        return []
    known = {_content(record) for record in stored}
    latest = {r.who: r for r in stored if isinstance(r, Submission)}
    fresh: list[Record] = []
    last_words: dict[Student, Submission] = {}
    for record in upload.responses.records:
        is_new = record.id not in known
        if is_new:
            known.add(record.id)
            fresh.append(replace(record, id=f"{record.id}-{upload.digest}"))
        if isinstance(record, Submission):
            last_words[record.who] = record
            if is_new:
                latest[record.who] = record
    for who, last in last_words.items():
        before = latest.get(who, last)
        if (
            _content(before) != last.id
            and not last.time
            and before.source.startswith(f"{upload.name} ")
        ):
            fresh.append(replace(last, id=f"{last.id}-again-{upload.digest}"))
    return fresh


def _content(record: Submission | Problem) -> str:
    return record.id.partition("-")[0]


def erasures(upload: Upload, records: Sequence[Record]) -> list[str]:
    """A notice of answers that this table once gave and now lacks. They still count."""
    ledger = Ledger(records)
    earlier = {
        submission.who.id: submission
        for _, submission in ledger.submissions
        if submission.source.startswith(f"{upload.name} ")
    }
    now = {r.who.id: r.answers for r in upload.responses.records if isinstance(r, Submission)}
    erased = [
        label(old.who)
        for id, old in earlier.items()
        if not ledger.placement(old.id)
        and any(typed and not now.get(id, {}).get(n) for n, typed in old.answers.items())
    ]
    advice = "빼려면 검토표의 '모든 답' 시트에서 '무응답'이나 '제출 무시'를 고르세요."
    return (
        [f"{upload.name}에서 지운 답도 채점에는 남아 있습니다 ({listed(erased)}). {advice}"]
        if erased
        else []
    )
