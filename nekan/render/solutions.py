"""Answers and worked solutions as HTML, styled by `blocks.css`."""

from collections.abc import Sequence

from markupsafe import Markup

from nekan.model.variants import Part, Variant
from nekan.render.content.solutions import answer_of, opening_of, solution_of
from nekan.render.targets.target import PRINT


def answer_html(variant: Variant, part: Part) -> Markup:
    return PRINT.markup(answer_of(variant, part))


def opening_html(variant: Variant, lead: str = "") -> Markup:
    return PRINT.markup(opening_of(variant, lead))


def solution_html(variant: Variant, part: Part, after: Sequence[Part] = ()) -> Markup:
    return PRINT.markup(solution_of(variant, part, after))
