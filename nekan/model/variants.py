"""One question as one student got it, and the sheet that holds several."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from nekan.model.blocks import Block, Frozen, Prose, Sample
from nekan.model.formulas import names_in
from nekan.model.numbers import Value, is_rational
from nekan.model.room import lines_to_work, lines_to_write
from nekan.model.samples import sample_in, unrepeated
from nekan.model.steps import Domain, Misconception, Step, leading_to, solve, solve_mistaken

CIRCLED = "①②③④⑤⑥⑦⑧⑨"
MAX_CRITERIA = 9
"""Of one part: a number key applies each."""

_DRAWN_PART = "curve"
"""The written part that is drawn on a grid. Classes of every format know it by this name."""

Form = Literal["number", "cell", "metric_name", "choice", "written"]


class Tolerance(Frozen, frozen=True):
    """At most one is set. With neither, half a unit of the last asked decimal place."""

    absolute: Fraction | None = None
    relative: Fraction | None = None


class Criterion(Frozen, frozen=True):
    """One line of a rubric. Records name it by `id`, which stays when its words or points change."""

    id: str
    text: str
    points: Fraction


class Scheme(Frozen, frozen=True, cache_hash=True):
    """How a question is marked: all that a teacher may change after it was issued.

    `follow_through` and `partial_credit` (by misconception id) are shares of a part's points.
    `rubrics` holds the criteria of written parts, by the part's name. Everyone earns the parts in
    `full_credit` (전원 정답). `void` takes the whole question out of the marks, and `void_parts` some of it.
    """

    points: Fraction = Fraction(1)
    part_points: tuple[tuple[str, Fraction], ...] = ()
    tolerance: Tolerance = Tolerance()
    follow_through: Fraction = Fraction(1)
    partial_credit: tuple[tuple[str, Fraction], ...] = ()
    void: bool = False
    rubrics: tuple[tuple[str, tuple[Criterion, ...]], ...] = ()
    full_credit: tuple[str, ...] = ()
    void_parts: tuple[str, ...] = ()

    def is_void(self, part: str) -> bool:
        return self.void or part in self.void_parts

    def rubric_for(self, part: str) -> tuple[Criterion, ...]:
        return dict(self.rubrics).get(part, ())

    def points_for(self, part: str) -> Fraction:
        return Fraction(0) if self.is_void(part) else dict(self.part_points).get(part, self.points)


class Option(Frozen, frozen=True):
    """A possible answer to a part that is not typed as a number.

    `name` is the canonical cell (`FP`) or metric (`recall`) that it stands for, and `value` its
    exact value where a number is asked as a choice. `why` judges it in the solution. `right_if` is
    a condition on the steps under which it would be the key, for follow-through.
    """

    text: Prose
    name: str = ""
    value: Fraction | None = None
    misconception: str = ""
    why: Prose = ""
    right_if: str = ""


class Part(Frozen, frozen=True, cache_hash=True):
    """One thing that is asked, with one answer.

    A `number` asks for the step of the same name. A `choice` prints its options as ①–⑤. A `cell`
    or `metric_name` is answered in words; its options serve diagnosis, and formats that cannot take
    words. `key` indexes the right option. A `written` part is marked by the teacher against its
    `working`. `working` is shown in the solution only, and its `Text` may hold placeholders.
    `concept` is what it tests, as a key of `subject.concepts.CONCEPTS`.

    The teacher may add to it: `also` indexes further right options (복수 정답), `accepted` holds
    further written answers (유사 정답), and `remark` ends the solution.
    """

    name: str
    prompt: Prose
    form: Form = "number"
    options: tuple[Option, ...] = ()
    key: int = 0
    working: tuple[Block, ...] = ()
    concept: str = ""
    also: tuple[int, ...] = ()
    accepted: tuple[str, ...] = ()
    remark: Prose = ""


class PosedPart(Frozen, frozen=True):
    """A part without its key. `domain` is set where a number is to be typed.

    `label` is printed before its prompt, under its question's number. `lines` is how many lines of
    handwriting its working takes, or its answer if it is written. It `is_drawn` if its answer
    is a curve on the scene's last drawing.
    """

    number: str
    prompt: Prose
    form: Form
    domain: Domain | None
    unit: str
    points: Fraction
    options: tuple[Prose, ...]
    label: str = ""
    lines: int = 0
    is_drawn: bool = False


class Posed(Frozen, frozen=True):
    """A question without its key: all that a student's page may be given.

    `number` is as printed, which on an exam paper may be `3~4`. `position` counts from 1.
    """

    number: int | str
    code: str
    title: str
    scene: tuple[Block, ...]
    parts: tuple[PosedPart, ...]
    decimals: int
    tolerance: Tolerance
    position: int = 0


class Variant(Frozen, frozen=True, dict=True):
    """`scene` is all that the student may see; `intent` and `working` open the solution.

    `replaced` holds our own sentences that the teacher's wording replaced, by the keys of `wording`.
    It `is_practice` if its numbers were drawn in place of the teacher's `given` ones.

    `code` is a hash of what was drawn, and names the variant in an LMS. `numbered_as` holds
    the question's number and its parts' where they do not follow from its place on the sheet.
    """

    question: str
    kind: str
    code: str
    title: str
    intent: Prose
    scene: tuple[Block, ...]
    steps: tuple[Step, ...]
    parts: tuple[Part, ...]
    misconceptions: tuple[Misconception, ...]
    working: tuple[Block, ...] = ()
    decimals: int = 2
    scheme: Scheme = Scheme()
    replaced: tuple[tuple[str, Prose], ...] = ()
    is_practice: bool = False
    numbered_as: tuple[int | str, tuple[str, ...]] | None = None

    @cached_property
    def values(self) -> dict[str, Value]:
        """The key: every step's right value."""
        return solve(self.steps)

    def step(self, part: Part) -> Step | None:
        """The step that a part asks for, whether typed or chosen."""
        for step in self.steps:
            if step.name == part.name:
                return step
        return None

    def number_step(self, part: Part) -> Step | None:
        """The step that a part asks for, if its answer is typed as a number."""
        return self.step(part) if part.form == "number" else None

    def misconception(self, id: str) -> Misconception | None:
        return next((known for known in self.misconceptions if known.id == id), None)

    def mistakes(self, part: Part) -> Iterator[tuple[Misconception, Value]]:
        """The value that each misconception gives for this part, likeliest first.

        With fixed data some may equal the key.
        """
        for index, known in enumerate(self.misconceptions):
            if part.name in known.parts:
                if (index, part.name) not in self._mistaken:
                    solved = solve_mistaken(self.steps, known, self.values)
                    self._mistaken.update({(index, name): solved[name] for name in known.parts})
                yield known, self._mistaken[index, part.name]

    @cached_property
    def _mistaken(self) -> dict[tuple[int, str], Value]:
        """Solving for one part gives the others too, so each misconception is solved once."""
        return {}

    def answer(self, part: Part) -> str:
        """The answer as the solution prints it. Typed back, it earns full marks."""
        if part.form == "choice":
            return CIRCLED[part.key]
        if part.options:
            return part.options[part.key].text
        step = self.step(part)
        return step.text(self.values[step.name], self.decimals) if step else ""

    def keys(self, part: Part) -> list[str]:
        """Every right answer: the `answer`, unless the teacher marks the part, and the further ones."""
        if part.form == "choice":
            return [CIRCLED[index] for index in sorted([part.key, *part.also])]
        return [*filter(None, [self.answer(part)]), *part.accepted]

    def exact(self, part: Part) -> str:
        """The key as a fraction, where there is one."""
        value = self.values[part.name] if part.form == "number" else None
        return str(value) if value is not None and is_rational(value) else ""

    def numbers(self, position: int) -> list[str]:
        """Each part's printed number, such as `1(2)`. Excel would turn `1-2` into a date."""
        if self.numbered_as:
            return list(self.numbered_as[1])
        if len(self.parts) == 1:
            return [str(position)]
        return [f"{position}({index})" for index in range(1, len(self.parts) + 1)]

    def posed(self, position: int) -> Posed:
        whole = self.numbered_as[0] if self.numbered_as else position
        parts, known = [], set[Step]()
        for number, part in zip(self.numbers(position), self.parts, strict=True):
            step, work = self.number_step(part), self._work(part)
            # Steps that an earlier part has worked out are not counted again.
            lines = _lines(part, work - known)
            known |= work
            parts.append(
                PosedPart(
                    number,
                    part.prompt,
                    part.form,
                    step.domain if step else None,
                    step.unit if step else "",
                    self.scheme.points_for(part.name),
                    tuple(option.text for option in part.options),
                    _label(number, str(whole)),
                    lines,
                    part.form == "written" and part.name == _DRAWN_PART,
                )
            )
        return Posed(
            whole,
            self.code,
            self.title,
            self.scene,
            tuple(parts),
            self.decimals,
            self.scheme.tolerance,
            position,
        )

    def _work(self, part: Part) -> set[Step]:
        """The steps to its answer, or to the values that decide between its options."""
        names = {part.name}.union(*(names_in(one.right_if) for one in part.options if one.right_if))
        return {step for name in names for step in leading_to(self.steps, name)}


