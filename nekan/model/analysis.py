"""What a class's marks say as a whole. `None` stands for a statistic that the class is too small for."""

from fractions import Fraction

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.marks import Verdict

FEWEST_FOR_AVERAGES = 5
FEWEST_FOR_DISCRIMINATION = 20
FEWEST_FOR_RELIABILITY = 30


class Band(Frozen, frozen=True):
    """Students from `low` percent of full marks up to the next band. `pending` scores may rise."""

    low: int
    settled: int
    pending: int


class Scores(Frozen, frozen=True):
    """Figures over the `settled` scores only. They are points where all sheets are worth `out_of`,
    and otherwise percentages, with `out_of` left empty. `reliability` is Cronbach's alpha.
    """

    settled: int
    pending: int
    out_of: Fraction | None
    bands: tuple[Band, ...]
    mean: float | None = None
    median: float | None = None
    deviation: float | None = None
    reliability: float | None = None


class PartSummary(Frozen, frozen=True):
    """One part of one question, under whichever `numbers` it was printed.

    `difficulty` is the mean share of its points earned, so a higher one is easier.
    `discrimination` is its correlation with the rest of the sheet.
    """

    question: str
    part: str
    label: str
    numbers: tuple[str, ...]
    verdicts: dict[Verdict, int]
    void: bool = False
    difficulty: float | None = None
    discrimination: float | None = None


class Holder(Frozen, frozen=True):
    student: Student
    numbers: tuple[str, ...]


class HeldMisconception(Frozen, frozen=True):
    """`holders` are those for whom it was the likeliest explanation of some answer."""

    id: str
    title: str
    reteach: str
    holders: tuple[Holder, ...]


class Coincidence(Frozen, frozen=True):
    """The student's unexplained wrong answers to `numbers` are the key of the sheet that `others` got."""

    student: Student
    numbers: tuple[str, ...]
    sheet: str
    others: tuple[Student, ...]


class Analysis(Frozen, frozen=True):
    """`misconceptions` has the commonest first. `unexplained` counts wrong answers with no diagnosis."""

    scores: Scores
    parts: tuple[PartSummary, ...]
    misconceptions: tuple[HeldMisconception, ...]
    unexplained: int
    coincidences: tuple[Coincidence, ...]
