"""What is printed in a page's margins, as CSS."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from nekan.render.content.documents import Header

_PAGE_NUMBER = 'counter(page) " / " counter(pages) "쪽"'
_NAME = (
    '@top-right{content:"학번 ______________  이름 ______________";white-space:pre;'
    "vertical-align:bottom;font:9pt Nekan}"
)
_NEEDS_ESCAPE = re.compile(r'["\\<>\x00-\x1f]')


class Margins(NamedTuple):
    """`head`, and with `asks_name` a line to write a name on, are for the pages after the first."""

    footer: str
    is_numbered: bool = True
    head: str = ""
    asks_name: bool = False

    def style(self) -> str:
        """For a document by itself."""
        first = _emptied(bool(self.head), self.asks_name)
        style = f"@page{{{self.boxes(_PAGE_NUMBER)}}}"
        return f"{style}@page :first{{{first}}}" if first else style

    def boxes(self, number: str) -> str:
        """`number` is the CSS that numbers a page."""
        foot = [css_text(self.footer)] if self.footer else []
        content = ' " · " '.join([*foot, number] if self.is_numbered else foot)
        head = f"@top-left{{content:{css_text(self.head)}}}" if self.head else ""
        return (
            f"@bottom-center{{content:{content or 'none'}}}{head}{_NAME if self.asks_name else ''}"
        )


def named_pages_style(margins: Mapping[str, Margins]) -> str:
    """For documents in one file, by the name of each one's pages. It must follow their own styles.

    CSS can tell neither which of a document's pages is its first, nor how many they are.
    """
    own = margins.values()
    undone = _emptied(any(one.head for one in own), any(one.asks_name for one in own))
    return f"@page{{{undone}}}" + "".join(
        f"@page {name}{{counter-increment:{name};" + one.boxes(f'counter({name}) "쪽"') + "}"
        for name, one in margins.items()
    )


def _emptied(head: bool, name: bool) -> str:
    boxes = {"@top-left": head, "@top-right": name}
    return "".join(f"{box}{{content:none}}" for box, is_used in boxes.items() if is_used)


def css_text(text: str) -> str:
    """A quoted string that can end neither itself nor its style element."""
    return '"' + _NEEDS_ESCAPE.sub(lambda found: f"\\{ord(found[0]):06x} ", text) + '"'


def is_photocopied(header: Header) -> bool:
    """A form such as A is, so only a written name tells whose a later page is."""
    return bool(header.student and header.student.unnamed and header.student.id == header.code)
