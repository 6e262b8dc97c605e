"""NEIS's 수행평가 upload form, and the tables that teachers keep their own scores in."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile

from nekan.lms.gradebooks.books import Gradebook, GradebookKind, Item, grade_value, is_mostly_words
from nekan.model.errors import InputError
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.formats.patching import formula_cells, is_xlsx
from nekan.tables.people import Block, blocks, plain_heading

_NUMBER = r"(\d+(?:\.\d+)?)"
_MAXIMUM = re.compile(
    rf"{_NUMBER} ?점? ?만점(?! ?[:(]? ?\d)|(?:만점|배점) ?[:(]? ?{_NUMBER}"
    rf"|(?<![^\s(\[]){_NUMBER} ?점(?!\w)|(?<![^\s(\[])/ ?{_NUMBER}"
)
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")
_MAY_BE_SCALE = re.compile(r"[(\[] ?\d+(?:\.\d+)? ?[)\]]|\d ?%")
_NOT_A_SCORE = re.compile(
    r"합계|총점|총합|소계|평균|석차|순위|등급|성취도|비고|메모|성별|생년월일|학년도|학기|과목|과목코드|반코드"
    r"|학생개인번호|주민등록번호|연락처|전화번호|휴대전화|학과명?|소속|전공|학적.*|total|sum|average"
)


def school_tables(grids: Sequence[Grid], data: bytes, name: str) -> list[Gradebook]:
    """Every block of every worksheet that lists students."""
    if not (grids[0].source or is_xlsx(data)):
        raise InputError(
            "이 형식의 파일에는 서식을 그대로 두고 점수만 넣을 수 없습니다.",
            "엑셀에서 열어 .xlsx로 저장한 파일을 주세요.",
            name,
            code="gradebook_not_xlsx",
        )
    formulas = set() if grids[0].source else formula_cells(data, name)
    return [
        _table(block, frozenset((line, at) for tab, line, at in formulas if tab == grid.tab))
        for grid in grids
        for block in blocks(grid)
    ]


def _table(block: Block, formulas: frozenset[tuple[int, int]]) -> Gradebook:
    people, header = block.people, block.header
    students = {row.line: (row, people.student(row)) for row in block.rows()}
    has_names = any(who.name for _, who in students.values())
    rows = [row for row, who in students.values() if (who.name if has_names else who.id)]
    lines = {row.line for row in rows}
    # The header may go on over several rows, until the first student.
    heads = [*takewhile(lambda row: row.line not in lines, block.grid.rows[block.start :])]
    above = block.grid.rows[: block.start]
    if above and _heads_scores(above[-1], block):
        heads.insert(0, above[-1])
    items = [
        item
        for item in _items(heads, [row for row in block.grid.rows if row.line not in lines])
        if item.column not in people.columns.values()
        and not is_mostly_words([row.at(item.column) for row in rows])
        and 2 * sum((line, item.column) in formulas for line in lines) <= len(lines)
    ]
    items = _with_titled_maximum(items, above)
    is_neis = header.cells[:4] == ["과목", "반", "번호", "성명"] and all(i.points for i in items)
    kind: GradebookKind = "neis" if is_neis else "own"
    return Gradebook(kind, block.grid, header, people, rows, items, formulas=formulas)


def _heads_scores(row: Row, block: Block) -> bool:
    """Whether the row above the header names the columns that it only calls `점수` or `20점`."""
    named = [at for at, cell in enumerate(row.cells) if cell]
    return named[0] > max(block.people.columns.values()) and not any(
        _is_a_name(block.header.at(at)) for at in named
    )


def _with_titled_maximum(items: list[Item], above: Sequence[Row]) -> list[Item]:
    """A title's `20점 만점` is the maximum of a table's only column. Of several, it may be their sum."""
    stated = {*filter(None, (_maximum(cell) for row in above for cell in row.cells))}
    if len(stated) == len(items) == 1 and not items[0].hints_at_scale:
        return [items[0]._replace(points=items[0].points or stated.pop())]
    return [item._replace(hints_at_scale=True) for item in items] if stated else items


def _items(heads: Sequence[Row], others: Sequence[Row]) -> Iterator[Item]:
    """`others` are all the rows that are no student's. One labelled 만점 gives each maximum."""
    labelled = [row for row in others if {"만점", "배점"} & set(map(plain_heading, row.cells))]
    above = ""
    for column in range(max(len(row.cells) for row in heads)):
        top, *below = (" ".join(row.at(column).split()) for row in heads)
        names = [text for text in below if _is_a_name(text)]
        # A heading over merged cells stands in the first of them alone.
        above = top or (above if names else "")
        heading = " ".join(filter(None, [above, *names]))
        title = " ".join(_ASIDE.sub("", _MAXIMUM.sub("", heading)).split())
        last = plain_heading(_ASIDE.sub("", [above, *names][-1]))
        if heading and not _NOT_A_SCORE.fullmatch(last):
            stated = (_maximum(text) for text in (*below, top))
            in_rows = (grade_value(row.at(column).removesuffix("점")) for row in labelled)
            points = next(filter(None, (*stated, *in_rows)), None)
            is_hinted = any(map(_MAY_BE_SCALE.search, (top, *below))) or any(
                map(grade_value, below)
            )
            yield Item(column, heading, title, points, hints_at_scale=is_hinted)


def _is_a_name(text: str) -> bool:
    """Whether a cell under a heading names its column further, as `1차` does and `만점(20)` does not."""
    rest = plain_heading(_MAXIMUM.sub("", text))
    return rest not in ("", "점수") and grade_value(text) is None


def _maximum(text: str) -> Fraction | None:
    found = _MAXIMUM.search(text)
    return Fraction(next(filter(None, found.groups()))) if found else None
