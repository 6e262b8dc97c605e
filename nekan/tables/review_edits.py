"""Reading back what the teacher changed in review.xlsx.

A decision is about the row that the teacher saw it on. Sorting only the visible columns separates
rows from their hidden stamps, so each row is matched again to the stamp that fits its cells. If the
stamps' column was deleted, a row is identified by its visible cells alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from nekan.model.errors import InputError
from nekan.model.marks import VERDICT_NAMES, Decision
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import HEADER_DEPTH, clean_id
from nekan.tables.review import (
    DECISION_HEADINGS,
    FIXED_HEADINGS,
    KIND_NAMES,
    STAMP_HEADING,
    Stamp,
    checksum,
    digest,
)

_KINDS = {name: kind for kind, name in KIND_NAMES.items()}
_VERDICTS = {name: verdict for verdict, name in VERDICT_NAMES.items()}
_OUR_POINTS = re.compile(r"[\d.?]+ / [\d.]+")
START_AGAIN = (
    "되돌려 저장하거나, 적은 결정을 따로 적어 둔 뒤 이 파일을 지우고 새 검토표에 적으세요."
)


class ReviewEdit(NamedTuple):
    """A row, and whether it differs from how it was written.

    Without a `stamp`, only the fields from `kind` to `reason` say what it is about.
    `is_pictured` says that the row shows handwriting which waited to be seen. An `is_implied`
    decision was made for the row's whole group.
    """

    place: str
    is_changed: bool
    decision: Decision
    stamp: Stamp | None
    kind: str
    student: str
    number: str
    typed: str
    reason: str
    is_pictured: bool = False
    is_implied: bool = False


class _Line(NamedTuple):
    """A row's cells by heading, and the stamp that stands beside them."""

    row: Row
    cells: dict[str, str]
    stamp: Stamp | None

    @property
    def decision(self) -> Decision:
        return Decision(*(self.cells.get(heading, "") for heading in DECISION_HEADINGS))

    @property
    def kind(self) -> str:
        return _KINDS.get(self.cells.get("종류", ""), "answer")

    @property
    def about(self) -> tuple[str, str]:
        return _about(self.cells["학번"], self.cells["문항"])


def _about(student: str, number: str) -> tuple[str, str]:
    return clean_id(student).lstrip("0"), number


def _is_header(row: Row) -> bool:
    return STAMP_HEADING in row.cells or (
        "쓴 답" in row.cells and any(heading in row.cells for heading in ("종류", "판정", "결정"))
    )


def is_review(grids: Sequence[Grid]) -> bool:
    return any(_is_header(row) for grid in grids for row in grid.rows[:HEADER_DEPTH])


def read_edits(grids: Sequence[Grid]) -> Iterator[ReviewEdit]:
    for grid in grids:
        # Sorting may have taken the header along.
        if header := next(filter(_is_header, grid.rows), None):
            yield from _edits(grid, header)
        elif any(cell.startswith('["') for row in grid.rows for cell in row.cells):
            raise InputError("검토표의 머리글 줄이 없습니다.", START_AGAIN, grid.name)


def _edits(grid: Grid, header: Row) -> Iterator[ReviewEdit]:
    if lost := [heading for heading in ("학번", "문항") if heading not in header.cells]:
        raise InputError(f"검토표에 없는 열이 있습니다: {', '.join(lost)}", START_AGAIN, grid.name)
    lines = [_line(grid, header, row) for row in grid.rows if row is not header]
    lines = [line for line in lines if any(line.cells.values())]
    # A stamp holds one hash of all the decision columns, which is useless if one was deleted.
    is_whole = all(heading in header.cells for heading in DECISION_HEADINGS)
    stamps = _fitting_stamps(grid, lines)
    _check_decisions_moved_along(grid, lines, stamps)
    for line, stamp in zip(lines, stamps, strict=True):
        decision = line.decision
        if stamp and is_whole:
            is_changed = digest(*astuple(decision)) != stamp.decided
        else:
            is_changed, stamp = decision != Decision(), None
        if overtyped := _overtyped(line, stamp):
            decision, is_changed = _merged(overtyped, decision, is_changed), True
        elif not ((stamp and stamp.points) or decision.is_made) and _contradicts_itself(line):
            raise InputError(
                "판정과 점수가 맞지 않습니다. 어느 칸을 고쳐 적은 것인지 알 수 없습니다.",
                "뜻한 점수를 '줄 점수' 칸이나 '점수' 칸에 수만 적으세요.",
                grid.name,
                line.row.line,
            )
        if is_changed or stamp:
            number, typed, reason = (line.cells.get(h, "") for h in ("문항", "쓴 답", "이유"))
            place, student = grid.place(line.row), line.cells["학번"]
            yield ReviewEdit(
                place, is_changed, decision, stamp, line.kind, student, number, typed, reason
            )


