"""What scanned answer sheets add to a class's records, given the pages that it has already.

Each page is one submission. It awaits the sheet's other numbers, so those stay pending until their
page arrives, in whatever order and however late.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.scanned_worksheets import is_worksheet_page, may_go_on_elsewhere
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.codes import content_code
from nekan.model.notices import Notice
from nekan.model.records import Doubt, Importable, Problem, Record, Ruling, Submission, Undo
from nekan.scan.findings import NO_CODE, FieldReading, Finding
from nekan.scan.labels import layout_of, seat_code
from nekan.scan.sheets import unheld
from nekan.scan.tiles import STUDENT_ID
from nekan.tables.wording import label

_CUT = "모서리가 잘렸거나 가려졌습니다. 보이는 답란은 읽었습니다."
_EMPTY = "표기가 하나도 없는 답안지입니다. 결시자의 것인지, 너무 흐리게 스캔했는지 확인하세요."
_UNHELD = "답안지에 담을 수 없는 문항입니다. 문제지에 쓴 답을 보고 채점하세요."
_UNSURE = "앞선 스캔에서는 애매했던 표기입니다. 답안지를 보고 확인하세요."
_MISSING = "이 학생의 답안지 {}쪽이 빠졌거나 읽히지 않았습니다. 그 쪽을 스캔하면 채점됩니다."


class Scan(NamedTuple):
    """`source` names the file and page for a person, and `origin` does so by content."""

    finding: Finding
    source: str
    origin: str
    place: tuple[int, int]


class _Paper(NamedTuple):
    """One page of one sheet. A record's id starts with it, and so finds its earlier scans."""

    seat: str
    page: int

    def id(self, *content: object) -> str:
        return f"scan.{self.seat}.{self.page}.{content_code(content, 12)}"


def _paper_of(record: Submission | Problem) -> _Paper | None:
    kind, *place = record.id.split(".")
    return _Paper(place[0], int(place[1])) if kind == "scan" else None


def bears_on_paper(record: Record) -> bool:
    """Whether a `Stack` could come out differently after this record."""
    if isinstance(record, Submission | Problem):
        return _paper_of(record) is not None or is_worksheet_page(record)
    return isinstance(record, Ruling | Undo)


def _is_form(seat: Seat) -> bool:
    """A form such as A is photocopied, so only the id grid tells its copies apart."""
    return seat.student.unnamed and seat.student.id == seat.sheet


