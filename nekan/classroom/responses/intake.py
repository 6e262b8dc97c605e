"""What files would add to a class: responses in any layout that we know, and review.xlsx."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home import paths
from nekan.classroom.responses.imports import Imported, complete_import, new_import
from nekan.classroom.responses.ledger import Ledger, content_id
from nekan.classroom.responses.own_table import followed, merged_rows
from nekan.classroom.responses.review_file import review_records
from nekan.classroom.responses.versions import lineage, with_corrections
from nekan.lms.reports.recognise import read_reports
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.records import Importable, Problem, Record, Submission
from nekan.tables.answers import class_of_workbook
from nekan.tables.formats.grids import read_grids
from nekan.tables.handwriting_sheets import is_handwriting, read_handwriting
from nekan.tables.keys import is_key
from nekan.tables.responses import Responses, read_responses
from nekan.tables.review_edits import ReviewEdit, is_review, read_edits
from nekan.tables.scores import is_scores

_FOREIGN = "파일을 잘못 고르지 않았는지 확인하세요. 학급에는 아무것도 더하지 않았습니다."


class Intake(NamedTuple):
    """What some files added. `submissions` counts new rows, and `repeated` those already known.

    `unread` says, by name, why one of the class's own tables could not be read.
    """

    records: tuple[Record, ...] = ()
    submissions: int = 0
    repeated: int = 0
    decisions: int = 0
    notices: tuple[Notice, ...] = ()
    unread: dict[str, InputError] = {}

    @property
    def summary(self) -> list[Notice]:
        said = []
        if self.submissions:
            text = f"새 답안 {self.submissions:,}건을 읽었습니다."
            said.append(Notice("answers_read", text, count=self.submissions))
        elif self.repeated and not self.records:
            text = "새 답안은 없습니다. 모두 이미 읽은 답안입니다."
            said.append(Notice("nothing_new", text, count=self.repeated))
        if self.decisions:
            text = f"검토표의 결정 {self.decisions:,}건을 반영했습니다."
            said.append(Notice("decisions_read", text, count=self.decisions))
        return said


class ParsedFile(NamedTuple):
    """A file that has been read, and is not yet part of the class.

    An `own` one is in the class folder, under a name that no other file has. One that was not
    `asked` for is passed over until it changes.
    """

    name: str
    digest: str
    responses: Responses | None = None
    edits: Sequence[ReviewEdit] = ()
    own: bool = False
    asked: bool = True


def read_file(classroom: Classroom, name: str, data: bytes) -> ParsedFile:
    grids = read_grids(data, name)
    digest = hashlib.sha256(data).hexdigest()[:12]
    if class_of_workbook(data) not in ("", classroom.id):
        raise InputError(
            "다른 학습지나 다른 학급의 답안 입력표입니다.", _FOREIGN, name, code="other_class"
        )
    if is_review(grids) or any(map(is_handwriting, grids)):
        return ParsedFile(name, digest, edits=[*read_edits(grids), *read_handwriting(grids)])
    if name == paths.REVIEW:
        fix = "머리글을 되돌리거나, 적은 결정을 따로 적어 둔 뒤 이 파일을 지우세요."
        raise InputError("검토표의 머리글을 찾지 못했습니다.", fix, name)
    if any(map(is_scores, grids)):
        raise InputError(
            "답안이 아니라 nekan이 만든 점수표입니다.", "", name, code="scores_as_answers"
        )
    if any(map(is_key, grids)):
        raise InputError(
            "학생의 답안이 아니라 정답표입니다.", _FOREIGN, name, code="key_as_answers"
        )
    # A plain responses table takes whatever no other reader claims.
    return ParsedFile(
        name, digest, read_reports(grids, classroom) or read_responses(grids, classroom)
    )


def plan(classroom: Classroom, records: Sequence[Record], files: Sequence[ParsedFile]) -> Intake:
    """What these files would add."""
    return _Planning(classroom, records).add(files)


def _digests(file: ParsedFile) -> tuple[str, str]:
    """The hash of what a file says, and the hash of its bytes, which format 1 kept."""
    if file.responses is None:
        return file.digest, file.digest
    rows = [(one.id, getattr(one, "untyped", ())) for one in file.responses.records]
    return content_code(rows, 12), file.digest


class _Planning:
    def __init__(self, classroom: Classroom, records: Sequence[Record]) -> None:
        self._classroom, self._records = classroom, list(records)
        self._before = len(records)
        self._ledger = Ledger(records)
        self._added: list[str] = []
        self._notices: list[Notice] = []
        self._submissions = self._repeated = self._decisions = 0

    def add(self, files: Sequence[ParsedFile]) -> Intake:
        """Review files are read before tables, since their decisions are about the older answers."""
        todo = [file for file in files if file.asked or not self.has_read(file)]
        answers = [file for file in todo if file.responses is not None]
        # If all of several files count already, reading them again would make each correct the last.
        is_rerun = len(answers) > 1 and all(map(self.counts_now, answers))
        unread = {}
        for file in sorted(todo, key=lambda file: file.responses is not None):
            try:
                if file.responses is None:
                    self.add_review(file)
                else:
                    self.add_responses(file, file.responses, is_rerun)
            except InputError as error:
                if file.asked:
                    raise
                unread[file.name] = error
        counts = self._submissions, self._repeated, self._decisions
        return Intake(tuple(self._records[self._before :]), *counts, tuple(self._notices), unread)

    def has_read(self, file: ParsedFile) -> bool:
        """Whether this file of the class's own is as it was last read, or has never been typed in."""
        earlier = [one for one in self._ledger.imports.values() if one.name == file.name]
        if earlier:
            return earlier[-1].digest in _digests(file) and not self._is_half_read(file)
        return not (
            any(edit.is_changed for edit in file.edits)
            or (file.responses and file.responses.records)
        )

    def _is_half_read(self, file: ParsedFile) -> bool:
        """Whether this table was last read in format 1, and should be read again.

        Format 1 ignored cleared cells and held corrections for review. Reading again is safe if it
        is the class's only table, and the teacher has rejected, chosen and undone nothing.
        """
        tables = [one for one in self._ledger.imports.values() if one.origin == "table"]
        return (
            file.responses is not None
            and all(one.name == file.name and one.digest and not one.time for one in tables)
            and not self._ledger.undone
            and not any(one.action in ("reject", "choose") for one in self._ledger.rulings())
        )

    def counts_now(self, file: ParsedFile) -> bool:
        digests, ledger = _digests(file), self._ledger
        return any(
            one.digest in digests and ledger.counts(one.id) for one in ledger.imports.values()
        )

    def _keep(self, imported: Imported) -> None:
        self._records += imported.records
        self._ledger = Ledger(self._records)
        self._added.append(imported.entry.id)
        self._notices += imported.notices

    def add_review(self, file: ParsedFile) -> None:
        made, notices = review_records(
            self._classroom, self._records, file.edits, file.name, is_own=file.own
        )
        self._notices += notices
        if made:
            entry = new_import(file.name, "review", file.digest)
            self._keep(complete_import(self._classroom, self._records, entry, made))
            self._decisions += len(made)

    def add_responses(self, file: ParsedFile, responses: Responses, is_rerun: bool) -> None:
        ledger = self._ledger
        rows = [*{r.id: r for r in responses.records if isinstance(r, Submission)}.values()]
        others: list[Importable] = [r for r in responses.records if isinstance(r, Problem)]
        known = {*map(content_id, ledger.problems), *(content_id(r) for _, r in ledger.submissions)}
        fresh = sum(row.id not in known for row in rows)
        is_report = any(row.origin == "report" for row in rows)
        entry = new_import(file.name, "report" if is_report else "table", _digests(file)[0])
        if is_report:
            rows = with_corrections(ledger, rows)
            is_news = any(record.id not in known for record in responses.records)
        else:
            if not file.asked:
                typed, rows = (
                    rows,
                    merged_rows(self._classroom, self._records, ledger, file.name, rows),
                )
                entry = replace(entry, as_typed=() if rows is typed else tuple(typed))
            replaces, rulings, questions = lineage(
                self._classroom,
                ledger,
                entry,
                rows,
                responses.unanswered,
                follows=followed(ledger, file.name) if file.own else (),
                siblings=self._added,
            )
            entry = replace(entry, replaces=replaces)
            others += [*rulings, *questions]
            is_news = bool(rows or others or replaces)
        if not is_news or is_rerun:
            self._pass_over(file, responses, len(rows))
            return
        imported = complete_import(self._classroom, self._records, entry, [*rows, *others])
        if imported.is_foreign and 2 * imported.entry.replaced > _filled(rows):
            cause = "이 학급의 학습지와 맞는 답이 거의 없어, 다른 학급이나 다른 학습지의 답안으로 보입니다."
            raise InputError(cause, _FOREIGN, file.name, code="other_class")
        # A change to the folder's own table is always recorded, so that it is known to be read.
        must_record = not (file.asked or self._is_half_read(file))
        if self.counts_now(file) and not (imported.changes_answers or must_record):
            self._pass_over(file, responses, len(rows))
            return
        self._notices += responses.notices
        self._keep(imported)
        self._submissions += fresh
        self._repeated += len(rows) - fresh

    def _pass_over(self, file: ParsedFile, responses: Responses, rows: int) -> None:
        self._repeated += rows if file.asked else 0
        if file.asked and not rows:
            self._notices += responses.notices
            self._notices.append(Notice("no_answers", f"{file.name}: 답이 적힌 줄이 없습니다."))


def _filled(rows: Sequence[Submission]) -> int:
    return sum(bool(typed) for row in rows for typed in row.answers.values())
