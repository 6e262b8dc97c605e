"""What the 문항정보표 and the 채점기준표 have in common."""

from typing import NamedTuple

from nekan.model.classes import Heading
from nekan.model.codes import is_form_name
from nekan.model.variants import Sheet
from nekan.render.content.exam.paper import exam_facts, form_title
from nekan.render.content.values import CellGrid

_APPROVAL = ("계", "부장", "교감", "교장")


class PaperworkTable(NamedTuple):
    """It is as wide as the page, and `shares` are its columns' widths in percent.

    A cell whose role is `count` or `total` holds a number or nothing.
    """

    title: str
    grid: CellGrid
    shares: tuple[int, ...]


class Paperwork(NamedTuple):
    """For the teacher only. `name` is such as 문항정보표, and `form` such as `A형`.

    `approval` names the boxes to sign, and `lines` stand between those and the tables.
    """

    name: str
    form: str
    approval: tuple[str, ...]
    lines: list[str]
    tables: list[PaperworkTable]


def paperwork(
    name: str, heading: Heading, sheet: Sheet, lines: list[str], tables: list[PaperworkTable]
) -> Paperwork:
    facts = " · ".join(f"{fact}: {value}" for fact, value in exam_facts(heading))
    lines = [" ".join(filter(None, [heading.school, heading.title])), facts, *lines]
    if not is_form_name(sheet.code):
        lines.append(f"번호와 정답은 코드가 {sheet.code}인 학습지의 것이며, 학생마다 다를 수 있다.")
    approval = (heading.exam and heading.exam.approval) or _APPROVAL
    return Paperwork(name, form_title(sheet.code), approval, [*filter(None, lines)], tables)