def _lines(part: Part, work: set[Step]) -> int:
    if part.form == "written":
        return lines_to_write(part.working)
    return lines_to_work(work, part.working)


def _label(number: str, question: str) -> str:
    """`(2)` for part `1(2)` of question 1, nothing for its only part, and `4.` for part 4 of `3~4`."""
    item, bracket, rest = number.partition("(")
    if item == question:
        return bracket + rest
    return number if bracket else f"{number}."


class Sheet(Frozen, frozen=True):
    """Questions in printed order. `code` is printed on the worksheet and its solution."""

    code: str
    variants: tuple[Variant, ...]

    def numbered(self) -> Iterator[tuple[str, Variant, Part]]:
        for position, variant in enumerate(self.variants, 1):
            for number, part in zip(variant.numbers(position), variant.parts, strict=True):
                yield number, variant, part

    def posed(self) -> tuple[Posed, ...]:
        """A sample that several questions share is printed with the first of them."""
        posed = (variant.posed(position) for position, variant in enumerate(self.variants, 1))
        shown: dict[Sample, object] = {}
        return tuple(
            replace(one, scene=tuple(unrepeated(one.scene, one.number, shown)))
            if sample_in(one.scene)
            else one
            for one in posed
        )

    @property
    def points(self) -> Fraction:
        return sum(
            (variant.scheme.points_for(part.name) for _, variant, part in self.numbered()),
            Fraction(0),
        )
