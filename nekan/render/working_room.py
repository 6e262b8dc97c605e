"""The blank room under each part of a worksheet: the pages' spare height, shared out by the work.

Pages are foreseen from estimated heights, in millimetres, as page.css and answers.css set them.
"""

from collections.abc import Sequence
from functools import lru_cache

from nekan.model.variants import PosedPart
from nekan.render.areas import drawing_grid
from nekan.render.content.documents import Worksheet
from nekan.render.content.fitting import option_columns
from nekan.render.content.heights import passage_height, text_height
from nekan.render.content.questions import ShownQuestion
from nekan.render.content.typesetting import runs_of
from nekan.render.questions import OPTIONS_LINE

_EM, _PAGE_HEIGHT = 3.53, 263.5
# In em.
_LINE, _PROMPT_LINE = 49, 36
_HEADER, _WITH_QR, _QUESTION_TITLE, _RULED_LINE = 43, 10, 13.5, 8.75
_UNDER_A_PROMPT = {"number": 7.6, "cell": 1, "metric_name": 7.8}
_USUAL_PADDING = 2
_FOR_A_LINE_OF_WORK = (7, 6, 5, 4, 3, 2, 0)
"""Tried in turn."""
_MOST_FOR_A_LINE = 14
_LINES_THAT_FIT_A_MARGIN, _LEAST_FOR_A_LINE = 4, 4.5
"""A longer calculation has nowhere else to go, so it gets this much even if that takes a page."""
_DOUBT = 0.03


def working_room(content: Worksheet) -> dict[str, float]:
    """The padding under each part that has work to do, by its number.

    Only a long calculation may add a page. Every line of work gets the most that the sheet's pages
    can hold. Then each page shares out what it has left, if it holds the same questions whether
    the estimates are a little high or low.
    """
    # A teacher's styles may set their own room, and make the estimates wrong.
    if content.header.heading.templates:
        return {}
    working = [[p.posed for p in one.parts if _has_work(p.posed)] for one in content.questions]
    bare = [_question_height(question) for question in content.questions]
    bare[0] += _header_height(content)

    def added(part: PosedPart, per_line: float) -> float:
        least = _LEAST_FOR_A_LINE if part.lines > _LINES_THAT_FIT_A_MARGIN else 0
        return max(0, part.lines * max(per_line, least) - _padding(part))

    def heights(per_line: float, doubt: float) -> list[float]:
        room = (sum(added(part, per_line) for part in parts) for parts in working)
        return [height * (1 + doubt) + more for height, more in zip(bare, room, strict=True)]

    fewest = len(_pages(heights(0, -_DOUBT)))
    fitting = (one for one in _FOR_A_LINE_OF_WORK if len(_pages(heights(one, _DOUBT))) <= fewest)
    per_line = next(fitting, 0)
    room = {p.number: _padding(p) + added(p, per_line) for parts in working for p in parts}
    high = heights(per_line, _DOUBT)
    for page in filter(None, {*_pages(high)} & {*_pages(heights(per_line, -_DOUBT))}):
        parts = [part for index in page for part in working[index]]
        spare, lines = _PAGE_HEIGHT - sum(high[at] for at in page), sum(p.lines for p in parts)
        for part in parts:
            room[part.number] += part.lines * min(spare / lines, _MOST_FOR_A_LINE - per_line)
    return room


def _has_work(part: PosedPart) -> bool:
    return bool(part.lines) and part.form != "written"


def _padding(part: PosedPart) -> float:
    return _UNDER_A_PROMPT.get(part.form, _USUAL_PADDING)


def _pages(heights: Sequence[float]) -> list[range]:
    """The questions of each page. The range is empty for a page that holds part of a split question."""
    pages, start, used, is_split = [], 0, 0.0, False
    for index, height in enumerate(heights):
        if used and used + height > _PAGE_HEIGHT:
            pages.append(range(0) if is_split else range(start, index))
            start, used, is_split = index, 0, False
        used += height
        while used > _PAGE_HEIGHT:
            pages.append(range(0))
            used, is_split = used - _PAGE_HEIGHT, True
    return [*pages, range(0) if is_split else range(start, len(heights))]


def _header_height(content: Worksheet) -> float:
    heading = content.header.heading
    lines = [heading.instructions, " ".join(content.rules)]
    title = text_height((heading.title, heading.subtitle), _LINE / 2) - text_height(("가",), _LINE)
    text = sum(text_height(runs_of(line), _LINE) for line in lines)
    return (
        _HEADER + (0.9 * text + 2 * title) * _EM + _WITH_QR * bool(content.access or heading.logo)
    )


def _question_height(question: ShownQuestion) -> float:
    text = passage_height(question.scene, _LINE, _EM) + text_height((question.special,), _LINE)
    grid = drawing_grid(question.posed)
    parts = (
        _part_height(part.posed, bool(grid and grid.number == part.posed.number))
        for part in question.parts
    )
    return _QUESTION_TITLE + text * _EM + sum(parts)


@lru_cache(maxsize=4096)
def _prompt_height(prompt: str, options: tuple[str, ...], is_written: bool) -> float:
    """In em. Most prompts are on many sheets."""
    shown = [runs_of(option) for option in options]
    rows = shown[:: option_columns(shown, OPTIONS_LINE)]
    text = text_height((*runs_of(prompt), " [0점]"), _LINE if is_written else _PROMPT_LINE)
    return text + sum(text_height(("①", *runs), _PROMPT_LINE) + 0.15 for runs in rows)


def _part_height(posed: PosedPart, is_drawn: bool) -> float:
    is_written = posed.form == "written"
    text = _prompt_height(posed.prompt, posed.options if posed.form == "choice" else (), is_written)
    ruled = (2 if is_drawn else max(4, posed.lines)) * _RULED_LINE if is_written else 0
    return _USUAL_PADDING + 0.3 + text * _EM + ruled + _padding(posed)
