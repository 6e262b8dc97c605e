"""Writing review.xlsx: what waits for the teacher, and every mark, with cells to decide in.

A hidden cell on each row holds its `Stamp`. With it, only the rows that the teacher changed are
read back.
"""

import io
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple
from xlsxwriter.image import Image

from nekan.model.codes import content_code
from nekan.model.marks import VERDICT_NAMES, Decision, Grading, ItemKind, ReviewItem
from nekan.model.numbers import short_text
from nekan.model.variants import Criterion
from nekan.tables.formats.grids import stored_text
from nekan.tables.formats.writing import ALERT, CENTRED, MUTED, TO_FILL, Book, write_text

KIND_NAMES: dict[ItemKind, str] = {
    "answer": "답 확인",
    "unknown_student": "학생 확인",
    "repeat": "여러 번 제출",
    "late_change": "피드백 뒤 수정",
    "paper_change": "종이와 다른 답",
    "problem": "읽지 못한 자료",
    "misplaced": "자리 확인",
    "blanks": "빈칸 확인",
}

STAMP_HEADING = "nekan 검토 표식"
DECISION_HEADINGS = ("결정", "고쳐 읽을 답", "줄 점수", "메모")
FIXED_HEADINGS = ("이름", "쓴 답", "이유", "추정", "정답")
"""Cells that the teacher has no reason to change. Each sheet has some of them."""

_DECIDE = [*zip(DECISION_HEADINGS, (13, 13, 9, 22), strict=True)]
_WHO = [("학번", 12), ("이름", 10), ("문항", 7)]
_ITEM_COLUMNS = [("종류", 14), *_WHO, ("쓴 답", 24), ("이유", 44), ("추정", 12)]
_MARK_COLUMNS = [*_WHO, ("쓴 답", 20), ("정답", 14), ("판정", 15), ("점수", 9), *_DECIDE]
_CHOICES = {
    "answer": ["추정대로", "정답", "오답", "무응답", "제출 무시"],
    "unknown_student": ["추정대로", "무시"],
    "repeat": ["추정대로", "1차", "2차", "3차"],
    "late_change": ["인정", "거절"],
    "paper_change": ["인정", "거절"],
    "problem": ["확인"],
    "misplaced": ["확인"],
    "blanks": ["확인"],
}
_HOW = {
    "answer": "결정을 고르거나, '고쳐 읽을 답' 또는 '줄 점수'를 적으세요. 메모는 학생에게 보입니다.",
    "unknown_student": "맞는 학번을 적거나 '무시'를 고르세요.",
    "repeat": "반영할 차수를 적으세요.",
    "late_change": "'인정' 또는 '거절'을 고르세요.",
    "paper_change": "'인정' 또는 '거절'을 고르세요.",
    "problem": "처리했으면 '확인'을 고르세요.",
    "misplaced": "지금 그대로 채점해도 되면 '확인'을 고르세요.",
    "blanks": "모두 학생이 비워 둔 칸이면 '확인'을 고르세요.",
}
_HOW_BY_RUBRIC = (
    "'결정' 칸에 충족한 기준을 '기준 1, 3'이나 '기준 없음'처럼 적거나, '줄 점수'를 적으세요."
)
_WRAP = {"text_wrap": True}
_PICTURE_PIXELS = (320, 300)


class Stamp(msgspec.Struct, frozen=True, array_like=True):
    """What a row is about, and how it was written.

    `revision` is how many decisions the class had. `subject` is an item's, or for a mark a hash of
    its typed answer, or its picture's id. `decided` is a hash of the row's decision, and `fixed` one
    of its `FIXED_HEADINGS`. `criteria` are the rubric's ids, in the order that the row numbers them.
    The last four fields are missing in a file of format 1.
    """

    classroom: str
    revision: int
    kind: str
    subject: str
    student: str
    number: str
    decided: str
    fixed: int | None = None
    verdict: str = ""
    points: str = ""
    criteria: tuple[str, ...] = ()


def checksum(*texts: str) -> int:
    """As `digest`, but quick enough for every row of a large class."""
    return zlib.crc32("".join(stored_text("".join(texts)).split()).encode(errors="replace"))


def digest(*texts: str) -> str:
    """A hash that survives being written to a cell and read again."""
    if not any(texts):
        return ""
    return content_code(["".join(stored_text(text).split()) for text in texts], 8)


def review_xlsx(
    classroom: str,
    revision: int,
    grading: Grading,
    add_handwriting: Callable[[Book, tuple[str, int]], None],
) -> bytes:
    """`classroom` is the class's id, and `revision` the number of decisions made so far."""
    book = Book()
    _write_items(book, grading, (classroom, revision))
    add_handwriting(book, (classroom, revision))
    _write_marks(book, grading, (classroom, revision))
    return book.finish()


def _table(book: Book, title: str, columns: Sequence[tuple[str, float]], rows: int, at: int) -> Any:
    """`at` is the hidden column. Only decisions can be typed in, so nothing else can be lost."""
    sheet = book.table(title, [*columns[:at], (STAMP_HEADING, 2), *columns[at:]], 3)
    sheet.set_column(at, at, 2, None, {"hidden": True})
    sheet.autofilter(0, 0, rows, len(columns))
    sheet.protect("", {"autofilter": True, "format_columns": True, "format_rows": True})
    return sheet


def _write_row(sheet: Any, line: int, cells: Sequence[tuple[str, Any]]) -> None:
    for column, (text, style) in enumerate(cells):
        write_text(sheet, line, column, text, style)


