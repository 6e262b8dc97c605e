"""Sentences with inline marks, as HTML."""

from functools import lru_cache

from markupsafe import Markup

from nekan.model.formulas import parse
from nekan.model.prose import runs
from nekan.render.formulas import text_html, typeset

_TAGS = {"bold": "b", "underline": "u"}


@lru_cache(maxsize=4096)
def prose_html(text: str) -> Markup:
    """Inline HTML. All that is not a mark stays text, and a line break stays one."""
    pieces = []
    for style, run in runs(text):
        if style == "text":
            pieces.append(text_html(run).replace("\n", "<br>"))
        elif style == "formula":
            pieces.append(typeset(parse(run)).html)
        else:
            pieces.append(f"<{_TAGS[style]}>{prose_html(run)}</{_TAGS[style]}>")
    return Markup("".join(pieces).removesuffix("<br>"))
