"""A part's label and options as HTML, styled by `blocks.css`. A scene is `blocks_html(posed.scene)`."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED
from nekan.render import fonts
from nekan.render.content.questions import part_label
from nekan.render.content.typesetting import runs_of
from nekan.render.targets.target import PRINT, Target

__all__ = ["options_html", "part_label"]

# The printed line's length in em, and what an option's number and gap take of it.
_LINE = 37
_NUMBER = 3


def options_html(options: Sequence[str], target: Target = PRINT) -> Markup:
    """①–⑤ on one line, in three or two columns, or one under another: as their length allows."""
    return _laid_out(tuple(options), target)


@lru_cache(maxsize=1024)
def _laid_out(options: tuple[str, ...], target: Target) -> Markup:
    longest = max((fonts.width(plain(text)) for text in options), default=0) + _NUMBER
    counts = {4: (4, 2), 5: (5, 3, 2)}.get(len(options), (3, 2))
    columns = next((count for count in counts if count * longest <= _LINE), 1)
    items = [(f"{CIRCLED[index]}\xa0", *runs_of(text)) for index, text in enumerate(options)]
    html = "".join(target.shape("option", columns)(target.write(item)) for item in items)
    return Markup(target.shape("options", columns)(html))
