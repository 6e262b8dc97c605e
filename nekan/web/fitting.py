"""The renderer's HTML, fitted to a phone and to a policy that allows no inline style."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from markupsafe import Markup
from msgspec.structs import replace

from nekan.model.blocks import Block, Table
from nekan.model.prose import plain
from nekan.render import fonts
from nekan.render.blocks import blocks_html

# In em, at 360 px.
_PHONE_WIDTH = 21
_CELL_PADDING = 0.7
_STYLE = re.compile(r'(<div class="beside") style="[^"]*"')


def fitted(html: str) -> Markup:
    """What scrolls sideways must be within a keyboard's reach."""
    unstyled = _STYLE.sub(r"\1", str(html))
    return Markup(unstyled.replace('<div class="scroll">', '<div class="scroll" tabindex="0">'))


def scene_html(blocks: Iterable[Block]) -> Markup:
    """A long row of cases is also given folded: a student would not count what is off the screen."""
    html = []
    for block in blocks:
        whole = blocks_html([block])
        if isinstance(block, Table) and block.row_heads and len(pieces := _folded(block)) > 1:
            html.append(f'<div class="unfolded">{whole}</div>')
            html.append(f'<div class="folded">{blocks_html(pieces)}</div>')
        else:
            html.append(whole)
    return fitted("".join(html))


def _folded(table: Table) -> list[Table]:
    """Tables that each repeat the first column, and fit a phone."""
    columns = zip_longest(table.head, *table.rows, fillvalue="")
    first, *widths = (
        max(fonts.width(plain(c)) for c in cells) + _CELL_PADDING for cells in columns
    )
    if first + sum(widths) <= _PHONE_WIDTH or len(widths) <= len(table.rows):
        return [table]
    most = max(1, int((_PHONE_WIDTH - first) / max(widths)))
    size = -(-len(widths) // -(-len(widths) // most))
    return [_piece(table, start, start + size) for start in range(1, len(widths) + 1, size)]


def _piece(table: Table, start: int, end: int) -> Table:
    return replace(
        table,
        head=table.head[:1] + table.head[start:end],
        rows=tuple(row[:1] + row[start:end] for row in table.rows),
        caption=table.caption if start == 1 else "",
        marked=tuple((row, at - start + 1) for row, at in table.marked if start <= at < end),
    )
