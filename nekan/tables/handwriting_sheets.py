"""The worksheets of review.xlsx that show handwriting, and reading back what was typed on them.

Boxes stand in groups. A `확인` in the row under a group confirms the reading of each box in it that
has no decision of its own.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec
from xlsxwriter.image import Image

from nekan.model.blocks import Box, Text
from nekan.model.errors import InputError
from nekan.model.manual import AT_A_GLANCE, ManualAnswer
from nekan.model.marks import VERDICT_NAMES, Decision
from nekan.model.numbers import short_text
from nekan.model.text.prose import plain
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.formats.writing import ALERT, CENTRED, MUTED, TO_FILL, Book, write_text
from nekan.tables.people import clean_id
from nekan.tables.review import Stamp
from nekan.tables.review_edits import START_AGAIN, ReviewEdit
from nekan.tables.wording import rubric_lines

MOST_PICTURES = 2000
MOST_PICTURE_BYTES = 20 * 2**20
"""Of one workbook, which must stay quick to open. The rest come once these are confirmed."""

BOXES, ESSAYS = "손글씨", "서술형 손글씨"
_STAMP = "nekan 손글씨 표식"
_PICTURE, _READ, _READING, _WORD = "그림", "읽은 답", "고쳐 읽을 답", "결정"
_MET, _POINTS, _COMMENT = "충족한 기준", "줄 점수", "메모"
_WHO = {"문항": 7, "학번": 11, "이름": 9}
_COLUMNS = {
    BOXES: _WHO
    | {_PICTURE: 34, _READ: 13, _READING: 13, _WORD: 11, _POINTS: 8, _COMMENT: 18}
    | {"정답": 12, "참고": 34},
    ESSAYS: _WHO
    | {_PICTURE: 86, _MET: 12, _POINTS: 8, _WORD: 11, _COMMENT: 22}
    | {"채점 기준": 36, "모범 답안": 40},
}
_TALLEST_PIXELS = {BOXES: 56, ESSAYS: 420}
_TO_FILL = {_READING, _WORD, _MET, _POINTS, _COMMENT}
_CONFIRMS = {"확인", "추정대로", "ok", "v", "✓"}
_CONFIRMS_GROUP = _CONFIRMS | {"o", "○", "ㅇ", "완료"}
_CONFIRM_GROUP = (
    "위 {}개의 그림을 모두 보았으면 오른쪽에서 ‘확인’을 고르세요. 고쳐 적은 줄은 그대로 둡니다 →"
)
_HOW = {
    "struck": "한 줄씩 ‘확인’을 고르거나, 다시 쓴 답을 고쳐 적으세요. 지우기만 했으면 ‘무응답’입니다.",
    "written": "충족한 기준의 번호(1 3, 없으면 0)나 점수를 적으세요.",
}
_HOW_USUALLY = "그림과 읽은 답이 다른 줄만 ‘고쳐 읽을 답’에 적으세요."


class _RowStamp(msgspec.Struct, frozen=True):
    """A box has a `stamp`, and the row under a group has none. `group` is 0 for a box that it does
    not confirm. `reading` is what confirming the box says, if it can be confirmed as it stands.
    """

    group: int
    stamp: Stamp | None = None
    reading: str | None = None


def write_handwriting(
    parts: Sequence[Sequence[ManualAnswer]],
    picture: Callable[[str], bytes],
    book: Book,
    origin: tuple[str, int],
) -> None:
    """`parts` holds each part's waiting handwriting, in groups. `origin` is as in a `Stamp`."""
    sheets: dict[str, _Sheet] = {}
    count = size = 0
    for run in _runs(parts):
        title = ESSAYS if run[0].part.form == "written" else BOXES
        if title not in sheets:
            sheets[title] = _Sheet(book, title, origin)
        if count >= MOST_PICTURES or size >= MOST_PICTURE_BYTES:
            left = sum(map(len, parts)) - count
            sheets[title].band(
                f"남은 {left:,}개는 여기까지 확인하고 다시 채점하면 이어서 나옵니다."
            )
            return
        pictures = [picture(one.writing.picture) if one.writing else b"" for one in run]
        sheets[title].group(run, pictures)
        count, size = count + len(run), size + sum(map(len, pictures))


def _runs(parts: Sequence[Sequence[ManualAnswer]]) -> Iterator[list[ManualAnswer]]:
    for answers in parts:
        for _, alike in groupby(answers, lambda answer: answer.group):
            run = list(alike)
            yield from (run[at : at + AT_A_GLANCE] for at in range(0, len(run), AT_A_GLANCE))


