"""The sections (반, 분반) that a roster falls into."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nekan.model.classes import Student


class Sharing(NamedTuple):
    """How many forms students share, or 0 for a sheet each. `by_section` gives each section its own."""

    forms: int = 0
    by_section: bool = False


def sections_of(students: Iterable[Student]) -> list[str]:
    """In counting order (2반 before 10반), or none if all are in one. Leavers do not count.

    Where only some students have a section, the others make up the section "", which comes last.
    """
    found = {student.section for student in students if not student.left}
    return sorted(found, key=section_order) if len(found) > 1 else []


def section_order(section: str) -> tuple[bool, str]:
    return not section, re.sub(r"\d+", lambda digits: digits[0].zfill(9), section)


def section_name(section: str) -> str:
    return section or "반 없음"
