"""Reading a file of predictions, as pandas, NumPy or Orange saved it, into the form that a class keeps.

That form is a CSV of the named columns alone. Reading it again changes nothing, so a late student's
rows come from exactly the same table.
"""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from nekan.generator.data.cells import plain_number
from nekan.generator.spec.fields import suggestion
from nekan.model.errors import InputError
from nekan.processes import in_worker
from nekan.tables.formats.grids import Grid, Row, read_grids
from nekan.tables.formats.writing import csv_bytes

MAX_ROWS = 100_000
MAX_CLASSES = 100

_LONGEST_LABEL = 40
_ROWS_ABOVE_HEADER = 10
_MOST_SUGGESTED = 100
_MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "<na>"})
# NumPy starts its header with `# `, and Orange may put a column's role first, as in `cD#iris`.
_NAME_PREFIX = re.compile(r"^[cimw]?[CDST]?# *")
# Orange's second and third header rows: each column's type or values, and its role.
_ORANGE_TYPE = re.compile(
    r"|c|d|s|t|continuous|numeric|discrete|categorical|string|text|time|.+ .+"
)
_ORANGE_ROLE = re.compile(r"(?:(?:class|meta|ignore|weight|[cimw]|\S+=\S*)(?: |$))*")


@lru_cache(maxsize=4)
def kept_table(data: bytes, name: str, columns: tuple[str, ...], scores: frozenset[str]) -> bytes:
    """These `columns`, of which `scores` must hold numbers. Nothing else of the file is in it."""
    return in_worker(partial(_kept_table, data, name, columns, scores))


@lru_cache(maxsize=4)
def column_names(data: bytes, name: str) -> tuple[str, ...]:
    """Those in the first row that has several, to suggest to a teacher."""
    rows = (row for grid in read_grids(data, name) for row in grid.rows[:_ROWS_ABOVE_HEADER])
    named = ([_NAME_PREFIX.sub("", cell) for cell in row.cells if cell] for row in rows)
    return tuple(next((names for names in named if len(names) > 1), [])[:_MOST_SUGGESTED])


def _kept_table(data: bytes, name: str, columns: Sequence[str], scores: Collection[str]) -> bytes:
    grid, start, places = _header(read_grids(data, name), columns)
    rows = grid.rows[start + 1 :]
    if skipped := _orange_rows(grid.rows[start], rows):
        # Orange leaves out of an evaluation each row that has an unknown value.
        rows = [row for row in rows[skipped:] if all(row.at(at) not in ("", "?") for at in places)]
    if not rows:
        raise InputError(f"{grid.name}: 머리글 아래에 자료가 없습니다.")
    if len(rows) > MAX_ROWS:
        cause = f"{grid.name}: 자료가 {len(rows):,}행입니다. {MAX_ROWS:,}행까지 쓸 수 있습니다."
        raise InputError(cause, "일부만 뽑아 저장하세요.")
    values = [
        _values(grid, rows, at, column, is_score=column in scores)
        for at, column in zip(places, columns, strict=True)
    ]
    return csv_bytes([columns, *zip(*values, strict=True)])


def _header(grids: Sequence[Grid], columns: Sequence[str]) -> tuple[Grid, int, list[int]]:
    """The table and the row that name the columns, and the place of each."""
    candidates = [
        (
            grid,
            index,
            [cell if cell in columns else _NAME_PREFIX.sub("", cell) for cell in row.cells],
        )
        for grid in grids
        for index, row in enumerate(grid.rows[:_ROWS_ABOVE_HEADER])
    ]
    grid, index, names = max(candidates, key=lambda one: len({*columns} & {*one[2]}))
    for column in columns:
        if column not in names:
            known = [name[:_LONGEST_LABEL] for name in names[:50] if name]
            fix = f"첫 행에 열의 이름이 있어야 합니다. {suggestion(column, known)}"
            raise InputError(
                f"{grid.name}에 없는 열입니다: '{column}'", fix, values={"column": column}
            )
        if names.count(column) > 1:
            cause = f"{grid.name}에 이름이 같은 열이 여럿입니다: '{column}'"
            raise InputError(cause, "열의 이름을 서로 다르게 고치세요.", values={"column": column})
    return grid, index, [names.index(column) for column in columns]


def _orange_rows(header: Row, below: Sequence[Row]) -> int:
    """How many of the rows below the names are Orange's. An empty row of roles is not among them."""
    lines = {row.line - header.line: row.cells for row in below[:2]}
    types, roles = lines.get(1), lines.get(2, [])
    if (
        types
        and all(map(_ORANGE_TYPE.fullmatch, types))
        and all(map(_ORANGE_ROLE.fullmatch, roles))
    ):
        return 1 + bool(roles)
    return 0


def _values(grid: Grid, rows: Sequence[Row], at: int, column: str, *, is_score: bool) -> list[str]:
    """A column's cells, spelt one way: `1.0` is `1`, and `TRUE` is `True`."""

    def refusal(cell: str, what: str, fix: str) -> InputError:
        row = next(row for row in rows if row.at(at) == cell)
        return InputError(f"{grid.place(row)}: '{column}' 열{what}", fix, values={"column": column})

    cells = [row.at(at) for row in rows]
    spellings = {cell: plain_number(cell) for cell in dict.fromkeys(cells)}
    for cell, number in spellings.items():
        if cell.lower() in _MISSING:
            raise refusal(cell, "에 값이 없습니다.", "값이 없는 행을 모두 지우고 저장하세요.")
        if is_score and number is None:
            fix = "양성일 확률이나 점수가 수 하나로 적힌 열을 쓰세요."
            raise refusal(cell, f"의 값을 점수로 읽을 수 없습니다: '{cell[:_LONGEST_LABEL]}'", fix)
        if number is None and (len(cell) > _LONGEST_LABEL or not cell.isprintable()):
            fix = f"부류의 이름은 {_LONGEST_LABEL}자 안에서 한 줄로 적으세요."
            raise refusal(cell, "의 값이 부류의 이름으로는 너무 깁니다.", fix)
    if not is_score and len(spellings) > MAX_CLASSES:
        cause = f"'{column}' 열에는 값이 {len(spellings):,}가지나 있어 부류로 볼 수 없습니다."
        raise InputError(cause, "부류가 적힌 열인지 확인하세요.", values={"column": column})
    if None not in spellings.values():
        return [str(spellings[cell]) for cell in cells]
    if {cell.lower() for cell in spellings} <= {"true", "false"}:
        return [cell.capitalize() for cell in cells]
    return cells
