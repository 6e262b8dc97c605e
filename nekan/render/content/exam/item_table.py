"""The 문항정보표: what each part of a sheet tests, how hard it is, what it is worth, and its key."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from nekan.model.classes import Heading
from nekan.model.exams import CHOICE_NAME, LEVEL_NAMES, ExamForm, Level, PartInfo, in_printed_order
from nekan.model.numbers import fixed_text
from nekan.model.subject.concepts import CONCEPTS, OTHER
from nekan.model.subject.standards import CURRICULUM, STANDARDS
from nekan.model.variants import CIRCLED, Part, Sheet, Variant
from nekan.render.content.exam.paper import points_text
from nekan.render.content.exam.paperwork import (
    Paperwork,
    PaperworkTable,
    paperwork,
)
from nekan.render.content.solutions import answer_of
from nekan.render.content.values import CellGrid, GridCell, Runs

_SHARES = (8, 12, 14, 30, 7, 6, 6, 7, 10)


class ItemRow(NamedTuple):
    """`tested` names the part's concept."""

    number: str
    area: str
    tested: str
    standard: str
    level: Level
    points: Fraction
    key: Runs


def item_table(heading: Heading, sheet: Sheet) -> Paperwork:
    """A table for the 선택형 and one for the rest, each with its totals and their shares."""
    known = {(info.question, info.part): info for info in heading.parts}
    written_name = (heading.exam or ExamForm()).written_name
    sections: dict[str, list[ItemRow]] = {CHOICE_NAME: [], written_name: []}
    for number, variant, part in in_printed_order(sheet):
        info = known.get((variant.question, part.name)) or PartInfo(variant.question, part.name)
        section = CHOICE_NAME if part.form == "choice" else written_name
        sections[section].append(_row(number, variant, part, info))
    totals = [f"{name} {points_text(_points(rows))}점" for name, rows in sections.items()]
    tables = [
        PaperworkTable(f"{name} 문항", _grid(rows, sheet.points), _SHARES)
        for name, rows in sections.items()
        if rows
    ]
    summary = f"총점 {points_text(sheet.points)}점 ({', '.join(totals)})"
    return paperwork("문항정보표", heading, sheet, [summary, _spread_of_keys(sheet)], tables)


def _spread_of_keys(sheet: Sheet) -> str:
    """Schools check that no option is the key too often."""
    choices = [part for _, _, part in sheet.numbered() if part.form == "choice"]
    keys = Counter(part.key for part in choices)
    most = max((len(part.options) for part in choices), default=0)
    counts = ", ".join(f"{CIRCLED[index]} {keys[index]}문항" for index in range(most))
    return f"{CHOICE_NAME} 정답 분포: {counts}" if choices else ""


def _row(number: str, variant: Variant, part: Part, info: PartInfo) -> ItemRow:
    """Unless the teacher names it, the area is the standard's, or else the concept itself."""
    tested = variant.title if part.concept in ("", OTHER) else CONCEPTS[part.concept]
    code = info.standard.strip("[] ")
    standard = STANDARDS.get(code)
    return ItemRow(
        number,
        info.area or (standard.area if standard else tested),
        tested,
        f"[{code}] {standard.gist} ({CURRICULUM}, 요지)" if standard else info.standard,
        info.level,
        variant.scheme.points_for(part.name),
        _key(variant, part),
    )


def _key(variant: Variant, part: Part) -> Runs:
    if variant.scheme.is_void(part.name):
        return ("채점 제외",)
    if part.name in variant.scheme.full_credit:
        return ("전원 정답",)
    if part.form == "choice":
        return (", ".join(variant.keys(part)),)
    return ("채점기준표 참조",) if part.form == "written" else answer_of(variant, part)


def _points(rows: Sequence[ItemRow]) -> Fraction:
    return sum((row.points for row in rows), Fraction(0))


def _grid(rows: Sequence[ItemRow], whole: Fraction) -> CellGrid:
    def heads(*names: str) -> list[GridCell]:
        return [GridCell("column-head", (name,), rows=2) for name in names]

    head = (
        (
            *heads("문항 번호", "내용영역", "평가 내용", "성취기준"),
            GridCell("column-head", ("난이도",), columns=len(LEVEL_NAMES)),
            *heads("배점", "정답"),
        ),
        tuple(GridCell("column-head", (name,)) for name in LEVEL_NAMES.values()),
    )
    body = [
        (
            *(GridCell("plain", (text,)) for text in (row.number, row.area, row.tested)),
            GridCell("plain", (row.standard,)),
            *(GridCell("plain", ("○",) if row.level == level else ()) for level in LEVEL_NAMES),
            GridCell("count", (points_text(row.points),)),
            GridCell("plain", row.key),
        )
        for row in rows
    ]
    groups = [*([row for row in rows if row.level == level] for level in LEVEL_NAMES), rows]
    counts = [len(group) for group in groups[:-1]]
    points = [_points(group) for group in groups]
    sums = {
        "총합계 (문항 수)": [*map(str, counts), ""],
        "비율(%) (문항 수)": [*(_percent(count, len(rows)) for count in counts), ""],
        "총합계 (배점)": [*map(points_text, points)],
        "비율(%) (총점 대비 배점)": [_percent(one, whole) for one in points],
    }
    body += [
        (GridCell("row-head", (name,), 4), *(GridCell("total", (text,)) for text in (*texts, "")))
        for name, texts in sums.items()
    ]
    return CellGrid((), head, tuple(body))


def _percent(some: Fraction | int, whole: Fraction | int) -> str:
    return fixed_text(Fraction(some * 100, whole), 1) if whole else ""
