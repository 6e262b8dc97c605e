"""A question as every page shows it: on paper or on the web, to be answered, solved or marked."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nekan.model.marks import VERDICT_NAMES, Mark
from nekan.model.variants import Criterion, Part, Posed, PosedPart, Variant
from nekan.render.areas import drawing_grid
from nekan.render.content.conventions import special_rules
from nekan.render.content.scenes import NO_DRAWING_ON_SCREEN, boxes_of
from nekan.render.content.solutions import answer_of, opening_of, solution_of
from nekan.render.content.typesetting import passage_of, runs_of
from nekan.render.content.values import Passage, Runs


class Outcome(NamedTuple):
    """A mark in the words that its student reads."""

    kind: Literal["right", "partly", "wrong", "waiting", "void"]
    words: str


class ShownPart(NamedTuple):
    """`answer` and `solution` are empty where they are not to be shown.

    `writing` is a picture of what the student wrote by hand. `criteria` are from `criteria_met`.
    """

    posed: PosedPart
    answer: Runs = ()
    solution: Passage = ()
    mark: Mark | None = None
    writing: Passage = ()
    criteria: tuple[tuple[Criterion, bool], ...] = ()

    @property
    def prompt(self) -> Runs:
        return runs_of(self.posed.prompt)

    @property
    def options(self) -> list[Runs]:
        """Those to print as ①–⑤. Only a choice shows its options."""
        return [runs_of(text) for text in self.posed.options if self.posed.form == "choice"]


class ShownQuestion(NamedTuple):
    """`special` is its own rounding rule, if any. `withheld` says that its solution is hidden."""

    posed: Posed
    parts: list[ShownPart]
    special: str = ""
    intent: Runs = ()
    opening: Passage = ()
    withheld: bool = False

    @property
    def scene(self) -> Passage:
        return passage_of(self.posed.scene)

    @property
    def shared_scene(self) -> Passage:
        """The scene without the boxes that follow a prompt."""
        boxes = boxes_of(self.posed).values()
        return passage_of(block for block in self.posed.scene if block not in boxes)

    def note_on_screen(self, part: ShownPart) -> Passage:
        grid = drawing_grid(self.posed)
        return NO_DRAWING_ON_SCREEN if grid and grid.number == part.posed.number else ()

    def box(self, part: ShownPart) -> Passage:
        """What follows the part's prompt, such as its <보기>."""
        box = boxes_of(self.posed).get(part.posed.number)
        return passage_of([box] if box else [])


def part_label(part: PosedPart) -> str:
    """`(2)` for part `1(2)`, and nothing for a question's only part."""
    return part.label


def outcome(mark: Mark) -> Outcome:
    """The points decide, and not the verdict, because the teacher may have overridden it."""
    carried = VERDICT_NAMES["follow_through"] if mark.verdict == "follow_through" else ""
    if mark.points is None:
        return Outcome("waiting", "채점 전" if mark.verdict == "blank" else "확인 중")
    if not mark.max_points:
        return Outcome("void", "채점 제외")
    if mark.points == mark.max_points:
        return Outcome("right", f"○ {carried or VERDICT_NAMES['correct']}")
    if mark.points:
        return Outcome("partly", f"△ {carried or '부분 점수'}")
    return Outcome("wrong", f"× {VERDICT_NAMES['blank' if mark.verdict == 'blank' else 'wrong']}")


def asked_questions(questions: Sequence[Posed]) -> list[ShownQuestion]:
    return [
        ShownQuestion(posed, [ShownPart(part) for part in posed.parts], special)
        for posed, special in zip(questions, special_rules(questions), strict=True)
    ]


def solved_question(
    variant: Variant,
    posed: Posed,
    solved: Sequence[Part],
    marks: Sequence[Mark] = (),
    *,
    in_turn: bool = True,
) -> ShownQuestion:
    """The question with the solutions of the parts in `solved`. `marks` are the whole sheet's.

    With `in_turn`, for paper, the solutions follow the heading 풀이 and none repeats an earlier one's
    steps. Without it each is complete, since a web page opens one at a time.
    """

    by_number = {mark.number: mark for mark in marks}

    def shown(part: Part, asked: PosedPart) -> ShownPart:
        mark = by_number.get(asked.number)
        criteria = criteria_met(variant, mark) if mark else ()
        if part not in solved:
            return ShownPart(asked, mark=mark, criteria=criteria)
        after = solved[: solved.index(part)] if in_turn else ()
        answer, solution = answer_of(variant, part), solution_of(variant, part, after)
        return ShownPart(asked, answer, solution, mark, criteria=criteria)

    return ShownQuestion(
        posed,
        list(map(shown, variant.parts, posed.parts)),
        intent=runs_of(variant.intent),
        opening=opening_of(variant, "풀이" if in_turn else "") if solved else (),
    )


def criteria_met(variant: Variant, mark: Mark) -> tuple[tuple[Criterion, bool], ...]:
    """The rubric's criteria, each with whether the answer met it, if it was marked by them."""
    if mark.met is None:
        return ()
    return tuple((one, one.id in mark.met) for one in variant.scheme.rubric_for(mark.part))
