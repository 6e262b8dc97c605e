"""What is on one scanned page of a worksheet."""

from collections.abc import Mapping
from typing import Literal

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.model.layouts import Area, Layout, PageLayout
from nekan.scan.answers import HIDDEN
from nekan.scan.bubbles import STRUCK
from nekan.scan.findings import AreaReading, WorksheetPage
from nekan.scan.images import Pixels, overview
from nekan.scan.unmarked import Floats
from nekan.scan.worksheet.boxes import writing_in
from nekan.scan.worksheet.bubble_rows import Marked, read_bubbles
from nekan.scan.worksheet.handwriting import read_writing
from nekan.scan.worksheet.paper import SCALE, Paper, around, find_paper
from nekan.scan.worksheet.rooms import is_written_in

# Pixels to the millimetre.
_PAGE_SCALE, _ROOM_SCALE = 5, 6
# In millimetres: where a page's name is written, if its layout does not say.
_FIRST_HEAD, _LATER_HEAD = 60, 18
_OPTIONS_WIDTH, _OPTIONS_HEIGHT = 145, 40


def read_page(
    picture: Pixels, layout: Layout, number: int, codes: Mapping[int, Floats]
) -> WorksheetPage | None:
    """`codes` holds the corners of the page's QR codes. None if the page cannot be made out."""
    page = layout.pages[number - 1]
    mirrored = {corner: points[[0, 3, 2, 1]] for corner, points in codes.items()}
    paper = find_paper(picture, codes, page) or find_paper(picture, mirrored, page)
    if not paper:
        return None
    picture = paper.hide([around(_rect(one), 1, 1) for one in page.areas if one.kind == "private"])
    marked = read_bubbles(paper, [area for area in page.areas if area.kind == "bubbles"])
    readings = {}
    for area in page.areas:
        if area.kind == "box":
            readings[area.number] = _box(paper, page, area)
        elif area.kind == "room":
            readings[area.number] = _room(paper, page, area)
        elif area.kind == "bubbles":
            readings[area.number] = _bubbles(paper, page, area, marked[area.number])
    whole = _jpeg(paper, Rect(0, 0, page.width, page.height), _PAGE_SCALE)
    name = _jpeg(paper, _name_line(page, number), _ROOM_SCALE)
    read = WorksheetPage(layout, number, whole, readings, name)
    return read._replace(overview=overview(picture)) if read.is_empty else read


def _rect(area: Area) -> Rect:
    return Rect(area.x, area.y, area.width, area.height)


def _name_line(page: PageLayout, number: int) -> Rect:
    line = next((area for area in page.areas if area.kind == "name"), None)
    if line:
        return around(_rect(line), 2, 4)
    return Rect(0, 0, page.width, _FIRST_HEAD if number == 1 else _LATER_HEAD)


def _box(paper: Paper, page: PageLayout, area: Area) -> AreaReading:
    written = writing_in(paper, _rect(area))
    look: Literal["written", "blank", "struck"] = "blank"
    text, confidence = "", float(written.is_clean)
    if written.ink is not None:
        text, confidence, is_struck = read_writing(written.ink, area.script)
        look = "struck" if is_struck else "written"
    # A box that does not show may be under a finger or in glare, and so may part of its answer.
    confidence *= written.is_found
    # Someone who has struck out an answer may have written the next one outside the box.
    shown = around(_rect(area), *((12, 6) if look == "struck" else (5, 2)))
    picture = _jpeg(paper, shown, SCALE, written.moved)
    is_seen = paper.shows(_rect(area))
    return AreaReading(text, look, confidence, picture, _shares(page, shown), is_seen=is_seen)


def _room(paper: Paper, page: PageLayout, area: Area) -> AreaReading:
    shown = around(_rect(area), 4, 4)
    is_written = is_written_in(paper, area)
    picture, place = _jpeg(paper, shown, _ROOM_SCALE), _shares(page, shown)
    look: Literal["written", "blank"] = "written" if is_written else "blank"
    return AreaReading("", look, not is_written, picture, place, is_seen=paper.shows(_rect(area)))


def _bubbles(paper: Paper, page: PageLayout, area: Area, marked: Marked) -> AreaReading:
    spelt = marked.spelt
    is_blank = not (spelt.text or spelt.doubt)
    shown, scale = around(_rect(area), 7, 4), SCALE
    if is_blank and area.script == "option":
        # The student may have ringed the option itself, to the left of the row and above it.
        ends = [one.y + one.height for one in page.areas if one.y < area.y - 1 and one.number]
        top = max(area.y - _OPTIONS_HEIGHT, 0, *ends)
        left = max(area.x - _OPTIONS_WIDTH, 0)
        right, bottom = shown.x + shown.width, shown.y + shown.height
        shown, scale = (
            Rect(left, min(top, shown.y), right - left, bottom - min(top, shown.y)),
            _PAGE_SCALE,
        )
    return AreaReading(
        spelt.likely if spelt.doubt else spelt.text,
        "blank" if is_blank else "struck" if spelt.doubt == STRUCK else "written",
        1 if marked.is_plain or not spelt.doubt else 0,
        _jpeg(paper, shown, scale),
        _shares(page, shown),
        is_clear=not (is_blank or spelt.doubt),
        is_seen=spelt.doubt != HIDDEN or paper.shows(_rect(area)),
    )


def _shares(page: PageLayout, rect: Rect) -> tuple[float, float, float, float]:
    left, right = (round(min(max(x / page.width, 0), 1), 3) for x in (rect.x, rect.x + rect.width))
    top, low = (round(min(max(y / page.height, 0), 1), 3) for y in (rect.y, rect.y + rect.height))
    return left, top, right, low


def _jpeg(paper: Paper, rect: Rect, scale: float, moved: Floats | None = None) -> bytes:
    """Evenly lit, on white paper, and in the pen's colour if the scan has it."""
    picture, _, light = paper.cut(rect, scale, moved)
    if picture.ndim == 3:
        picture = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))
        light = np.asarray(cv2.cvtColor(light, cv2.COLOR_GRAY2BGR))
    # A little more than white, so that the paper's grain does not fill the file.
    even = cv2.divide(picture, light, scale=265)
    return cv2.imencode(".jpg", even, (cv2.IMWRITE_JPEG_QUALITY, 60))[1].tobytes()
