"""What scanned worksheets add to a class's records, given the pages that it has already.

Each page is one submission, and awaits the numbers on the sheet's other pages. Which of two scans
of a handwritten answer counts is decided when marking.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from nekan.classroom.home.store import picture_id
from nekan.classroom.responses.ledger import Ledger
from nekan.model.classes import Classroom, Student
from nekan.model.layouts import Layout
from nekan.model.notices import Notice
from nekan.model.records import (
    Doubt,
    Importable,
    Problem,
    Record,
    Ruling,
    ScannedPage,
    Submission,
    Writing,
)
from nekan.scan.findings import NO_CODE, AreaReading, WorksheetPage
from nekan.tables.wording import label, listed

_ID_PREFIX = "page."
_WHOSE = "학습지에 쓴 이름을 보고 학생을 고르세요."
_EMPTY = "아무것도 쓰지 않은 학습지입니다. 결시자의 것인지, 너무 흐리게 스캔했는지 확인하세요."
_MISSING = "학습지 {}쪽이 빠졌거나 읽히지 않았습니다. 그 쪽을 스캔하세요."
_CUT = "답란이 잘려서 보이지 않습니다. 종이 전체가 나오도록 다시 스캔하세요."
_UNPLACED = "서식에 답란이 없어 읽지 못했습니다. 학습지에 쓴 답을 보고 채점하세요."


class PageScan(NamedTuple):
    """`source` names the file and page for a person."""

    page: WorksheetPage
    source: str


class _Owner(NamedTuple):
    """Whom a sheet was printed for, by their id today."""

    student: Student
    sheet: str


def is_worksheet_page(record: Submission | Problem) -> bool:
    return record.id.startswith(_ID_PREFIX)


def may_go_on_elsewhere(classroom: Classroom) -> bool:
    """Whether a page without a code may hold the rest of a written answer, as a sheet's back can."""
    variants = (variant for sheet in classroom.sheets for variant in sheet.variants)
    return any(part.form == "written" for variant in variants for part in variant.parts)


def _id_start(page: WorksheetPage) -> str:
    """A record's id starts with this, and so finds the other scans of its page."""
    return f"{_ID_PREFIX}{page.layout.code}.{page.number}."


def _id(page: WorksheetPage) -> str:
    return _id_start(page) + picture_id(page.picture)