class _Sheet:
    def __init__(self, book: Book, title: str, origin: tuple[str, int]) -> None:
        self._title, self._origin, self._line = title, origin, 0
        self._headings = [*_COLUMNS[title], _STAMP]
        self._sheet = book.table(title, [*_COLUMNS[title].items(), (_STAMP, 2)], 3)
        hidden = len(self._headings) - 1
        self._sheet.set_column(hidden, hidden, 2, None, {"hidden": True})
        # Sorting would leave the pictures beside other students.
        self._sheet.protect("", {"format_columns": True})
        wrap = {"text_wrap": True}
        self._styles = dict.fromkeys(self._headings, book.style(wrap))
        self._styles |= dict.fromkeys(_TO_FILL, book.style(TO_FILL, CENTRED, wrap))
        self._styles[_READ] = book.style(CENTRED, {"font_size": 14, "bold": True, "shrink": True})
        self._band = book.style(MUTED, {"bold": True, "font_color": "#1F3A5F"})
        self._ask = book.style(ALERT, {"align": "right", "shrink": True})

    def band(self, text: str) -> None:
        self._line += 1
        self._across(len(self._headings) - 2, text, self._band)

    def _across(self, last: int, text: str, style: Any) -> None:
        self._sheet.merge_range(self._line, 0, self._line, last, "", style)
        write_text(self._sheet, self._line, 0, text, style)
        self._sheet.set_row(self._line, 24)

    def group(self, run: Sequence[ManualAnswer], pictures: Sequence[bytes]) -> None:
        group, first = run[0].group, self._line + 2
        how = _HOW.get(group.kind, _HOW_USUALLY if self._title == BOXES else "")
        self.band(f"{run[0].mark.number} · {group.title} {len(run)}개   {how}")
        id, confirmable = 0 if group.kind in _HOW else first, 0
        for answer, picture in zip(run, pictures, strict=True):
            can_confirm = bool(picture) and answer.is_confirmable
            self._box(answer, picture, id if can_confirm else 0, can_confirm=can_confirm)
            confirmable += can_confirm
        self._drop_down(first, ["확인", "정답", "오답", "무응답"])
        if id and confirmable:
            self._line += 1
            word = self._headings.index(_WORD)
            self._across(word - 1, _CONFIRM_GROUP.format(len(run)), self._ask)
            self._cells({_WORD: "", _STAMP: _encoded(_RowStamp(id))})
            self._drop_down(self._line, ["확인"])

    def _drop_down(self, first: int, words: list[str]) -> None:
        column = self._headings.index(_WORD)
        rule = {"validate": "list", "source": words, "show_error": False}
        self._sheet.data_validation(first, column, self._line, column, rule)

    def _cells(self, cells: dict[str, str]) -> None:
        for column, heading in enumerate(self._headings):
            if heading in cells:
                write_text(self._sheet, self._line, column, cells[heading], self._styles[heading])

    def _box(self, answer: ManualAnswer, picture: bytes, group: int, *, can_confirm: bool) -> None:
        self._line += 1
        student, mark = answer.student, answer.mark
        rubric = answer.variant.scheme.rubric_for(answer.part.name)
        about = "answer", answer.version, student.id, mark.number
        stamp = Stamp(*self._origin, *about, "", criteria=tuple(one.id for one in rubric))
        cells = dict.fromkeys(self._headings, "")
        cells |= {"문항": mark.number, "학번": student.id, "이름": student.name}
        cells[_STAMP] = _encoded(_RowStamp(group, stamp, mark.typed if can_confirm else None))
        if self._title == BOXES:
            key = plain(answer.variant.answer(answer.part))
            cells |= {_READ: mark.typed, "정답": key, "참고": _remark(answer)}
        else:
            worth = f"배점 {short_text(mark.max_points)}점"
            cells["채점 기준"] = f"{worth}\n{rubric_lines(rubric)}".strip()
            cells["모범 답안"] = _model_answer(answer)
        if not picture:
            cells[_PICTURE] = "그림 파일이 없습니다. 종이를 보고 정하세요."
        self._cells(cells)
        # In points. Excel does not fit a row to its wrapped text until the row is edited.
        text = 14 * (len(rubric) + 2) if rubric else 30
        self._sheet.set_row(self._line, max(text, self._place(picture) if picture else 0))

    def _place(self, picture: bytes) -> float:
        """Put the picture in its cell, and give the height in points that it needs."""
        image = Image(io.BytesIO(picture))
        width, height = image.width * 96 / image.x_dpi, image.height * 96 / image.y_dpi
        room = 7 * _COLUMNS[self._title][_PICTURE]
        scale = min(room / width, _TALLEST_PIXELS[self._title] / height)
        place = {"x_scale": scale, "y_scale": scale, "x_offset": 2, "y_offset": 2}
        place |= {"object_position": 1}
        self._sheet.insert_image(self._line, self._headings.index(_PICTURE), image, place)
        return float(height * scale * 0.75 + 4)


