"""Reading the pages of some files against a class."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from nekan.model.blocks import Rect
from nekan.model.classes import Classroom, Seat
from nekan.model.layouts import Layout, PageCode, parse_page_code
from nekan.model.records import Doubt
from nekan.scan.answers import HIDDEN, Spelt, may_lack_a_mark, read_field
from nekan.scan.bubbles import FAINT, Hand, hand_of
from nekan.scan.findings import NO_CODE, FieldReading, Finding, WorksheetPage
from nekan.scan.flattening import flatten, lies_on_page
from nekan.scan.images import Pixels, ScanFile, jpeg_of, overview
from nekan.scan.ink import TileInk, measure
from nekan.scan.labels import PageLabel, class_code, is_ours, layout_of, parse_label, seat_code
from nekan.scan.layout import Placed
from nekan.scan.qr_codes import QrCode, find_codes, find_codes_harder, is_blank
from nekan.scan.unmarked import Floats, pixels
from nekan.scan.worksheet.pages import read_page
from nekan.scan.worksheet.paper import is_covered

# A picture's longer side in pixels. The usual one is A4 at 150 dpi; a distant page needs more.
_USUAL_SIDE, _FINE_SIDE = 1700, 3400
# The side of an answer sheet's code and of a worksheet's, in pixels, below which we look closer.
_SMALL_CODE, _SMALL_PAGE_CODE = 95, 68

_OTHER_CLASS = "다른 학습지나 다른 학급의 종이입니다. 이 종이를 만든 학습지에서 다시 읽으세요."
_BEFORE_REDRAW = "문제를 새로 뽑기 전에 인쇄한 학습지라 지금의 정답으로는 채점할 수 없습니다."
_OTHER_LAYOUT = "답란의 배치가 지금과 다른 답안지입니다. 인쇄할 때 쓴 버전의 nekan으로 읽거나, 답을 답안 표에 입력하세요."
_NOT_FOUND = "답란의 위치를 찾지 못했습니다. 종이 전체가 또렷하게 나오도록 다시 스캔하세요."
_OVERLAID = "다른 종이와 겹쳐 있습니다. 한 장씩 다시 스캔하세요."
_LOST = "흑백 스캔이라, 비어 보이는 자리의 흐린 표기가 사라졌을 수 있습니다. 종이를 확인하거나 회색조로 다시 스캔하세요."
_PALE_PAGE = "빈칸으로 보이지만, 이 쪽의 표기가 흐려서 놓쳤을 수 있습니다."

# Pages are spread over processes, and OpenCV's own threads do not survive a fork.
cv2.setNumThreads(0)


class FilePage(NamedTuple):
    """A page of the files, by their indices. `pictured` asks for a picture of every answer."""

    file: int
    page: int
    pictured: bool = False


class Reader:
    """`layouts` are those of the class's printed worksheets, by their codes."""

    def __init__(
        self,
        classroom: Classroom,
        files: Sequence[tuple[str, bytes]],
        layouts: Mapping[str, Layout] | None = None,
    ) -> None:
        self._classroom, self._layouts = classroom, layouts or {}
        # A page may have been printed before a make-up took the place of its sheet.
        earlier = [replace(seat, sheet=code) for seat in classroom.seats for code in seat.earlier]
        self._seats = {seat_code(seat): seat for seat in (*earlier, *classroom.seats)}
        self._files = [ScanFile(name, data) for name, data in files]

    def places(self) -> list[FilePage]:
        counts = [file.count_pages() for file in self._files]
        return [FilePage(file, page) for file, count in enumerate(counts) for page in range(count)]

    def close(self) -> None:
        for file in self._files:
            file.close()

    def __call__(self, place: FilePage) -> list[Finding | WorksheetPage]:
        """Each answer sheet or worksheet in the picture, or why there is none. A blank page gives nothing."""
        file = self._files[place.file]
        picture = file.picture(place.page, _USUAL_SIDE)
        codes = _ours(find_codes(picture))
        if not codes and is_blank(picture):
            return []
        if not codes or _is_coarse(codes[0]):
            picture, codes = _look_closer(picture, codes, file.picture(place.page, _FINE_SIDE))
        sheets: dict[PageLabel, list[tuple[int, Floats]]] = defaultdict(list)
        worksheets: dict[tuple[str, int], list[tuple[int, Floats]]] = defaultdict(list)
        for code in codes:
            if parsed := parse_label(code.text):
                sheets[parsed[0]].append((parsed[1], code.corners))
            elif named := parse_page_code(code.text):
                worksheets[named.layout, named.page].append((named.corner, code.corners))
        if not (sheets or worksheets):
            return [_failed(picture, _OTHER_LAYOUT if codes else NO_CODE)]
        return [
            *(
                self._read(picture, label, corners, codes, place.pictured)
                for label, found in sheets.items()
                for corners in _copies(found)
            ),
            *(
                self._read_worksheet(picture, *page, corners, codes)
                for page, found in worksheets.items()
                for corners in _copies(found)
            ),
        ]

    def _read_worksheet(
        self,
        picture: Pixels,
        code: str,
        number: int,
        codes: dict[int, Floats],
        all_codes: list[QrCode],
    ) -> Finding | WorksheetPage:
        layout = self._layouts.get(code)
        if layout is None or not 0 < number <= len(layout.pages):
            return _failed(picture, _OTHER_CLASS)
        if layout.classroom and layout.classroom != self._classroom.id:
            return _failed(picture, _BEFORE_REDRAW)
        failure = _NOT_FOUND
        with suppress(np.linalg.LinAlgError):
            others = [
                one for one in all_codes if parse_page_code(one.text) not in _own(code, number)
            ]
            if is_covered(layout.pages[number - 1], codes, [one.corners for one in others]):
                failure = _OVERLAID
            elif page := read_page(picture, layout, number, codes):
                return page
        small = overview(picture)
        return WorksheetPage(layout, number, small, failure=failure, overview=small)

    def _read(
        self,
        picture: Pixels,
        label: PageLabel,
        codes: dict[int, Floats],
        all_codes: list[QrCode],
        pictured: bool,
    ) -> Finding:
        seat = self._seats.get(label.seat)
        if seat is None or label.classroom != class_code(self._classroom):
            return _failed(picture, _OTHER_CLASS)
        pages = dict(enumerate(layout_of(self._classroom, seat).pages, 1))
        page = pages.get(label.page)
        if page is None or page.code != label.layout:
            return _failed(picture, _OTHER_LAYOUT, seat, label.page)
        flat = None
        with suppress(np.linalg.LinAlgError):
            if _is_overlaid(codes, all_codes):
                return _failed(picture, _OVERLAID, seat, label.page)
            mirrored = {place: corners[[0, 3, 2, 1]] for place, corners in codes.items()}
            flat = flatten(picture, codes, page) or flatten(picture, mirrored, page)
        if not flat:
            return _failed(picture, _NOT_FOUND, seat, label.page)
        tiles = {placed: measure(flat, placed) for placed in page.tiles}
        hand = hand_of(list(tiles.values()), in_colour=picture.ndim == 3)
        parts = self._classroom.sheet_of(seat).numbered() if hand.is_harsh else ()
        keys = {number: variant.answer(part) for number, variant, part in parts}
        readings = dict(_read_fields(flat.picture, tiles, hand, keys, pictured))
        if all(one.doubt and one.doubt.reason == HIDDEN for one in readings.values()):
            return _failed(picture, _NOT_FOUND, seat, label.page)
        finding = Finding(seat, label.page, readings, not flat.has_corners, hand.is_harsh)
        if finding.is_cut or finding.is_empty:
            return finding._replace(overview=overview(flat.picture))
        return finding


