"""A class's answer sheets as one PDF. Making them needs none of the scanning libraries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from nekan.model.blocks import Label, Rect
from nekan.model.classes import Classroom, Heading, Seat
from nekan.model.notices import Notice
from nekan.model.numbers import UNDEFINED
from nekan.render import fonts
from nekan.scan.labels import PageLabel, class_code, layout_of, seat_code
from nekan.scan.layout import CODE_PLACES, CODE_SIZE, CORNERS, LEFT, TIMING_MARKS, SheetLayout
from nekan.scan.tiles import AnswerField, TileShape, fitted
from nekan.tables.wording import label, listed

_HEADING_WIDTH = 150.0
_TABLE_TOP, _TABLE_HEIGHT, _CAPTION_WIDTH = 29.0, 11.0, 13.0
# (caption, left, width)
_CELLS = (("학번", LEFT, 52.0), ("성명", 67.0, 58.0), ("학습지", 125.0, 40.0))
_HOW_TO_MARK = (
    "컴퓨터용 사인펜이나 검은 펜, 진한 연필을 쓰시오.",
    "학습지 코드를 확인하고, 동그라미 안을 ●처럼 채우시오.",
    "색 펜으로 예비 마킹을 했다면 검은색으로 덮어 칠하시오.",
    "고칠 때에는 ×표 대신 수정 테이프나 지우개를 쓰시오.",
    "QR 코드와 가장자리의 검은 표시를 더럽히지 마시오.",
)
_HOW_TO_MARK_NUMBERS = (
    "네모 칸에 숫자를 쓰고, 그 아래에 하나씩 표기하시오.",
    "일의 자리를 맞추고, 앞에 남는 칸은 비워 두시오.",
    "0도 표기하시오. (예: 0.05는 0, 0, 5)  음수는 −도 표기하시오.",
    "분모가 0이면 ‘정의되지 않음’에만 표기하시오.",
)


def answer_sheets_pdf(classroom: Classroom, stamp: str = "") -> bytes | None:
    """The PDF, or None if no part can be answered in bubbles. `stamp` goes in its properties.

    A sheet with an odd number of pages gets a blank one, so that two-sided printing never puts two
    students on one piece of paper.
    """
    from nekan.scan.pdf_writer import PdfWriter

    pdf = PdfWriter(f"{classroom.heading.title} 답안지", stamp)
    common = _common_shapes(classroom.heading)
    layout_code = cache(lambda page: page.code)
    for seat in classroom.seats:
        pages = layout_of(classroom, seat).pages
        for number, page in enumerate(pages, 1):
            pdf.draw_shared("common", common)
            pdf.draw(_own_shapes(seat, number, len(pages)))
            for placed in page.tiles:
                pdf.draw_shared(placed, placed.tile.shapes, placed.x, placed.y)
            named = PageLabel(class_code(classroom), seat_code(seat), layout_code(page), number)
            for place, corner in enumerate(CODE_PLACES):
                pdf.draw_code(named.text(place), *corner)
            pdf.end_page()
        if len(pages) % 2:
            pdf.end_page()
    return pdf.finish()


def _common_shapes(heading: Heading) -> list[TileShape]:
    """The edge marks, the heading and the instructions, which are the same on every page."""
    above = "  ·  ".join(filter(None, [heading.school, heading.subtitle]))
    shapes: list[TileShape] = [
        *CORNERS,
        *TIMING_MARKS,
        fitted(Label(LEFT, 16.4, above, "start", 2.8), _HEADING_WIDTH - 20),
        fitted(Label(LEFT, 23, f"{heading.title} 답안지", "start", 6, True), _HEADING_WIDTH - 20),
    ]
    for caption, left, width in _CELLS:
        shapes += [
            Rect(left, _TABLE_TOP, _CAPTION_WIDTH, _TABLE_HEIGHT, fill="light"),
            Label(left + _CAPTION_WIDTH / 2, _TABLE_TOP + _TABLE_HEIGHT / 2, caption, bold=True),
            Rect(left, _TABLE_TOP, width, _TABLE_HEIGHT, "bold"),
        ]
    code_left = CODE_PLACES[1][0]
    width = code_left - 4 - LEFT
    return [
        *shapes,
        *_advice("표기 방법", _HOW_TO_MARK, LEFT, width),
        *_advice("수를 표기할 때", _HOW_TO_MARK_NUMBERS, code_left + CODE_SIZE + 4, width),
    ]


def _advice(title: str, lines: tuple[str, ...], left: float, width: float) -> list[TileShape]:
    top = CODE_PLACES[1][1] - 1
    return [
        Rect(left, top, width, CODE_SIZE + 1, "faint"),
        Label(left + 2, top + 3.4, title, "start", 2.9, True),
        *(
            fitted(Label(left + 2, top + 7.3 + 3.6 * index, f"· {line}", "start", 2.7), width - 3)
            for index, line in enumerate(lines)
        ),
    ]


def _own_shapes(seat: Seat, page: int, pages: int) -> list[TileShape]:
    """A sheet that is handed out at random leaves the id and the name to be written."""
    student = seat.student
    texts = ("", "", seat.sheet) if student.unnamed else (student.id, student.name, seat.sheet)
    shapes: list[TileShape] = [
        Label(LEFT + _HEADING_WIDTH, 24, f"{page} / {pages}쪽", "end", 3.4, True),
    ]
    if page < pages:
        shapes.append(Label(LEFT + _HEADING_WIDTH, 20, "다음 쪽에 계속", "end", 2.8, True))
    if student.unnamed and student.id != seat.sheet:
        shapes.append(Label(LEFT + _HEADING_WIDTH, 16.4, student.id, "end", 2.8))
    for text, (_, left, width) in zip(texts, _CELLS, strict=True):
        middle = left + (width + _CAPTION_WIDTH) / 2
        label = Label(middle, _TABLE_TOP + _TABLE_HEIGHT / 2, text, size=4.4)
        shapes.append(fitted(label, width - _CAPTION_WIDTH - 3))
    return shapes


def unheld(classroom: Classroom, seat: Seat, layout: SheetLayout) -> list[str]:
    """The numbers that this student cannot answer in bubbles: written parts, and huge values."""
    fields = {field.number: field for page in layout.pages for field in page.fields}
    return [
        number
        for number, variant, part in classroom.sheet_of(seat).numbered()
        if number not in fields or not _holds(fields[number], variant.answer(part))
    ]


def _holds(field: AnswerField, answer: str) -> bool:
    if field.kind == "choice" or answer == UNDEFINED:
        return True
    whole, _, decimals = answer.removeprefix("-").partition(".")
    has_room = len(whole) <= field.whole and len(decimals) <= len(field.columns) - field.whole
    return has_room and (bool(field.sign) or not answer.startswith("-"))


def sheet_notices(classroom: Classroom) -> Iterator[Notice]:
    """Name the parts that the sheets cannot hold, and the names that they cannot print."""
    numbers: dict[str, dict[str, None]] = defaultdict(dict)
    for seat in {seat.sheet: seat for seat in classroom.seats}.values():
        left = unheld(classroom, seat, layout_of(classroom, seat))
        for number, _, part in classroom.sheet_of(seat).numbered():
            if number in left:
                why = "답의 자릿수가 답란을 넘음" if part.form == "number" else "서술형"
                numbers[why][number] = None
    if numbers:
        parts = [f"{'·'.join(at)}번({why})" for why, at in numbers.items()]
        yield Notice(
            "answer_sheet_lacks_parts",
            f"답안지에 담을 수 없는 문항이 있습니다: {', '.join(parts)}. "
            "문제지에 답을 쓰게 하세요. 답안지를 스캔하면 직접 채점할 문항으로 검토 목록에 오릅니다.",
        )
    students = [seat.student for seat in classroom.seats]
    if gapped := [label(one) for one in students if fonts.lacking(one.id + one.name)]:
        text = (
            f"글꼴에 없는 글자는 답안지에 빈자리로 두었습니다. 손으로 적게 하세요: {listed(gapped)}"
        )
        yield Notice("answer_sheet_lacks_characters", text, students=gapped)
