"""A spec's comments and blank lines, each tied to the value that it is about.

ruamel.yaml ties a comment to the value before it, so a moved question would leave its heading
behind, and it drops comments inside brackets or above an alias. They are therefore taken out
before it reads the text, and put back after it has written it.
"""

import re
from typing import NamedTuple

import yaml

from nekan.generator.spec.faults import Place
from nekan.generator.spec.yaml_reader import read_document

_BREAK = re.compile("\r\n|[\n\r\u2028\u2029]")
_BLOCK_STYLES = ("|", ">")
_TOP: Place = ()


class Comment(NamedTuple):
    """A line above the value at `place`, or with a `column`, the end of that value's line.

    A blank line has no `text`. Lines after the last value have no `place`.
    """

    place: Place | None
    text: str
    column: int | None = None


def taken_out(text: str) -> tuple[str, list[Comment]]:
    """The text without comments and blank lines, and those."""
    lines = _BREAK.split(text.removesuffix("\n"))
    starting: dict[int, list[Place]] = {}
    for place, number in read_document(text, "").lines.items():
        if place:
            starting.setdefault(number - 1, []).append(place)
    kept, comments, waiting = [], [], list[str]()
    owner = _TOP
    for index, (line, hidden) in enumerate(zip(lines, _scalars_hidden(lines), strict=True)):
        column = hidden.find("#")
        if not hidden.partition("#")[0].strip():
            waiting.append(line.strip())
            continue
        if places := starting.get(index):
            comments += [Comment(places[0] if owner else _TOP, one) for one in waiting]
            waiting = []
            # In `- ask: [a, b]  # …` the comment is about `ask`.
            owner = next((place for place in places if isinstance(place[-1], str)), places[0])
        if column >= 0:
            comments.append(Comment(owner, line[column:], column))
        kept.append(line[:column] if column >= 0 else line)
    return "\n".join(kept) + "\n", comments + [Comment(None, one) for one in waiting]


def put_back(text: str, comments: list[Comment]) -> str:
    """A comment whose value is gone stands above what held that value."""
    lines = _BREAK.split(text.removesuffix("\n"))
    document, hidden = read_document(text, ""), _scalars_hidden(lines)
    above: dict[int, list[str]] = {}
    for place, words, column in comments:
        if place is None:
            above.setdefault(len(lines), []).append(words)
            continue
        index = document.line(place) - 1 if place else 0
        line = lines[index]
        has_room = "#" not in hidden[index] and not hidden[index].endswith("\\")
        if column is not None and place in document.lines and has_room:
            lines[index] = f"{line} ".ljust(column) + words
            hidden[index] += "#"
        elif words or place in document.lines:
            indent = " " * (len(line) - len(line.lstrip(" ")))
            above.setdefault(index, []).append(f"{indent}{words}".rstrip())
    return "\n".join(
        one for index, line in enumerate([*lines, ""]) for one in (*above.get(index, ()), line)
    )


def _scalars_hidden(lines: list[str]) -> list[str]:
    """The lines with `x` for each character of a scalar, so that any `#` left begins a comment.

    A line that ends inside a scalar ends with a backslash.
    """
    hidden = lines.copy()
    for token in yaml.scan("\n".join(lines) + "\n", Loader=yaml.CBaseLoader):
        if not isinstance(token, yaml.ScalarToken):
            continue
        assert token.start_mark and token.end_mark
        first, start = token.start_mark.line, token.start_mark.column
        last, end = token.end_mark.line, token.end_mark.column
        if token.style in _BLOCK_STYLES:
            # Blank lines after `|` belong to the layout, and after `|+` to the text.
            keeps_blanks = "+" in lines[first][start : start + 3]
            while not keeps_blanks and not lines[last - 1].strip():
                last -= 1
            hidden[first + 1 : last] = ["\\"] * (last - first - 1)
            continue
        for index in range(first, last + 1):
            begin = start if index == first else 0
            rest = "x" * (end - begin) + hidden[index][end:] if index == last else "\\"
            hidden[index] = hidden[index][:begin] + rest
    return hidden
