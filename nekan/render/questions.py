"""A posed question's fragments, styled by `blocks.css`. Its scene is `blocks_html(posed.scene)`."""

import string
from collections.abc import Sequence

from markupsafe import Markup

from nekan.model.prose import plain
from nekan.model.variants import CIRCLED, PosedPart
from nekan.render import fonts
from nekan.render.prose import prose_html

# The printed line's length in em, and what an option's number and gap take of it.
_LINE = 37
_NUMBER = 3


def part_label(part: PosedPart) -> str:
    """`(2)` for part `1(2)`, and nothing for a question's only part."""
    return part.number.lstrip(string.digits)


def options_html(options: Sequence[str]) -> Markup:
    """①–⑤ on one line, in three or two columns, or one under another: as their length allows."""
    longest = max((fonts.width(plain(text)) for text in options), default=0) + _NUMBER
    counts = {4: (4, 2), 5: (5, 3, 2)}.get(len(options), (3, 2))
    columns = next((count for count in counts if count * longest <= _LINE), 1)
    items = [f"{CIRCLED[index]}\xa0{prose_html(text)}" for index, text in enumerate(options)]
    if columns == 1:
        return Markup("".join(f'<p class="option">{item}</p>' for item in items))
    cells = "".join(f'<span class="column of-{columns}">{item}</span>' for item in items)
    return Markup(f'<p class="text">{cells}</p>')
