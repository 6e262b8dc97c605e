"""Tables in the HTML and SpreadsheetML that school systems save under the name `.xls`."""

import re
from html.parser import HTMLParser

from nekan.tables.formats.limits import check_extent, too_large

_MOST_WORDS = 100_000
_LONG_RUN = re.compile(rf"(?<![^>])[^>]{{{_MOST_WORDS},}}")


class _Tables(HTMLParser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.tables: list[list[list[str]]] = []
        self.cell: list[str] | None = None
        self.column = 0
        # For each column under a cell that spans rows: the last row that it covers.
        self.covered: dict[int, int] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._end_cell()
            self.tables.append([])
            self.covered = {}
        elif tag in ("tr", "row") and self.tables:
            self._end_cell()
            self.tables[-1].append([])
            self.column = 0
        elif tag in ("td", "th", "cell") and self.tables and self.tables[-1]:
            self._end_cell()
            self._start_cell({k: int(v[:9]) for k, v in attrs if v and v.isdecimal()})
        elif tag == "br":
            self.handle_data(" ")

    def _start_cell(self, numbers: dict[str, int]) -> None:
        rows = self.tables[-1]
        self.column = max(self.column, numbers.get("ss:index", 0) - 1)
        while self.covered.get(self.column, 0) >= len(rows):
            self.column += 1
        end = self.column + max(numbers.get("colspan", 1), numbers.get("ss:mergeacross", 0) + 1)
        check_extent(len(rows), end, self.name)
        last = len(rows) + numbers.get("rowspan", 1) - 1
        self.covered |= dict.fromkeys(range(self.column, end), last)
        rows[-1] += [""] * (self.column - len(rows[-1]))
        self.column = end
        self.cell = []

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "tr", "row", "table"):
            self._end_cell()

    def handle_data(self, data: str) -> None:
        if self.cell is not None:
            self.cell.append(data)

    def _end_cell(self) -> None:
        if self.cell is not None:
            self.tables[-1][-1].append(" ".join("".join(self.cell).split()))
            self.cell = None


def markup_tables(text: str, name: str) -> list[list[list[str]]]:
    # The parser takes hundreds of bytes for each word of a tag.
    if any(run.count(" ") > _MOST_WORDS for run in _LONG_RUN.findall(text)):
        raise too_large(name)
    parser = _Tables(name)
    # Closing would search again from each `<` of a tag that never ends, in quadratic time.
    # The line break brings out any text that is held back as a possible character reference.
    parser.feed(f"{text}\n")
    parser.handle_endtag("table")
    return parser.tables