def _line(grid: Grid, header: Row, row: Row) -> _Line:
    cells = {heading: row.at(column) for column, heading in enumerate(header.cells) if heading}
    try:
        text = cells.pop(STAMP_HEADING, "")
        return _Line(row, cells, msgspec.json.decode(text, type=Stamp) if text else None)
    except msgspec.DecodeError:
        cause = "숨겨진 표식 칸이 바뀌어 어느 답에 대한 줄인지 알 수 없습니다."
        raise InputError(cause, START_AGAIN, grid.name, row.line) from None


def _fits(stamp: Stamp, line: _Line) -> bool:
    if _about(stamp.student, stamp.number) != line.about:
        return False
    if "종류" in line.cells and stamp.kind != line.kind:
        return False
    shown = [line.cells[heading] for heading in FIXED_HEADINGS if heading in line.cells]
    is_whole = len(shown) == (3 if stamp.points else 4)
    return stamp.fixed is None or not is_whole or stamp.fixed == checksum(*shown)


def _fitting_stamps(grid: Grid, lines: Sequence[_Line]) -> list[Stamp | None]:
    """Each row's own stamp, wherever on the sheet it now stands. A row that was added has none."""
    stamps = [line.stamp if line.stamp and _fits(line.stamp, line) else None for line in lines]
    loose: dict[tuple[str, str], list[Stamp]] = defaultdict(list)
    for line, stamp in zip(lines, stamps, strict=True):
        if line.stamp and not stamp:
            loose[_about(line.stamp.student, line.stamp.number)].append(line.stamp)
    for index, line in enumerate(lines):
        if stamps[index]:
            continue
        if found := next((stamp for stamp in loose[line.about] if _fits(stamp, line)), None):
            loose[line.about].remove(found)
            stamps[index] = found
    unclaimed = {stamp for group in loose.values() for stamp in group}
    for line, stamp in zip(lines, stamps, strict=True):
        if not stamp and (line.stamp in unclaimed or loose[line.about]):
            raise InputError(
                "학번, 이름, 문항, 쓴 답, 정답 같은 칸이 바뀌었거나 일부 열만 정렬되어, 어느 답에 대한 줄인지 알 수 없습니다.",
                "바꾼 칸이나 정렬을 되돌리세요. 답은 '고쳐 읽을 답' 칸에, 맞는 학번은 '결정' 칸에 적습니다.",
                grid.name,
                line.row.line,
            )
    return stamps


def _check_decisions_moved_along(
    grid: Grid, lines: Sequence[_Line], stamps: Sequence[Stamp | None]
) -> None:
    """Sorting without the decision columns leaves earlier decisions beside other students."""
    moved = [
        (digest(*astuple(line.decision)), line.stamp, stamp)
        for line, stamp in zip(lines, stamps, strict=True)
        if stamp and line.stamp and stamp != line.stamp
    ]
    lost = {own.decided for shown, _, own in moved if shown != own.decided} - {""}
    if any(
        shown == beside.decided != own.decided and shown in lost for shown, beside, own in moved
    ):
        cause = "결정 열을 빼고 정렬하여, 앞서 적은 결정이 다른 줄에 놓였습니다."
        raise InputError(cause, START_AGAIN, grid.name)


def _overtyped(line: _Line, stamp: Stamp | None) -> Decision | None:
    """Points or a verdict typed over ours are a decision too."""
    points, verdict = line.cells.get("점수", ""), line.cells.get("판정", "")
    is_ours = points == stamp.points if stamp and stamp.points else _OUR_POINTS.fullmatch(points)
    if points and not is_ours:
        earned, slash, most = (text.strip() for text in points.partition("/"))
        is_out_of_worth = slash and stamp and stamp.points.endswith(f" / {most}")
        return Decision(points=earned if is_out_of_worth else points)
    if verdict and stamp and stamp.verdict and verdict != stamp.verdict:
        return Decision(verdict)
    return None


def _contradicts_itself(line: _Line) -> bool:
    """Whether 판정 and 점수 disagree. Without a full stamp, only that shows that one was edited."""
    earned, _, most = line.cells.get("점수", "").partition(" / ")
    verdict = _VERDICTS.get(line.cells.get("판정", ""))
    if not most or most == "0" or earned == "?" or "판정" not in line.cells:
        return False
    return verdict != "follow_through" and (
        verdict in (None, "unreadable") or (verdict == "correct") != (earned == most)
    )


def _merged(overtyped: Decision, decision: Decision, is_changed: bool) -> Decision:
    """Points or a verdict typed over ours replace the row's old decision.

    If the teacher also typed a new decision that differs, both are kept, as `1 ≠ 2`.
    """
    beside = decision if is_changed else Decision(comment=decision.comment)
    cells = zip(astuple(overtyped), astuple(beside), strict=True)
    return Decision(*(" ≠ ".join(dict.fromkeys(filter(None, pair))) for pair in cells))
