"""Which column of a gradebook takes the scores."""

import re
from collections.abc import Sequence

from nekan.lms.gradebooks.books import Gradebook, Item
from nekan.model.errors import InputError
from nekan.tables.people import plain_heading


def choose_items(books: Sequence[Gradebook], wanted: str | None) -> list[tuple[Gradebook, Item]]:
    """The same column in every table that has it: a workbook may have a tab for each 반."""
    # A heading that one table has twice is offered twice, so that it is refused as unclear.
    items: list[Item] = []
    for book in books:
        known = {_spaceless(item) for item in items}
        items += [item for item in book.items if _spaceless(item) not in known]
    if not items:
        fix = (
            "점수를 넣을 열의 맨 위에 '수행 1 (20점)'처럼 이름을 적고 저장하세요."
            if books[0].is_from_school
            else "LMS에 점수로 채점하는 성적 항목을 만든 뒤, 백분율이나 등급이 아닌 점수로 다시 내보내세요."
        )
        cause = "점수를 넣을 수 있는 열이 없습니다."
        raise InputError(cause, fix, books[0].grid.name, code="gradebook_no_column")
    chosen = _spaceless(_choose(items, wanted, books[0].grid.name))
    return [(book, item) for book in books for item in book.items if _spaceless(item) == chosen]


def _spaceless(item: Item) -> str:
    return "".join(item.heading.split())


def _choose(items: Sequence[Item], wanted: str | None, name: str) -> Item:
    """The only item, or the one that `wanted` names: in full, by its title, or by a piece of it."""
    headings = [item.heading for item in items]
    if not wanted:
        if len(items) > 1:
            raise _which_column("점수를 넣을 수 있는 열이 여럿입니다.", headings, name)
        return items[0]
    word = plain_heading(wanted)
    fitting = (
        [item for item in items if wanted == item.heading]
        or [item for item in items if word in map(plain_heading, (item.heading, item.title))]
        or [item for item in items if word and _holds(item.heading, wanted)]
    )
    if len(fitting) == 1:
        return fitting[0]
    cause = (
        "이 이름에 맞는 열이 여럿입니다" if fitting else "이 이름의 열에는 점수를 넣을 수 없습니다"
    )
    options = [item.heading for item in fitting] or headings
    raise _which_column(f"{cause}: '{wanted[:60]}'. 고를 수 있는 열:", options, name)


def _which_column(cause: str, columns: Sequence[str], file: str) -> InputError:
    lines = "".join(f"\n  · {column}" for column in columns)
    fix, values = "점수를 넣을 열을 하나 고르세요.", {"columns": columns}
    return InputError(cause + lines, fix, file, code="gradebook_which_column", values=values)


def _holds(heading: str, piece: str) -> bool:
    """In whole words, so that 학습지1 never means 학습지10."""
    return bool(re.search(rf"(?<!\w){re.escape(piece.strip())}(?!\w)", heading, re.IGNORECASE))
