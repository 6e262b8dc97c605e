"""Changing a few cells of a table's file, and leaving every other byte as it was."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from nekan.model.encodings import decode_text
from nekan.tables.grids import Grid
from nekan.tables.workbooks import COMPOUND, ZIP

Changes = Mapping[int, Mapping[int, str]]
"""New text by row number and column."""

UTF8 = "utf-8"
_BOM = "\ufeff"


class Edited(NamedTuple):
    """A file that is `rewritten` could not be edited in place, and is now a CSV of the same cells."""

    data: bytes
    encoding: str
    rewritten: bool = False


class _Record(NamedTuple):
    """A row's fields as they stand in the file, quotes and all, and what ends it."""

    fields: list[str]
    end: str


def edit_cells(
    data: bytes, grid: Grid, changes: Changes, dropped: Collection[int], *, only_utf8: bool
) -> Edited:
    """`grid` is what `data` holds, and `dropped` numbers the rows to leave out."""
    text = "" if data.startswith((ZIP, COMPOUND)) else decode_text(data, grid.name)
    for delimiter in "\t;," if text else "":
        records = list(_records(text, delimiter))
        if all(r.line <= len(records) and _holds(records[r.line - 1], r.cells) for r in grid.rows):
            edited = "".join(
                delimiter.join(_changed(record.fields, changes.get(line, {}), delimiter))
                + record.end
                for line, record in enumerate(records, 1)
                if line not in dropped
            )
            return _encoded(edited, *_form(data, text), only_utf8=only_utf8)
    return Edited((_BOM + _rewritten(grid, changes, dropped)).encode(), UTF8, rewritten=True)


def _records(text: str, delimiter: str) -> Iterator[_Record]:
    field = re.compile(
        rf'((?:"[^"]*+(?:""[^"]*+)*+")?[^{delimiter}\r\n]*+)({delimiter}|\r\n?|\n|\Z)'
    )
    fields = []
    for match in field.finditer(text):
        fields.append(match[1])
        if match[2] != delimiter:
            yield _Record(fields, match[2])
            fields = []


def _holds(record: _Record, cells: list[str]) -> bool:
    """Whether the record was split as the grid's reader split it."""
    filled = [column for column, field in enumerate(record.fields, 1) if field.strip('" ')]
    return max(filled, default=0) == len(cells)


def _changed(fields: list[str], changes: Mapping[int, str], delimiter: str) -> list[str]:
    if not changes:
        return fields
    quotes_all = all(field.startswith('"') for field in fields if field)
    changed = fields + [""] * (max(changes) + 1 - len(fields))
    for column, text in changes.items():
        needs_quotes = quotes_all or re.search(f'[{delimiter}"\r\n]', text)
        changed[column] = '"' + text.replace('"', '""') + '"' if needs_quotes else text
    return changed


def _form(data: bytes, text: str) -> tuple[str, str]:
    """The encoding and byte-order mark that give the file back."""
    forms = ((e, mark) for e in (UTF8, "utf-16-le", "utf-16-be", "cp949") for mark in ("", _BOM))
    exact = (form for form in forms if (form[1] + text).encode(form[0], "replace") == data)
    return next(exact, (UTF8, _BOM))


def _encoded(text: str, encoding: str, mark: str, *, only_utf8: bool) -> Edited:
    data = (mark + text).encode(encoding, "replace")
    # CP949 has no − or ≈, which a comment may hold.
    if encoding != UTF8 and (only_utf8 or data.decode(encoding) != mark + text):
        return Edited((_BOM + text).encode(), UTF8)
    return Edited(data, encoding)


def _rewritten(grid: Grid, changes: Changes, dropped: Collection[int]) -> str:
    """Moodle refuses the whole file if one row is shorter than the others."""
    width = max(len(row.cells) for row in grid.rows)
    text = io.StringIO()
    csv.writer(text).writerows(
        [changes.get(row.line, {}).get(column, row.at(column)) for column in range(width)]
        for row in grid.rows
        if row.line not in dropped
    )
    return text.getvalue()