class WorksheetStack:
    """`pictures` are those that the new `records` name, by their ids. `kept` gives an earlier one."""

    def __init__(
        self, classroom: Classroom, records: Sequence[Record], kept: Callable[[str], bytes]
    ) -> None:
        self.records: list[Importable] = []
        self.pictures: dict[str, bytes] = {}
        self.notices: list[Notice] = []
        self.repeated = 0
        self._classroom, self._ledger, self._kept = classroom, Ledger(records), kept
        self._students = {seat.on_paper: seat.student for seat in classroom.seats}
        earlier = [one for _, one in self._ledger.submissions if one.origin == "scan"]
        self._known = {one.id for one in earlier} | {one.id for one in self._ledger.problems}
        self._open = [one for one in self._ledger.problems if not self._ledger.placement(one.id)]
        # The scans that count, by the id that they came under and their sheet's code.
        self._scanned: dict[tuple[str, str], list[Submission]] = defaultdict(list)
        for one in earlier:
            if not self._is_set_aside(one.id):
                self._scanned[one.who.id, one.sheet].append(one)

    def _is_set_aside(self, id: str) -> bool:
        ruling = self._ledger.placement(id)
        return bool(ruling and ruling.action == "ignore")

    def add(self, scans: Sequence[PageScan]) -> None:
        new = [scan for scan in scans if self._is_new(scan)]
        by_owner = defaultdict(list)
        for scan in new:
            if not scan.page.failure:
                by_owner[self._owner(scan.page.layout)].append(scan)
        for owner, own in by_owner.items():
            if self._is_photocopied(owner, own):
                for copy in _copies(own):
                    self._add_copy(copy, Student(""), _id(copy[0].page))
            else:
                student = owner.student
                self._add_copy(
                    own, student, f"{student.id}.{owner.sheet}" if student.unnamed else ""
                )
                self._report_missing(owner, own[-1])
        for scan in new:
            if scan.page.failure:
                self._add_failure(scan)
        self._settle_codeless()

    def _is_new(self, scan: PageScan) -> bool:
        id = _id(scan.page)
        if id not in self._known:
            self._known.add(id)
            return True
        self.repeated += 1
        if self._is_set_aside(id) and not (scan.page.failure or scan.page.is_empty):
            text = f"{scan.source}: 무시하기로 한 바로 그 스캔이라 반영하지 않았습니다. 반영하려면 그 결정을 취소하세요."
            self.notices.append(Notice("scan_set_aside", text))
        return False

    def _owner(self, layout: Layout) -> _Owner:
        return _Owner(self._students.get(layout.student, Student(layout.student)), layout.sheet)

    def _scans_of(self, owner: _Owner, number: int) -> list[Submission]:
        scans = self._scanned[owner.student.id, owner.sheet]
        return [one for one in scans if one.page and one.page.number == number]

    def _is_photocopied(self, owner: _Owner, scans: Sequence[PageScan]) -> bool:
        """A form such as A is. So is another unnamed sheet, if a page comes with different answers."""
        if not owner.student.unnamed:
            return False
        if owner.student.id == owner.sheet or self._scanned["", owner.sheet]:
            return True
        answers = defaultdict(set)
        for one in self._scanned[owner.student.id, owner.sheet]:
            for number, text in one.answers.items():
                if number not in one.writings or one.writings[number].is_sure:
                    answers[number].add(text)
        for scan in scans:
            for number, reading in scan.page.readings.items():
                if _writing(reading, scan.page).is_sure:
                    answers[number].add(reading.text)
        return any(len(texts - {""}) > 1 for texts in answers.values())

    def _add_copy(self, scans: Sequence[PageScan], student: Student, copy: str) -> None:
        """Pages of one student's paper. `copy` joins them, if the paper does not say whose it is."""
        layout = scans[0].page.layout
        earlier = self._scanned[student.id, layout.sheet] if student.id else []
        if not layout.answer_pages:
            return
        is_whole = {scan.page.number for scan in scans} >= set(layout.answer_pages)
        # A wholly empty sheet means that the student was absent, not that they scored 0.
        if is_whole and not earlier and all(scan.page.is_empty for scan in scans):
            self._add_empty(scans, student)
            return
        has_roster = any(not seat.student.unnamed for seat in self._classroom.seats)
        asks_whose = not student.id or (student.unnamed and has_roster)
        for scan in scans:
            page = scan.page
            if not page.readings and not (copy and page.number == 1):
                continue
            # Only a form has a name line on every page.
            has_name = page.number == 1 or not student.id
            name = page.name if copy and has_name else b""
            answers, doubts, writings = self._contents(page, earlier)
            submission = Submission(
                _id(page),
                student,
                answers,
                scan.source,
                sheet=layout.sheet,
                doubts=doubts,
                awaits=_awaits(page),
                who_doubt=Doubt(_WHOSE) if asks_whose else None,
                origin="scan",
                writings=writings,
                page=ScannedPage(page.number, copy, name),
            )
            if student.id:
                self._note_rescan(scan, _Owner(student, layout.sheet), [*doubts])
                self._settle(page, scan.source)
            self.records.append(submission)
            self._scanned[student.id, layout.sheet].append(submission)

    def _add_empty(self, scans: Sequence[PageScan], student: Student) -> None:
        page, source = min(scans, key=lambda scan: scan.page.number)
        doubt = Doubt(_EMPTY, picture=page.overview)
        self.records.append(Problem(_id(page), source, doubt, student.id, is_empty=True))

    def _contents(
        self, page: WorksheetPage, earlier: Sequence[Submission]
    ) -> tuple[dict[str, str], dict[str, Doubt], dict[str, Writing]]:
        """The answers, the doubts about them, and those that a person has yet to see."""
        answers, doubts, writings = {}, {}, {}
        for number, reading in page.readings.items():
            if not reading.is_seen:
                continue
            answers[number] = reading.text
            before = [one for one in earlier if number in one.answers]
            # A paler scan can lose the very mark that a person was to look at.
            if not reading.is_clear or any(number in one.writings for one in before):
                others = [one.writings[number].picture for one in before if number in one.writings]
                writings[number] = _writing(reading, page, self._with_same_ink(reading, others))
                self.pictures |= {picture_id(one): one for one in (reading.picture, page.picture)}
            elif other := next(
                (s for s in before if s.answers[number] not in ("", reading.text)), None
            ):
                reason = (
                    f"앞서 스캔한 것과 다르게 읽힙니다. {other.source}: {other.answers[number]}"
                )
                doubts[number] = Doubt(reason, picture=reading.picture)
        return answers, doubts, writings

    def _with_same_ink(self, reading: AreaReading, pictures: Sequence[str]) -> tuple[str, ...]:
        """Only where there is no reading to tell two scans apart by."""
        from nekan.scan.worksheet.same_ink import shows_same_ink

        if reading.text or reading.look == "blank":
            return ()
        earlier = {id: self.pictures.get(id) or self._kept(id) for id in pictures}
        return tuple(
            id for id, one in earlier.items() if one and shows_same_ink(one, reading.picture)
        )

    def _note_rescan(self, scan: PageScan, owner: _Owner, clashes: Sequence[str]) -> None:
        if earlier := self._scans_of(owner, scan.page.number):
            text = (
                f"{scan.source}: {label(owner.student)} 학습지 {scan.page.number}쪽을 두 번 스캔했습니다 "
                f"({earlier[-1].source}). "
            )
            text += (
                f"다르게 읽힌 답을 확인하세요: {listed(clashes)}."
                if clashes
                else "한 번만 채점합니다."
            )
            self.notices.append(Notice("scanned_twice", text, student=owner.student.id))

    def _settle(self, page: WorksheetPage, source: str) -> None:
        """Close the problems that earlier scans of this page raised."""
        comment = f"다시 스캔한 것을 읽었습니다: {source}"
        for problem in [one for one in self._open if one.id.startswith(_id_start(page))]:
            self.records.append(Ruling(problem.id, "ignore", comment=comment))
            self._open.remove(problem)

    def _add_failure(self, scan: PageScan) -> None:
        page, owner = scan.page, self._owner(scan.page.layout)
        if earlier := self._scans_of(owner, page.number):
            text = f"{scan.source}: 이 스캔은 읽지 못해, 같은 쪽의 다른 스캔을 썼습니다 ({earlier[-1].source})."
            self.notices.append(Notice("scanned_twice", text, student=owner.student.id))
        elif page.number in page.layout.answer_pages:
            doubt = Doubt(page.failure, picture=page.overview)
            self.records.append(Problem(_id(page), scan.source, doubt, owner.student.id))

    def _missing(self, owner: _Owner, layout: Layout) -> list[int]:
        scans = self._scanned[owner.student.id, owner.sheet]
        read = {number for one in scans for number in one.answers}
        return [n for n, numbers in layout.answer_pages.items() if not read >= set(numbers)]

    def _report_missing(self, owner: _Owner, last: PageScan) -> None:
        pages = [*map(str, self._missing(owner, last.page.layout))]
        if pages and self._scanned[owner.student.id, owner.sheet]:
            text = (
                f"{last.source}: {label(owner.student)} 학습지의 {', '.join(pages)}쪽이 빠졌거나 잘렸습니다. "
                "그 쪽을 스캔할 때까지 그 문항은 채점을 미룹니다."
            )
            self.notices.append(Notice("page_missing", text, student=owner.student.id, pages=pages))

    def _settle_codeless(self) -> None:
        """Close the problems of pages with unreadable codes, once no student has a page missing."""
        codeless = [one for one in self._open if one.doubt.reason == NO_CODE]
        if not codeless or not any(isinstance(one, Submission) for one in self.records):
            return
        if may_go_on_elsewhere(self._classroom):
            return
        for seat in self._classroom.seats:
            read = {n for one in self._scanned[seat.student.id, seat.sheet] for n in one.answers}
            asked = {number for number, _, _ in self._classroom.sheet_of(seat).numbered()}
            if not (seat.student.left or read >= asked):
                return
        comment = "모든 학생의 학습지를 빠짐없이 읽었습니다."
        self.records += [Ruling(one.id, "ignore", comment=comment) for one in codeless]