def _add_drop_down(sheet: Any, first: int, last: int, column: int, kind: str) -> None:
    rule = {"validate": "list", "source": _CHOICES[kind], "input_message": _HOW[kind]}
    sheet.data_validation(first, column, last, column, rule | {"show_error": False})


def _write_items(book: Book, grading: Grading, origin: tuple[str, int]) -> None:
    items = [*grading.review, *grading.settled]
    pictures = [("그림", _PICTURE_PIXELS[0] / 7)] if any(item.picture for item in items) else []
    before = [*_ITEM_COLUMNS, *pictures]
    columns = [*before, *_DECIDE, ("적는 법", 34), ("출처", 22)]
    sheet = _table(book, "확인할 것", columns, len(items), len(before) + len(_DECIDE))
    waiting, settled = book.style(_WRAP), book.style(_WRAP, MUTED)
    to_fill = book.style(_WRAP, TO_FILL)
    if grading.unconfirmed:
        text = f"손으로 쓴 답 {grading.unconfirmed:,}개는 다음 시트에서 그림을 보고 확인하세요."
        sheet.write_string(len(items) + 1, 0, text)
    elif not items:
        sheet.write_string(
            1, 0, "확인할 것이 없습니다. 점수를 직접 고치려면 '모든 답' 시트를 쓰세요."
        )
    for line, item in enumerate(items, 1):
        style = waiting if line <= len(grading.review) else settled
        who, decision = item.student, astuple(item.decision)
        subject = (item.writing or digest(item.typed)) if item.kind == "answer" else item.subject
        fixed = checksum(who.name, item.typed, item.reason, item.likely)
        about = item.kind, subject, who.id, item.number
        stamp = Stamp(*origin, *about, digest(*decision), fixed, criteria=_ids(item.rubric))
        how = _HOW_BY_RUBRIC if item.rubric else _HOW[item.kind]
        how += " 비워 두어도 됩니다." if item.optional else ""
        shown = (KIND_NAMES[item.kind], who.id, who.name, item.number, item.typed, item.reason)
        cells = [(text, style) for text in (*shown, item.likely, *("" for _ in pictures))]
        cells += [(text, to_fill) for text in decision]
        cells += [(text, style) for text in (_encoded(stamp), how, item.source)]
        _write_row(sheet, line, cells)
        _add_drop_down(sheet, line, line, len(before), item.kind)
        sheet.set_row(line, _height(item))
        if item.picture:
            _place_picture(sheet, line, len(_ITEM_COLUMNS), item)


def _height(item: ReviewItem) -> float:
    """In points. Excel does not fit a row to its wrapped text until the row is edited."""
    lines = max(
        sum(1 + len(line.encode("cp949", "replace")) // width for line in text.split("\n"))
        for text, width in ((item.typed, 24), (item.reason, 44), (_HOW[item.kind], 34))
    )
    tall = _fitted(item.picture)[2] if item.picture else 0
    return max(min(lines, 20) * 14 + 8, tall * 0.75 + 6)


def _fitted(picture: bytes) -> tuple[Image, float, float]:
    """The picture, the scale at which it fits its cell, and its height then."""
    image = Image(io.BytesIO(picture))
    width, height = image.width * 96 / image.x_dpi, image.height * 96 / image.y_dpi
    scale = min(_PICTURE_PIXELS[0] / width, _PICTURE_PIXELS[1] / height)
    return image, scale, height * scale


def _place_picture(sheet: Any, line: int, column: int, item: ReviewItem) -> None:
    image, scale, _ = _fitted(item.picture)
    place = {"x_scale": scale, "y_scale": scale, "x_offset": 2, "y_offset": 3, "object_position": 1}
    sheet.insert_image(line, column, image, place | {"description": item.reason})


def _write_marks(book: Book, grading: Grading, origin: tuple[str, int]) -> None:
    count = sum(len(result.marks) for result in grading.results)
    sheet = _table(book, "모든 답", _MARK_COLUMNS, count, len(_MARK_COLUMNS))
    text, centred, to_fill = book.style(), book.style(CENTRED), book.style(TO_FILL)
    alert = book.style(ALERT, CENTRED)
    decided = {(i.student.id, i.number): i.decision for i in grading.settled if i.kind == "answer"}
    line = 0
    for result in grading.results:
        who = result.student
        for mark, (_, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
            line += 1
            decision = astuple(decided.get((who.id, mark.number), Decision()))
            key, verdict = variant.answer(part), VERDICT_NAMES[mark.verdict]
            earned = result.final_points(mark)
            points = (
                f"{'?' if earned is None else short_text(earned)} / {short_text(mark.max_points)}"
            )
            made, fixed = digest(*decision), checksum(who.name, mark.typed, key)
            writing = result.writings.get(mark.number)
            stamp = Stamp(
                *origin,
                "answer",
                writing.picture if writing else digest(mark.typed),
                who.id,
                mark.number,
                made,
                fixed,
                verdict,
                points,
                _ids(variant.scheme.rubric_for(part.name)),
            )
            cells = [(shown, text) for shown in (who.id, who.name, mark.number, mark.typed, key)]
            cells += [
                (verdict, alert if earned is None else centred),
                (points, centred),
                *((entry, to_fill) for entry in decision),
                (_encoded(stamp), text),
            ]
            _write_row(sheet, line, cells)
    if count:
        _add_drop_down(sheet, 1, count, len(_MARK_COLUMNS) - len(_DECIDE), "answer")


def _ids(rubric: Sequence[Criterion]) -> tuple[str, ...]:
    return tuple(criterion.id for criterion in rubric)


def _encoded(stamp: Stamp) -> str:
    return msgspec.json.encode(stamp).decode()
