"""Proofs by WeasyPrint, which spends most of its time on layout.

A question that is never split has the same height wherever it lands. So while it is unchanged and
on a page that nobody looks at, an empty box of that height stands in for it.
"""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, tostring

from nekan.model.layouts import Layout
from nekan.render.areas import Fit, Measured, MeasuredPage, lay_out
from nekan.render.documents import Document
from nekan.render.overlay import wrapping
from nekan.render.proofs import Pages, Spot
from nekan.render.weasy import PIXEL, Press, anchor_places, draw_over, measured

# A higher one may have been split between two columns, which its place on the page does not show.
_MOST_OF_A_PAGE = 0.8
_MOST_REMEMBERED = 2000
_STEM = "stem/"


class _Block(NamedTuple):
    """A question as it was last laid out. `places` are measured from its own corner."""

    height: float
    page: int
    places: list[Measured]


class _LaidOut(NamedTuple):
    rendered: Any
    layout: Layout
    fits: list[Fit]
    hollow_pages: set[int]
    stems: dict[str, Spot]


_blocks: dict[str, _Block] = {}
"""By a hash of the question's HTML and the styles."""


class WeasyProof:
    def __init__(self, worksheet: Document) -> None:
        self._document = worksheet
        self._press = Press([worksheet])
        self._last: _LaidOut | None = None

    def pages(self, wanted: Sequence[int], *, exact: bool) -> Pages:
        # Laying out tells each question's page, so a second time has the right ones whole.
        for whole in (wanted, wanted, None):
            last = self._last
            if last and not (last.hollow_pages if exact else last.hollow_pages & {*wanted}):
                break
            self._last = self._laid_out(None if exact else whole)
        assert self._last
        rendered, layout, fits, hollow_pages, stems = self._last
        indexes = [index for index in wanted if index < len(fits)] or [len(fits) - 1]
        marks = [wrapping(layout, index + 1, fits[index]) for index in indexes]
        data = rendered.copy([rendered.pages[index] for index in indexes]).write_pdf(
            finisher=partial(draw_over, marks), uncompressed_pdf=True
        )
        return Pages(layout, indexes, data, not hollow_pages, stems)

    def _laid_out(self, whole: Collection[int] | None) -> _LaidOut:
        """With stand-ins for the questions that were on other pages than those to be `whole`."""
        document, html = self._document, self._press.parsed(self._document)
        assert document.answering
        questions = self._questions(html.etree_element)
        hollow = {
            id: block
            for id, (key, _) in questions.items()
            if (block := _blocks.get(key)) and whole is not None and block.page not in whole
        }
        for id, block in hollow.items():
            _hollow_out(questions[id][1], block.height)
        for stem in html.etree_element.iterfind(".//*[@data-number]"):
            stem.set("data-place", _STEM + stem.get("data-number"))
        anchors = anchor_places(html.etree_element)
        rendered = self._press.rendered(html, document.style)
        pages = [measured(page, anchors) for page in rendered.pages]
        hollow_pages = set()
        if len(_blocks) > _MOST_REMEMBERED:
            _blocks.clear()
        for id, (key, element) in questions.items():
            on = [index for index, page in enumerate(rendered.pages) if id in page.anchors]
            if len(on) != 1:
                continue
            (index,) = on
            left, top, _, bottom = (side * PIXEL for side in rendered.pages[index].anchors[id])
            if id in hollow:
                hollow_pages.add(index)
                _blocks[key] = hollow[id]._replace(page=index)
                places = _moved(hollow[id].places, left, top)
                pages[index] = pages[index]._replace(elements=[*pages[index].elements, *places])
            elif bottom - top < _MOST_OF_A_PAGE * pages[index].height:
                places = _places_in(element, pages[index], anchors)
                _blocks[key] = _Block(bottom - top, index, _moved(places, -left, -top))
        return _LaidOut(rendered, *lay_out(document.answering, pages), hollow_pages, _stems(pages))

    def _questions(self, root: Element) -> dict[str, tuple[str, Element]]:
        """Each with its key in `_blocks`, under an id that it is given here."""
        found = {}
        styles = hashlib.sha256(self._document.style.encode())
        for index, element in enumerate(_unsplit(root)):
            key = styles.copy()
            key.update(tostring(element))
            found[element.attrib.setdefault("id", f"proof-{index}")] = key.hexdigest(), element
        return found


def _unsplit(element: Element) -> Iterator[Element]:
    """The outermost blocks that our styles keep on one page or in one column."""
    if element.tag in ("section", "div") and "whole" in element.get("class", "").split():
        yield element
    else:
        for child in element:
            yield from _unsplit(child)


def _stems(pages: list[MeasuredPage]) -> dict[str, Spot]:
    return {
        one.place.removeprefix(_STEM): Spot(index, one.y / page.height)
        for index, page in enumerate(pages)
        for one in page.elements
        if one.place.startswith(_STEM)
    }


def _hollow_out(element: Element, height: float) -> None:
    element.text, element[:] = None, []
    element.set("style", f"box-sizing:border-box;height:{height}mm")


def _places_in(
    element: Element, page: MeasuredPage, anchors: dict[str, tuple[int, str]]
) -> list[Measured]:
    inside = {anchors[id][0] for inner in element.iter() if (id := inner.get("id")) in anchors}
    return [one for one in page.elements if one.order in inside]


def _moved(places: list[Measured], right: float, down: float) -> list[Measured]:
    return [one._replace(x=one.x + right, y=one.y + down) for one in places]
