"""Finding the bubbles of an answer sheet in its PDF, as a person would: by what is printed."""

from itertools import groupby
from typing import NamedTuple

import pypdfium2 as pdfium

UNDEFINED = "정의되지 않음"
DPI = 300
PER_MM = DPI / 25.4
_POINTS = 72 / 25.4


class Choices(NamedTuple):
    """Places are (x, y) in millimetres from the top left of the page."""

    options: dict[str, tuple[float, float]]


class Grid(NamedTuple):
    """Each column has the places of 0 to 9. The first `whole` stand before the point."""

    columns: list[list[tuple[float, float]]]
    whole: int
    sign: tuple[float, float] | None
    undefined: tuple[float, float] | None


def render(page):
    return page.render(DPI / 72, grayscale=True).to_numpy().squeeze().copy()


def questions_on(page):
    """Each answer's bubbles, by its printed number."""
    text, top = page.get_textpage(), page.get_height()

    def words(left, right, y):
        box = left * _POINTS, top - (y + 0.6) * _POINTS, right * _POINTS, top - (y - 0.6) * _POINTS
        return text.get_text_bounded(*box).strip()

    frames, ovals = [], []
    for path in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]):
        left, low, right, high = (side / _POINTS for side in path.get_bounds())
        y = top / _POINTS - high
        if high - low > 60 and right - left > 20:
            frames.append((left, y, right, y + high - low))
        elif 3.4 < right - left < 4.3 and 3.8 < high - low < 4.7:
            ovals.append((round((left + right) / 2, 1), round(y + (high - low) / 2, 1)))
    found = {}
    for left, high, right, low in frames:
        inside = sorted((x, y) for x, y in ovals if left < x < right and high < y < low)
        title = words(left, right, high + 3)
        if title.startswith("문번"):
            found |= _rows(inside, left, words)
        elif title.startswith("학"):
            found["학번"] = _grid(inside, high, words)
        elif len(inside) > 10 and words(inside[-1][0] - 1, inside[-1][0] + 1, inside[-1][1]) == "9":
            found[title.split()[0]] = _grid(inside, high, words)
        else:
            found[title] = Choices({words(x + 3, x + 33, y): (x, y) for x, y in inside})
    return found


def _rows(ovals, left, words):
    rows = {}
    for x, y in ovals:
        label = words(x - 1.5, x + 1.5, y)
        label = "①②③④⑤⑥⑦⑧⑨"[int(label) - 1] if label.isdigit() else label
        rows.setdefault(words(left, left + 11, y), Choices({})).options[label] = x, y
    return rows


def _grid(ovals, top, words):
    undefined = next(
        (o for o in ovals if o[1] > top + 64 and "정의" in words(o[0], o[0] + 20, o[1])), None
    )
    others = [oval for oval in ovals if oval != undefined]
    runs = [list(run) for _, run in groupby(others, lambda oval: oval[0])]
    columns = [run for run in runs if len(run) == 10]
    captions = [words(column[0][0] - 2, column[0][0] + 2, top + 7.2) for column in columns]
    whole = captions.index("일") + 1 if "일" in captions else len(columns)
    return Grid(columns, whole, next((run[0] for run in runs if len(run) == 1), None), undefined)
