"""Marks kept from one grading of a class to the next, for a server that grades it at each submission."""

from collections.abc import Hashable, Mapping

from nekan.grader.marking import mark_sheet
from nekan.model.marks import Mark
from nekan.model.records import Doubt, Override
from nekan.model.variants import Sheet


class MarkMemo:
    """Marks are used again only if all that they were made from is equal, so none can be stale."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[object, tuple[Mark, ...]]] = {}

    def mark(
        self,
        whose: Hashable,
        sheet: Sheet,
        answers: Mapping[str, str],
        overrides: Mapping[str, Override],
        doubts: Mapping[str, Doubt],
    ) -> tuple[Mark, ...]:
        """As `mark_sheet`. One set of marks is kept for each `whose`."""
        given = sheet, answers, overrides, doubts
        before, marks = self._latest.get(whose, (None, ()))
        if before != given:
            marks = mark_sheet(*given)
        self._latest[whose] = given, marks
        return marks
