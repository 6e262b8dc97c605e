"""Sentences with inline marks, as HTML."""

from markupsafe import Markup

from nekan.render.targets.target import PRINT


def prose_html(text: str) -> Markup:
    """Inline HTML. All that is not a mark stays text, and a line break stays one."""
    return PRINT.prose(text)
