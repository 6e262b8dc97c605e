"""What is printed in a page's margins, as CSS."""

import re

from nekan.render.content.documents import Header

PAGE_NUMBER = 'counter(page) " / " counter(pages) "쪽"'
NAME_ON_LATER_PAGES = (
    '@page{@top-right{content:"학번 ______________  이름 ______________";white-space:pre;'
    "vertical-align:bottom;font:9pt Nekan}}@page :first{@top-right{content:none}}"
)
_NEEDS_ESCAPE = re.compile(r'["\\<>\x00-\x1f]')


def css_text(text: str) -> str:
    """A quoted string that can end neither itself nor its style element."""
    return '"' + _NEEDS_ESCAPE.sub(lambda found: f"\\{ord(found[0]):06x} ", text) + '"'


def is_photocopied(header: Header) -> bool:
    """A form such as A is, so only a written name tells whose a later page is."""
    return bool(header.student and header.student.unnamed and header.student.id == header.code)
