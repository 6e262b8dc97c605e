"""A marked sheet as the web shows it, for the `marked` macro of `questions.html`.

Most of the page is the same whatever the student answered. That part is written first and apart,
so that it can be ready before they hand in.
"""

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from django.template.loader import get_template

from nekan.model.blocks import Picture
from nekan.model.marks import Mark
from nekan.model.variants import Criterion, Posed, Sheet, Variant
from nekan.render.content.questions import criteria_met, solved_question
from nekan.render.targets.phone import PHONE


class SolvedPart(NamedTuple):
    """All are HTML. `answer` and `solution` are empty where they are not to be shown."""

    asked: str
    answer: str
    solution: str


class SolvedQuestion(NamedTuple):
    """`top`, its heading and scene, and the solution's `opening` are HTML."""

    posed: Posed
    top: str
    opening: str
    parts: list[SolvedPart]
    is_withheld: bool


class MarkedPart(NamedTuple):
    """`writing` is a picture of what the student wrote by hand."""

    solved: SolvedPart
    mark: Mark
    criteria: Sequence[tuple[Criterion, bool]]
    writing: Picture | None


class MarkedQuestion(NamedTuple):
    solved: SolvedQuestion
    parts: list[MarkedPart]

    @property
    def is_all_right(self) -> bool:
        return all(part.mark.verdict == "correct" for part in self.parts)


def solved_questions(sheet: Sheet) -> list[SolvedQuestion]:
    return list(map(_solved, sheet.variants, sheet.posed()))


def _solved(variant: Variant, posed: Posed, is_withheld: bool = False) -> SolvedQuestion:
    macros: Any = get_template("questions.html").template.module  # type: ignore[attr-defined]
    shown = solved_question(variant, posed, () if is_withheld else variant.parts, in_turn=False)
    parts = [
        SolvedPart(
            macros.with_options(posed, part),
            PHONE.markup(() if part.posed.form == "written" else part.answer),
            PHONE.markup(part.solution),
        )
        for part in shown.parts
    ]
    return SolvedQuestion(posed, macros.top(shown), PHONE.markup(shown.opening), parts, is_withheld)


def marked_questions(
    sheet: Sheet,
    marks: Sequence[Mark],
    writings: Mapping[str, Picture] | None = None,
    withheld: Container[int] = (),
    solved: Sequence[SolvedQuestion] = (),
) -> list[MarkedQuestion]:
    """With every solution but those of the questions at the `withheld` positions.

    `solved` are the sheet's `solved_questions`, where the caller has them.
    """
    by_number, writings = {mark.number: mark for mark in marks}, writings or {}
    questions = []
    for variant, question in zip(sheet.variants, solved or solved_questions(sheet), strict=True):
        if question.posed.position in withheld:
            question = _solved(variant, question.posed, is_withheld=True)
        own = [by_number[part.number] for part in question.posed.parts]
        parts = [
            MarkedPart(part, mark, criteria_met(variant, mark), writings.get(mark.number))
            for part, mark in zip(question.parts, own, strict=True)
        ]
        questions.append(MarkedQuestion(question, parts))
    return questions