def _ours(codes: list[QrCode]) -> list[QrCode]:
    return [code for code in codes if is_ours(code.text) or parse_page_code(code.text)]


def _own(layout: str, page: int) -> list[PageCode]:
    return [PageCode(layout, page, corner) for corner in (0, 1)]


def _is_coarse(code: QrCode) -> bool:
    least = _SMALL_PAGE_CODE if parse_page_code(code.text) else _SMALL_CODE
    return cv2.arcLength(code.corners, True) < 4 * least


def _look_closer(
    picture: Pixels, codes: list[QrCode], finer: Pixels
) -> tuple[Pixels, list[QrCode]]:
    if finer.shape != picture.shape and (found := _ours(find_codes(finer))):
        return finer, found
    return picture, codes or next(filter(None, map(_ours, find_codes_harder(picture))), [])


def _copies(codes: list[tuple[int, Floats]]) -> list[dict[int, Floats]]:
    """Group codes by sheet. Two photocopies side by side in a photo have the same codes."""
    [(commonest, count)] = Counter(place for place, _ in codes).most_common(1)
    if count == 1:
        return [dict(codes)]
    return [{place: corners} for place, corners in codes if place == commonest]


def _is_overlaid(codes: dict[int, Floats], all_codes: list[QrCode]) -> bool:
    """Whether another sheet covers one of this sheet's codes. The marks may then be that sheet's."""
    if len(codes) > 1:
        return False
    [(place, own)] = codes.items()
    others = [code.corners.mean(axis=0) for code in all_codes if code.corners is not own]
    return any(lies_on_page(middle, place, own) for middle in others)


def _failed(picture: Pixels, reason: str, seat: Seat | None = None, page: int = 0) -> Finding:
    return Finding(seat, page, {}, failure=reason, overview=overview(picture))


def _read_fields(
    page: Pixels, tiles: dict[Placed, TileInk], hand: Hand, keys: dict[str, str], pictured: bool
) -> Iterator[tuple[str, FieldReading]]:
    """`keys` holds the right answers if the scan may have dropped a mark, and is otherwise empty."""
    fields = [
        (placed, field, read_field(field, tile, hand))
        for placed, tile in tiles.items()
        for field in placed.tile.fields
    ]
    answered = [spelt for *_, spelt in fields if spelt.text]
    is_pale = 2 * sum(spelt.doubt == FAINT for spelt in answered) > len(answered)
    is_begun = any(spelt.text and field.kind != "id" for *_, field, spelt in fields)
    for placed, field, spelt in fields:
        is_seen, key = spelt.doubt != HIDDEN, keys.get(field.number)
        if is_seen and is_pale and not spelt.text:
            spelt = Spelt("?", _PALE_PAGE)
        elif is_begun and key and not spelt.doubt and may_lack_a_mark(field, spelt.text, key):
            spelt, is_seen = Spelt(spelt.text, _LOST, spelt.text), False
        is_shown = pictured or spelt.doubt or (field.kind == "id" and not spelt.text)
        picture = _crop(page, placed, field.area) if is_shown else b""
        doubt = Doubt(spelt.doubt, spelt.likely, picture) if spelt.doubt else None
        yield field.number, FieldReading(spelt.text, doubt, is_seen, picture)


def _crop(page: Pixels, placed: Placed, area: Rect) -> bytes:
    left, top = pixels(placed.x + area.x - 1), pixels(placed.y + area.y - 1)
    return jpeg_of(page[top : top + pixels(area.height + 2), left : left + pixels(area.width + 2)])
