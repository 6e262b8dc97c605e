"""How wide content is set in the bundled font, in em."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from nekan.render import fonts
from nekan.render.content.values import (
    Accent,
    Cases,
    CellGrid,
    Emphasis,
    Formula,
    FramedWord,
    GridCell,
    Power,
    Root,
    Run,
    Stacked,
    Subscript,
    Sum,
    Term,
)

# What a fraction's bar, a root sign, a brace or a token's frame adds, as blocks.css draws them.
_BAR, _SIGN = 0.6, 1.0


def width(runs: Iterable[Run | Term], weight: int = 400) -> float:
    """The width if nothing wraps."""
    return sum(_width(run, weight) for run in runs)


@lru_cache(maxsize=4096)
def _width(run: Run | Term, weight: int) -> float:
    match run:
        case str():
            return max(fonts.width(line, weight) for line in run.split("\n"))
        case Emphasis(_, runs) | Formula(runs):
            return width(runs, weight)
        case Power(base, script) | Subscript(base, script):
            return width([base, script], weight)
        case Sum(_, low, high, body):
            limits = (_width(limit, weight) for limit in (low, high) if limit)
            return 2 * _SIGN + max(limits, default=0) + _width(body, weight)
        case Accent(base):
            return _width(base, weight)
        case Stacked(top, bottom):
            return max(_width(top, weight), _width(bottom, weight)) + _BAR
        case Root(radicand):
            return _width(radicand, weight) + _SIGN
        case Cases(rows):
            return max(_width(row, weight) for row in rows) + _SIGN
        case FramedWord(runs, tag):
            return max(width(runs, weight), _width(tag, weight)) + _SIGN


def placed_cells(grid: CellGrid) -> Iterator[tuple[int, int, GridCell]]:
    """Each cell with its row and its first column. The head's rows are counted too."""
    taken: set[tuple[int, int]] = set()
    for row, cells in enumerate([*grid.head, *grid.body]):
        column = 0
        for cell in cells:
            while (row, column) in taken:
                column += 1
            if cell.rows > 1:
                below = range(row + 1, row + cell.rows)
                taken |= {(y, column + x) for y in below for x in range(cell.columns)}
            yield row, column, cell
            column += cell.columns


def longest_word(runs: Iterable[Run], weight: int = 400) -> float:
    words = (word for run in runs for word in (run.split(" ") if isinstance(run, str) else [run]))
    return max((_width(word, weight) for word in words), default=0)


def column_widths(
    grid: CellGrid, padding: float, narrowest_count: float, weight: int, *, wrapped: bool = False
) -> list[float]:
    """What each column needs so that no cell wraps or, if they are `wrapped`, no word does.

    A merged cell widens its columns evenly.
    """
    measure = longest_word if wrapped else width
    needs: list[tuple[int, int, float]] = []
    for _, column, cell in placed_cells(grid):
        least = narrowest_count if cell.role in ("count", "total") else 0
        needs.append((cell.columns, column, max(measure(cell.runs, weight), least) + padding))
    widths = [0.0] * max((column + span for span, column, _ in needs), default=0)
    for span, column, need in sorted(needs):
        if (lacking := need - sum(own := widths[column : column + span])) > 0:
            widths[column : column + span] = [one + lacking / span for one in own]
    return widths
