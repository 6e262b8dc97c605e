"""Blocks as HTML, styled by `blocks.css`."""

from collections.abc import Iterable

from markupsafe import Markup

from nekan.model.blocks import Block
from nekan.render.content.typesetting import passage_of
from nekan.render.targets.target import PRINT, Target


def blocks_html(blocks: Iterable[Block], target: Target = PRINT) -> Markup:
    """A scene, or any other run of a variant's blocks."""
    return target.markup(passage_of(blocks))