class Stack:
    """`pictures` gives a scan's crops by number, which are kept only for answers in doubt."""

    def __init__(
        self,
        classroom: Classroom,
        records: Sequence[Record],
        pictures: Callable[[Scan], dict[str, bytes]],
    ) -> None:
        self.records: list[Importable] = []
        self.notices: list[Notice] = []
        self.repeated = 0
        self._classroom, self._pictures = classroom, pictures
        self._known: dict[str, str] = {}
        # The files that hold a page which the teacher has set aside.
        self._set_aside: dict[str, list[str]] = {}
        self._read: dict[tuple[_Paper, str], list[Submission]] = defaultdict(list)
        self._open: dict[_Paper, list[str]] = defaultdict(list)
        self._claims: dict[str, set[str | None]] = defaultdict(set)
        self._answered: set[tuple[str, str]] = set()
        self._ledger = ledger = Ledger(records)
        earlier: list[Submission | Problem] = [one for _, one in ledger.submissions]
        for record in earlier + ledger.problems:
            self._enter(record)

    def _enter(self, record: Submission | Problem) -> None:
        if not (paper := _paper_of(record)):
            return
        self._known[record.id] = record.source
        ruling = self._ledger.placement(record.id)
        if ruling and ruling.action == "ignore":
            self._set_aside[record.id] = self._ledger.imports[record.imported].digest.split()
            return
        if isinstance(record, Problem) or (record.who_doubt and not ruling):
            self._open[paper].append(record.id)
            return
        id = ruling.student if ruling else record.who.id
        self._read[paper, id].append(record)
        self._answered.add((paper.seat, id))
        if ruling or not record.who.unnamed:
            self._claims[paper.seat].add(id)

    def add(self, scans: Sequence[Scan]) -> None:
        for scan in scans:
            self._note_claim(scan.finding)
        # The best scan of a page goes first, so that a worse one beside it raises no problem.
        for scan in sorted(scans, key=lambda one: (one.finding.is_empty, one.finding.is_cut)):
            if scan.finding.seat and not scan.finding.failure:
                self._add_page(scan, scan.finding.seat)
            else:
                self._add_failure(scan)
        self._report_missing(scans)
        self._settle_codeless()

    def _note_claim(self, finding: Finding) -> None:
        """`None` stands for an id that is in doubt."""
        if finding.seat and (grid := finding.readings.get(STUDENT_ID)) and grid.text:
            self._claims[seat_code(finding.seat)].add(None if grid.doubt else grid.text)

    def _who(self, finding: Finding, seat: Seat) -> tuple[Student, Doubt | None]:
        grid = finding.readings.get(STUDENT_ID)
        if grid is None:
            return seat.student, None
        if grid.doubt:
            reason = f"학번을 확인하세요. {grid.doubt.reason}"
            return Student(grid.text), Doubt(reason, grid.doubt.likely, grid.picture)
        if grid.text:
            return Student(grid.text), None
        claims = self._claims[seat_code(seat)]
        if not claims and not _is_form(seat):
            return seat.student, None
        if len(claims) == 1 and (id := next(iter(claims))) and not _is_form(seat):
            return Student(id), None
        return Student(""), Doubt("학번을 표기하지 않았습니다.", "", grid.picture)

    def _add_failure(self, scan: Scan) -> None:
        seat, page = scan.finding.seat, scan.finding.page
        paper = _Paper(seat_code(seat) if seat else "", page)
        if seat and not _is_form(seat) and (earlier := self._scans_of(paper, seat)):
            self._twice(
                scan, seat.student, earlier[-1].source, "이 스캔은 읽지 못해 쓰지 않았습니다"
            )
        else:
            self._raise(scan, paper, scan.finding.failure, seat.student.id if seat else "")

    def _scans_of(self, paper: _Paper, seat: Seat) -> list[Submission]:
        ids = sorted(filter(None, {seat.student.id, *self._claims[paper.seat]}))
        return [one for id in ids for one in self._read[paper, id]]

    def _add_page(self, scan: Scan, seat: Seat) -> None:
        finding, paper = scan.finding, _Paper(seat_code(seat), scan.finding.page)
        who, doubt = self._who(finding, seat)
        earlier = [] if doubt else self._read[paper, who.id]
        if not (doubt or _is_form(seat)):
            self._adopt_unclaimed(seat, who)
            is_first = not earlier and paper.id(scan.origin) not in self._known
            if not finding.is_empty and (is_first or not finding.is_cut):
                self._settle(paper, scan.source)
        if (finding.is_empty or finding.is_cut) and not earlier:
            reason = _EMPTY if finding.is_empty else _CUT
            self._raise(scan, paper, reason, seat.student.id if doubt else who.id)
        # A wholly empty sheet means that the student was absent, not that they scored 0.
        if finding.is_empty and (paper.seat, who.id) not in self._answered:
            return
        seen = [(n, one.text, bool(one.doubt), one.is_seen) for n, one in finding.answers.items()]
        id = paper.id(who.id, seen, scan.origin if doubt else "")
        if id in self._set_aside and not self._is_same_file(scan, id):
            id = paper.id(who.id, seen, scan.origin, "rescan")
        if id in self._known:
            self.repeated += 1
            if id in self._set_aside:
                text = f"{scan.source}: 무시하기로 한 바로 그 스캔이라 반영하지 않았습니다. 반영하려면 그 결정을 취소하세요."
                self.notices.append(Notice("scan_set_aside", text))
            elif self._known[id] != scan.source:
                self._twice(scan, who, self._known[id], "읽은 답이 같아 한 번만 반영했습니다")
            return
        answers, doubts, awaits = self._contents(scan, seat, who, earlier)
        submission = Submission(
            id,
            who,
            answers,
            scan.source,
            sheet=seat.sheet,
            doubts=doubts,
            awaits=awaits,
            who_doubt=doubt,
            origin="scan",
        )
        self.records.append(submission)
        self._enter(submission)

    def _is_same_file(self, scan: Scan, id: str) -> bool:
        """Format 1 kept only the file's name."""
        digests = self._set_aside[id]
        return scan.origin.split()[0] in digests if digests else scan.source == self._known[id]

    def _contents(
        self, scan: Scan, seat: Seat, who: Student, earlier: list[Submission]
    ) -> tuple[dict[str, str], dict[str, Doubt], dict[str, Doubt]]:
        """The answers, the doubts about them, and the numbers that are still awaited."""
        layout = layout_of(self._classroom, seat)
        awaits = {
            field.number: Doubt(_MISSING.format(number))
            for number, page in enumerate(layout.pages, 1)
            for field in page.fields
            if number != scan.finding.page and field.number != STUDENT_ID
        }
        readings = scan.finding.answers
        awaits |= {n: one.doubt for n, one in readings.items() if one.doubt and not one.is_seen}
        awaits |= dict.fromkeys(unheld(self._classroom, seat, layout), Doubt(_UNHELD))
        readings = {number: one for number, one in readings.items() if number not in awaits}
        if earlier:
            news = self._compared(scan, who, readings, earlier)
            # If the earlier scan is ever set aside, a person must look at what only this one shows.
            awaits |= {
                number: one.doubt or Doubt(_UNSURE, one.text)
                for number, one in readings.items()
                if number not in news
            }
            readings = news
        answers = {number: one.text for number, one in readings.items()}
        return answers, {n: one.doubt for n, one in readings.items() if one.doubt}, awaits

    def _compared(
        self, scan: Scan, who: Student, readings: dict[str, FieldReading], earlier: list[Submission]
    ) -> dict[str, FieldReading]:
        """What a second scan adds. Where it contradicts a clear reading, neither is trusted."""
        doubts = {n: doubt for one in earlier for n, doubt in one.doubts.items()}
        clear = {n: one for one in earlier for n in one.answers if n not in one.doubts}
        news, clashes = {}, []
        for number, reading in readings.items():
            likely = reading.doubt.likely if reading.doubt else reading.text
            if number in clear:
                if clear[number].answers[number] != likely:
                    clashes.append(number)
                elif not reading.doubt:
                    news[number] = reading
            # A paler scan can lose the very mark that was in doubt.
            elif number not in doubts or (
                not reading.doubt and likely and likely == doubts[number].likely
            ):
                news[number] = reading
        pictures = self._pictures(scan) if clashes else {}
        for number in clashes:
            old, text = clear[number], readings[number].text
            reason = (
                f"앞서 스캔한 것과 다르게 읽힙니다. {old.source}: {old.answers[number] or '빈칸'}"
            )
            news[number] = FieldReading(text or "?", Doubt(reason, "", pictures[number]))
        outcome = (
            f"다르게 읽힌 답을 확인하세요: {', '.join(clashes)}"
            if clashes
            else "더 또렷한 쪽을 반영했습니다"
        )
        self._twice(scan, who, earlier[-1].source, outcome)
        return news

    def _twice(self, scan: Scan, who: Student, other: str, outcome: str) -> None:
        page = f"{label(who)} 답안지 {scan.finding.page}쪽"
        text = f"{scan.source}: {page}을 두 번 스캔했습니다 ({other}). {outcome}."
        self.notices.append(Notice("scanned_twice", text, student=who.id))

    def _raise(self, scan: Scan, paper: _Paper, reason: str, student: str) -> None:
        doubt = Doubt(reason, "", scan.finding.overview)
        is_empty = scan.finding.is_empty and not (scan.finding.failure or scan.finding.is_cut)
        problem = Problem(paper.id(scan.origin), scan.source, doubt, student, is_empty=is_empty)
        if problem.id not in self._known:
            self.records.append(problem)
            self._enter(problem)
        elif scan.finding.is_empty:
            self.repeated += 1

    def _settle(self, paper: _Paper, source: str) -> None:
        comment = f"다시 스캔한 것을 읽었습니다: {source}"
        self.records += [Ruling(id, "ignore", comment=comment) for id in self._open.pop(paper, [])]

    def _adopt_unclaimed(self, seat: Seat, who: Student) -> None:
        """A page without an id went to the sheet's own seat. It follows the id on a later page."""
        code = seat_code(seat)
        if not seat.student.unnamed or self._claims[code] != {who.id} or who.id == seat.student.id:
            return
        for paper in self._papers(seat):
            for one in self._read.pop((paper, seat.student.id), []):
                comment = "같은 답안지의 다른 쪽에 표기한 학번입니다."
                self.records.append(Ruling(one.id, "assign", who.id, comment=comment))
                self._read[paper, who.id].append(one)

    def _settle_codeless(self) -> None:
        """Close the problems of pages with unreadable codes, once no student has a page missing."""
        codeless = [
            problem.id
            for problem in self._ledger.problems
            if problem.doubt.reason == NO_CODE and not self._ledger.placement(problem.id)
        ]
        if not codeless or not any(isinstance(one, Submission) for one in self.records):
            return
        has_worksheets = any(one.page for _, one in self._ledger.submissions)
        if has_worksheets and may_go_on_elsewhere(self._classroom):
            return
        if all(
            not _is_form(seat) and self._scans_of(paper, seat)
            for seat in self._classroom.seats
            for paper in self._papers(seat)
        ):
            comment = "모든 학생의 답안지를 빠짐없이 읽었습니다."
            self.records += [Ruling(id, "ignore", comment=comment) for id in codeless]

    def _papers(self, seat: Seat) -> list[_Paper]:
        count, code = len(layout_of(self._classroom, seat).pages), seat_code(seat)
        return [_Paper(code, page) for page in range(1, count + 1)]

    def _report_missing(self, scans: Sequence[Scan]) -> None:
        sheets = {
            (seat, who): scan.source
            for scan in scans
            if (seat := scan.finding.seat) and not scan.finding.is_empty
            for who, doubt in [self._who(scan.finding, seat)]
            if not doubt
        }
        for (seat, who), source in sheets.items():
            pages = [str(one.page) for one in self._papers(seat) if not self._read[one, who.id]]
            if pages and (seat_code(seat), who.id) in self._answered:
                text = (
                    f"{source}: {label(who)} 답안지의 {', '.join(pages)}쪽이 빠졌습니다. "
                    "그 쪽을 스캔할 때까지 그 문항은 채점을 미룹니다."
                )
                self.notices.append(Notice("page_missing", text, student=who.id, pages=pages))
