"""Answers that a person must look at: handwriting, and written answers from anywhere."""

from typing import Literal, NamedTuple

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.codes import content_code
from nekan.model.marks import Mark, OtherScan
from nekan.model.records import Writing
from nekan.model.variants import Part, Variant

AT_A_GLANCE = 30
"""How many boxes are shown, and so confirmed, together."""

GroupKind = Literal[
    "right", "follow_through", "mistake", "wrong", "blank", "unsure", "struck", "written"
]  # fmt: skip
"""In the order in which they are shown."""


class Group(NamedTuple):
    """Answers to one part that look alike. Each diagnosed mistake has a group of its own."""

    kind: GroupKind
    title: str


class Assessment(Frozen, frozen=True):
    """What a person has made of an answer. An empty one is nothing yet, and takes an earlier one back.

    `reading` is what the handwriting says, with `""` for a blank. Without `points`, or the ids of
    the `criteria` that the answer meets, nekan marks that reading.
    """

    reading: str | None = None
    points: str | None = None
    criteria: tuple[str, ...] | None = None
    comment: str = ""

    @property
    def is_made(self) -> bool:
        return (self.reading, self.points, self.criteria) != (None, None, None)


class ManualAnswer(NamedTuple):
    """`mark` is the one that it would get if the student's handwriting were all read right."""

    student: Student
    variant: Variant
    part: Part
    mark: Mark
    group: Group
    made: Assessment
    writing: Writing | None
    other_scan: OtherScan | None

    @property
    def version(self) -> str:
        """Changes when there is something else to look at."""
        return self.writing.picture if self.writing else content_code(self.mark.typed, 12)

    @property
    def is_confirmable(self) -> bool:
        """Whether its reading can be confirmed as it stands."""
        if not self.writing:
            return False
        if self.part.form == "written":
            return self.writing.look == "blank"
        is_read = bool(self.mark.typed) or self.writing.look != "written"
        return is_read and self.mark.verdict != "unreadable"


class ManualPart(NamedTuple):
    """Every student's answer to one part, wherever it is on their sheet, in the order to show."""

    question: str
    name: str
    answers: list[ManualAnswer]

    @property
    def waiting(self) -> list[ManualAnswer]:
        return [answer for answer in self.answers if not answer.made.is_made]

    @property
    def label(self) -> str:
        """Its printed number, or its question's title where sheets number it differently."""
        first = self.answers[0]
        if all(answer.mark.number == first.mark.number for answer in self.answers):
            return first.mark.number
        step = first.variant.step(first.part)
        return step.label if step else first.variant.title