def _writing(reading: AreaReading, page: WorksheetPage, same_as: tuple[str, ...] = ()) -> Writing:
    ids = picture_id(reading.picture), picture_id(page.picture)
    return Writing(*ids, reading.place, reading.look, round(reading.confidence, 3), same_as)


def _awaits(page: WorksheetPage) -> dict[str, Doubt]:
    awaits = dict.fromkeys(page.layout.unplaced, Doubt(_UNPLACED))
    for other, numbers in page.layout.answer_pages.items():
        if other != page.number:
            awaits |= dict.fromkeys(numbers, Doubt(_MISSING.format(other)))
    cut = {number: one for number, one in page.readings.items() if not one.is_seen}
    return awaits | {number: Doubt(_CUT, picture=one.picture) for number, one in cut.items()}


def _copies(scans: Sequence[PageScan]) -> list[Sequence[PageScan]]:
    """A photocopied sheet's pages, by student.

    Only the order tells which pages belong together, so it is trusted only if it is perfect: first
    page to last or last to first, for every copy. Otherwise each page stands alone.
    """
    count = len(scans[0].page.layout.pages)
    runs = [scans[start : start + count] for start in range(0, len(scans), count)]
    orders = {tuple(scan.page.number for scan in run) for run in runs}
    forwards = tuple(range(1, count + 1))
    return runs if orders in ({forwards}, {forwards[::-1]}) else [[scan] for scan in scans]
