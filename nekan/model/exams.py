"""A school's exam paper: its form, its numbering, and what the 문항정보표 says of each part."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec.structs import replace

from nekan.model.blocks import Frozen, Prose
from nekan.model.variants import Part, Sheet, Variant

Paper = Literal["B4", "A4"]
WrittenName = Literal["서답형", "서술형", "논술형", "단답형", "서·논술형"]
"""What a school calls the parts that are not multiple choice. Their numbers begin as it does."""
Level = Literal["hard", "normal", "easy"]

CHOICE_NAME = "선택형"
LEVEL_NAMES: dict[Level, str] = {"hard": "어려움", "normal": "보통", "easy": "쉬움"}


class ExamForm(Frozen, frozen=True):
    """The paper's size and wording. Where a wording is `None` it is the usual one."""

    paper: Paper = "B4"
    grade: str = ""
    subject_code: str = ""
    date: str = ""
    teacher: str = ""
    approval: tuple[str, ...] = ()
    written_name: WrittenName = "서답형"
    notice: tuple[Prose, ...] | None = None
    shared: Prose | None = None
    closing: tuple[Prose, ...] | None = None
    copyright: str | None = None
    footer: str = ""

    @property
    def prefix(self) -> str:
        return self.written_name[0]


class PartInfo(Frozen, frozen=True):
    """What the spec says of one part for the 문항정보표. `area` is its 내용영역."""

    question: str
    part: str
    standard: str = ""
    area: str = ""
    level: Level = "normal"


class ExamNumber(NamedTuple):
    """`서2(1)` is the prefix `서`, the item `2` and the label `(1)`. A 선택형 has only an item."""

    prefix: str
    item: int
    label: str

    @classmethod
    def of(cls, number: str) -> "ExamNumber":
        head, bracket, rest = number.partition("(")
        prefix = head.rstrip("0123456789")
        return cls(prefix, int(head.removeprefix(prefix)), bracket + rest)


def number_order(number: str) -> tuple[int, ...]:
    """Sorts any printed numbers: 2 before 10, 1(1) before 1(2), and 서1 after them all."""
    return not number[:1].isdigit(), *map(int, re.findall(r"\d+", number))


def in_printed_order(sheet: Sheet) -> list[tuple[str, Variant, Part]]:
    return sorted(sheet.numbered(), key=lambda row: number_order(row[0]))


def span(numbers: Sequence[str]) -> str:
    """Consecutive numbers as `3~5`, or the only one."""
    return numbers[0] if len(numbers) == 1 else f"{numbers[0]}~{numbers[-1]}"


def numbered_for_exam(variants: Sequence[Variant], form: ExamForm) -> list[Variant]:
    """The variants, in the same order, with their choices numbered 1, 2, 3 and the rest 서1, 서2(1).

    A question with both sorts of part stays one variant, so follow-through holds between them.
    Consecutive variants of one question, as an LMS serves it part by part, count as one.
    """
    numbered = []
    choices = written = 0
    for _, group in groupby(variants, lambda variant: variant.question):
        pieces = list(group)
        is_choice = [part.form == "choice" for piece in pieces for part in piece.parts]
        chosen = [str(choices + nth) for nth in range(1, sum(is_choice) + 1)]
        others = len(is_choice) - len(chosen)
        choices, written = choices + len(chosen), written + bool(others)
        item = f"{form.prefix}{written}"
        typed = [item] if others == 1 else [f"{item}({nth})" for nth in range(1, others + 1)]
        whole = ", ".join(filter(None, [span(chosen) if chosen else "", item if others else ""]))
        numbers = iter([(chosen if one else typed).pop(0) for one in is_choice])
        numbered += [
            replace(piece, numbered_as=(whole, tuple(next(numbers) for _ in piece.parts)))
            for piece in pieces
        ]
    return numbered


def in_exam_order(variants: Sequence[Variant], form: ExamForm) -> tuple[Variant, ...]:
    """Numbered, and with the questions that have a 선택형 first."""
    return tuple(
        sorted(
            numbered_for_exam(variants, form),
            key=lambda variant: all(part.form != "choice" for part in variant.parts),
        )
    )
