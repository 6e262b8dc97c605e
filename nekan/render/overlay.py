"""What is drawn over a worksheet once an engine has laid it out: its codes, ticks and bubbles.

Drawing them here puts them exactly where the reader looks, under either engine and any template.
"""

import re
from functools import lru_cache

from nekan.model.layouts import Area, Layout, PageCode
from nekan.render import fonts, page_marks
from nekan.render.areas import MM, Fit
from nekan.render.page_marks import BUBBLE_HEIGHT, BUBBLE_WIDTH, CODE_SIZE, COLUMN_PITCH, ROW_PITCH

_QUIET_ZONE = 1.4
# How far a Bézier curve's handles reach, for a quarter of a circle.
_HANDLE = 0.5523


def wrapping(layout: Layout, number: int, fit: Fit) -> tuple[bytes, bytes]:
    """PDF operators to put before and after the content of the page with this number."""
    page = layout.pages[number - 1]
    lift = page.height * (1 - fit.scale) - fit.y
    before = f"q {fit.scale:.5f} 0 0 {fit.scale:.5f} {fit.x * MM:.3f} {lift * MM:.3f} cm\n"
    ticks = page_marks.ticks(page.width, page.height)
    drawn = [
        # From here on, units are millimetres from the top left.
        f"\nQ /Artifact BMC q {MM:.5f} 0 0 {-MM:.5f} 0 {page.height * MM:.3f} cm 0 g",
        *(f"{tick.x:.2f} {tick.y:.2f} {tick.width} {tick.height} re f" for tick in ticks),
        *(_bubbles(area) for area in page.areas if area.kind == "bubbles"),
        *(
            _code(PageCode(layout.code, number, corner).text(), x, y)
            for corner, (x, y) in enumerate(page_marks.code_places(page.width, page.height))
        ),
        "Q EMC\n",
    ]
    return before.encode(), "\n".join(drawn).encode()


def _code(text: str, x: float, y: float) -> str:
    import segno

    # Choosing a mask is most of the work of encoding, and the text is a hash: any one serves.
    rows = segno.make_qr(text, error="q", mask=2).matrix
    runs = "".join(
        f"{run.start()} {row} {len(run[0])} 1 re "
        for row, modules in enumerate(rows)
        for run in re.finditer(b"\x01+", modules)
    )
    side, module = CODE_SIZE + 2 * _QUIET_ZONE, CODE_SIZE / len(rows)
    return (
        f"q 1 g {x - _QUIET_ZONE:.2f} {y - _QUIET_ZONE:.2f} {side:.2f} {side:.2f} re f "
        f"0 g {module:.4f} 0 0 {module:.4f} {x:.2f} {y:.2f} cm {runs}f Q"
    )


def _bubbles(area: Area) -> str:
    x, y, scale = page_marks.bubble_row(area)
    grey = page_marks.BUBBLE_GREY
    return (
        f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {y:.2f} cm {grey} g {grey} G "
        f"{page_marks.BUBBLE_LINE} w {_row(area.options)} Q"
    )


@lru_cache(maxsize=16)
def _row(options: tuple[str, ...]) -> str:
    a, b = BUBBLE_WIDTH / 2, BUBBLE_HEIGHT / 2
    h, k = round(a * _HANDLE, 3), round(b * _HANDLE, 3)
    ring = (
        f"{a} 0 m {a} {k} {h} {b} 0 {b} c {-h} {b} {-a} {k} {-a} 0 c "
        f"{-a} {-k} {-h} {-b} 0 {-b} c {h} {-b} {a} {-k} {a} 0 c s"
    )
    bubbles = []
    for index, option in enumerate(options):
        text, size = page_marks.bubble_label(option)
        left, unit = -fonts.width(text) * size / 2, size / fonts.UNITS
        bubbles.append(
            f"q 1 0 0 1 {COLUMN_PITCH * (index + 0.5):.2f} {ROW_PITCH / 2} cm {ring} "
            f"{unit:.4f} 0 0 {-unit:.4f} {left:.3f} {fonts.BASELINE * size:.3f} cm {fonts.outline(text)} f Q"
        )
    return " ".join(bubbles)
