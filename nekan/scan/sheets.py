"""A class's answer sheets as one PDF. Making them needs none of the scanning libraries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from nekan.model.classes import Classroom, Seat
from nekan.model.numbers import UNDEFINED
from nekan.render import fonts
from nekan.scan.card import common_shapes, own_shapes
from nekan.scan.labels import PageLabel, class_code, layout_of, seat_code
from nekan.scan.layout import CODE_PLACES, Layout
from nekan.scan.tiles import Field
from nekan.tables.wording import label, listed


def answer_sheets_pdf(classroom: Classroom, stamp: str = "") -> bytes | None:
    """A blank page follows each odd one out, so that no leaf holds two students.

    Nothing where no part can be answered in bubbles. `stamp` is kept in the file's properties.
    """
    from nekan.scan.pdf_writer import PdfWriter

    pdf = PdfWriter(f"{classroom.heading.title} 답안지", stamp)
    common = common_shapes(classroom.heading)
    layout_code = cache(lambda page: page.code)
    for seat in classroom.seats:
        pages = layout_of(classroom, seat).pages
        for number, page in enumerate(pages, 1):
            pdf.draw_shared("common", common)
            pdf.draw(own_shapes(seat, number, len(pages)))
            for placed in page.tiles:
                pdf.draw_shared(placed, placed.tile.shapes, placed.x, placed.y)
            named = PageLabel(class_code(classroom), seat_code(seat), layout_code(page), number)
            for place, corner in enumerate(CODE_PLACES):
                pdf.draw_code(named.text(place), *corner)
            pdf.end_page()
        if len(pages) % 2:
            pdf.end_page()
    return pdf.finish()


def unheld(classroom: Classroom, seat: Seat, layout: Layout) -> list[str]:
    """The numbers that this student cannot answer in bubbles: written parts, and huge values."""
    fields = {field.number: field for page in layout.pages for field in page.fields}
    return [
        number
        for number, variant, part in classroom.sheet_of(seat).numbered()
        if number not in fields or not _holds(fields[number], variant.answer(part))
    ]


def _holds(field: Field, answer: str) -> bool:
    if field.kind == "choice" or answer == UNDEFINED:
        return True
    whole, _, decimals = answer.removeprefix("-").partition(".")
    has_room = len(whole) <= field.whole and len(decimals) <= len(field.columns) - field.whole
    return has_room and (bool(field.sign) or not answer.startswith("-"))


def sheet_notices(classroom: Classroom) -> Iterator[str]:
    """Name the parts that the sheets cannot hold, and the names that they cannot print."""
    numbers: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for seat in {seat.sheet: seat for seat in classroom.seats}.values():
        left = unheld(classroom, seat, layout_of(classroom, seat))
        for number, variant, part in classroom.sheet_of(seat).numbered():
            if number in left:
                why = "답의 자릿수가 답란을 넘음" if part.form == "number" else "서술형"
                numbers[variant.question, f"{part.name}: {why}"][number] = None
    if numbers:
        parts = [f"{'·'.join(at)}번({id}의 {part})" for (id, part), at in numbers.items()]
        yield (
            f"답안지에 담을 수 없는 문항이 있습니다: {', '.join(parts)}. "
            "문제지에 답을 쓰게 하세요. 스캔하면 직접 채점할 문항으로 검토 목록에 오릅니다."
        )
    students = [seat.student for seat in classroom.seats]
    if gapped := [label(one) for one in students if fonts.lacking(one.id + one.name)]:
        yield f"글꼴에 없는 글자는 답안지에 빈자리로 두었습니다. 손으로 적게 하세요: {listed(gapped)}"
