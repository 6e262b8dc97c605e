"""Writing a table again with a few cells changed, and the others as they were."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nekan.model.text.encodings import UTF8, UTF8_WITH_BOM
from nekan.tables.formats.grids import Grid, RawRow, Row

Changes = Mapping[int, Mapping[int, str]]
"""New text by row number and column."""


class Edited(NamedTuple):
    data: bytes
    encoding: str
    delimiter: str


def edit_cells(
    grid: Grid, rows: Sequence[Row] | None, changes: Changes, width: int, *, only_utf8: bool
) -> Edited:
    """A file of these `rows` of the grid, or of all its lines. Any other table becomes CSV.

    A changed row is filled up to `width` cells, because Moodle refuses a file with a short row.
    """
    if grid.source is None:
        return Edited(_as_csv(rows or grid.rows, changes).encode(UTF8_WITH_BOM), UTF8_WITH_BOM, ",")
    encoding, delimiter, raw_rows = grid.source
    lines = [row.line for row in rows] if rows else raw_rows
    text = "".join(_written(raw_rows[at], changes.get(at, {}), delimiter, width) for at in lines)
    # CP949 has no − or ≈, which a comment may hold.
    loses_text = text.encode(encoding, "replace").decode(encoding) != text
    if loses_text or (only_utf8 and encoding != UTF8):
        encoding = UTF8_WITH_BOM
    return Edited(text.encode(encoding), encoding, delimiter)


def _written(raw: RawRow, changes: Mapping[int, str], delimiter: str, width: int) -> str:
    fields = raw.fields
    if changes:
        quotes_all = all(field.startswith('"') for field in fields if field)
        fields = fields + [""] * (width - len(fields))
        for column, text in changes.items():
            needs_quotes = quotes_all or re.search(f'[{delimiter}"\r\n]', text)
            fields[column] = '"' + text.replace('"', '""') + '"' if needs_quotes else text
    return delimiter.join(fields) + raw.newline


def _as_csv(rows: Sequence[Row], changes: Changes) -> str:
    width = max(len(row.cells) for row in rows)
    text = io.StringIO()
    csv.writer(text).writerows(
        [changes.get(row.line, {}).get(column, row.at(column)) for column in range(width)]
        for row in rows
    )
    return text.getvalue()