def _remark(answer: ManualAnswer) -> str:
    if answer.other_scan:
        return f"두 번 스캔했습니다. 다른 스캔의 답: {answer.other_scan.reading or '빈칸'}"
    if not answer.is_confirmable:
        return "읽지 못했습니다. 답을 고쳐 적거나 결정을 고르세요."
    is_apart = answer.group.kind in ("unsure", "struck")
    return f"읽은 대로면 {VERDICT_NAMES[answer.mark.verdict]}" if is_apart else ""


def _model_answer(answer: ManualAnswer) -> str:
    lines: list[str] = []
    for block in answer.part.working:
        if isinstance(block, Box):
            lines += block.lines
        elif isinstance(block, Text):
            lines.append(block.text)
    return "\n".join(map(plain, lines))


def _encoded(stamp: _RowStamp) -> str:
    return msgspec.json.encode(stamp).decode()


def is_handwriting(grid: Grid) -> bool:
    header = grid.rows[0].cells if grid.rows else ()
    return _STAMP in header or (_PICTURE in header and (_READ in header or _MET in header))


def read_handwriting(grids: Sequence[Grid]) -> Iterator[ReviewEdit]:
    for grid in grids:
        if is_handwriting(grid):
            yield from _edits(grid)
        elif any(cell.startswith('{"group":') for row in grid.rows for cell in row.cells):
            raise InputError("손글씨 시트의 머리글 줄이 바뀌었습니다.", START_AGAIN, grid.name)


def _edits(grid: Grid) -> Iterator[ReviewEdit]:
    header, *rows = grid.rows
    lines = [
        (row, cells, _stamp(grid, row, cells))
        for row in rows
        for cells in [{heading: row.at(at) for at, heading in enumerate(header.cells)}]
    ]
    confirmed = set()
    for row, cells, own in lines:
        if own and not own.stamp and (word := cells.get(_WORD, "")):
            if word.casefold() not in _CONFIRMS_GROUP:
                fix = "이 줄에는 ‘확인’만 적습니다. 답마다 다른 결정은 그 답의 줄에 적으세요."
                raise InputError(
                    f"묶음의 결정을 이해하지 못했습니다: {word[:40]}", fix, grid.name, row.line
                )
            confirmed.add(own.group)
    for row, cells, own in lines:
        if own and (stamp := own.stamp):
            decision = _decision(cells, own.reading)
            is_implied = own.group in confirmed and not decision.is_made
            if is_implied:
                decision = _decision(cells | {_WORD: "확인"}, own.reading)
            about = "answer", stamp.student, stamp.number, "", ""
            is_changed = decision != Decision()
            yield ReviewEdit(grid.place(row), is_changed, decision, stamp, *about, True, is_implied)


def _stamp(grid: Grid, row: Row, cells: dict[str, str]) -> _RowStamp | None:
    """The row's stamp, which must still stand beside its own student."""
    text = cells.get(_STAMP, "")
    if not (text or any(cells.get(heading) for heading in _TO_FILL)):
        return None
    try:
        own = msgspec.json.decode(text, type=_RowStamp)
    except msgspec.DecodeError:
        own = None
    shown = clean_id(cells.get("학번", "")).lstrip("0")
    if not own or (own.stamp and shown != clean_id(own.stamp.student).lstrip("0")):
        cause = "줄을 옮겼거나 숨겨진 표식 칸이 바뀌어, 어느 답에 대한 줄인지 알 수 없습니다."
        raise InputError(cause, START_AGAIN, grid.name, row.line)
    return own


def _decision(cells: dict[str, str], read: str | None) -> Decision:
    word, reading, met = (cells.get(heading, "") for heading in (_WORD, _READING, _MET))
    # A correction may also have been typed over our own reading.
    if read is not None and cells.get(_READ, read) != read:
        reading = reading or cells[_READ]
    if word.casefold() in _CONFIRMS:
        if reading or met or cells.get(_POINTS):
            word = ""
        elif read is not None:
            word, reading = "" if read else "무응답", read
    if met:
        word = " ≠ ".join(filter(None, [word, f"기준 {met.removeprefix('기준').strip()}"]))
    return Decision(word, reading, cells.get(_POINTS, ""), cells.get(_COMMENT, ""))
