"""What every kind has in common: its settings in a spec, and the draft that it returns."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, NamedTuple, Self, get_args

from pydantic import (
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    model_validator,
)

from nekan.generator.draw.streams import Stream
from nekan.generator.scenarios import NEUTRAL, Scenario, Scenarios, bundled_scenarios, every_story
from nekan.generator.spec.amendable import Accepted, Image
from nekan.generator.spec.exam_settings import Entry, Levels
from nekan.generator.spec.fields import (
    Choices,
    FaultAt,
    Points,
    Settings,
    Share,
    exact,
    split_names,
    suggestion,
    whole,
)
from nekan.generator.spec.labels import Label, Starter
from nekan.generator.spec.rubrics import Rubric, criteria_by_part
from nekan.generator.terms import Terms, in_terms, sentence_in_terms
from nekan.model.blocks import Block, Prose
from nekan.model.exams import LEVEL_NAMES, PartInfo
from nekan.model.numbers import short_text
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Criterion, Part, Scheme, Tolerance, Variant

Layout = Literal["standard", "medical", "sklearn"]
Difficulty = Literal["easy", "normal", "hard"]

ZERO_DENOMINATOR = "분모가 0이면 ‘정의되지 않음’이라고 쓴다."

EXPLAIN = "explain"
"""The written part in which a student explains the question's own numbers."""
MISTAKE_PART = "mistake"
"""The part that `find_error` adds."""
ANY_PART = "true"
"""As `find_error`, it leaves the choice of the part to us."""


class Draft(NamedTuple):
    """One draw, before it is checked. Particles may be left as `을(를)`.

    A misconception without `parts` applies wherever its overrides can change the value. One whose
    id is `faint` is left out of a part where it would earn credit, and does not refuse the draw.
    `python` holds variables for the solution of a question on a file, each with its expression.
    """

    title: str
    intent: Prose
    scene: tuple[Block, ...]
    steps: tuple[Step, ...]
    parts: tuple[Part, ...]
    misconceptions: tuple[Misconception, ...]
    working: tuple[Block, ...] = ()
    may_be_undefined: bool = False
    faint: frozenset[str] = frozenset()
    python: Mapping[str, str] = {}


class Redraw(Exception):
    """This draw is no good. The message names the constraint, in Korean, for the teacher."""


class ToleranceSettings(Settings):
    absolute: Annotated[
        Annotated[Fraction, exact(0, 10**9)] | None, Label("절대 오차", "예: 0.01")
    ] = None
    relative: Annotated[Share | None, Label("상대 오차", "예: 1%")] = None

    @model_validator(mode="after")
    def _one(self) -> Self:
        if (self.absolute is None) == (self.relative is None):
            raise ValueError(
                "절대 오차 {absolute: 0.01}과 상대 오차 {relative: 1%} 중 하나만 적으세요."
            )
        if self.relative == 1:
            raise ValueError("상대 오차 1은 100%입니다. 1%를 뜻했다면 %를 붙이세요.")
        return self


class Marking(Settings):
    """The settings that may still change after sheets are issued."""

    points: Annotated[Points, Label("물음마다 배점", names="parts")] = Fraction(1)
    tolerance: Annotated[
        ToleranceSettings | None,
        Label(
            "허용 오차",
            "둘 중 하나만 적습니다. 정하지 않으면 반올림한 값까지 맞습니다.",
            advanced=True,
        ),
    ] = None
    follow_through: Annotated[
        Share,
        Label(
            "앞의 오답으로 바르게 푼 답의 점수",
            "배점에 대한 비율로 적습니다. 예: 50%",
            advanced=True,
        ),
    ] = Fraction(1)
    partial_credit: Annotated[
        dict[str, Share],
        Label(
            "실수에 주는 부분 점수",
            "배점에 대한 비율로 적습니다. 예: 50%",
            item="실수",
            names="misconceptions",
            advanced=True,
        ),
    ] = {}


class Common(Marking):
    """Settings that a spec gives once for all of its questions, and each may replace."""

    decimals: Annotated[
        Annotated[int, whole(1, 6)] | None, Label("답의 소수 자릿수", advanced=True)
    ] = None
    difficulty: Annotated[
        Difficulty, Label("난이도", options={"easy": "쉬움", "normal": "보통", "hard": "어려움"})
    ] = "normal"
    choices: Annotated[
        Choices,
        Label(
            "답하는 방식",
            options={"0": "직접 쓰기"} | {str(count): f"{count}지선다" for count in range(2, 6)},
            names="parts",
        ),
    ] = 0
    standard: Annotated[
        Entry,
        Label(
            "성취기준",
            "12인기02-04처럼 코드만 적거나, 문장까지 적습니다.",
            names="parts",
            advanced=True,
        ),
    ] = ""
    area: Annotated[
        Entry,
        Label("내용영역", "정하지 않으면 성취기준의 영역입니다.", names="parts", advanced=True),
    ] = ""
    level: Annotated[
        Levels,
        Label(
            "문항정보표의 난이도",
            "뽑히는 수는 바뀌지 않습니다.",
            options={**LEVEL_NAMES},
            names="parts",
            advanced=True,
        ),
    ] = None


INHERITED_KEYS = frozenset({*Common.model_fields, "layout", "terms"})
"""Those that a question takes from the top level, unless it has its own."""
MARKING_KEYS = frozenset(
    {*Marking.model_fields, "void", "rubric", "full_credit", "accept", "remarks"}
)
RULING_KEYS = ("void", "full_credit", "accept")
"""What a teacher decides after the event about one sitting, and not about the question."""
WORDING_KEYS = frozenset({"wording", "image"})
"""Like the marking keys, these change neither a question's id nor its numbers."""
PAPERWORK_KEYS = ("standard", "area", "level")
"""Nor do these, which only fill in the 문항정보표."""
FREE_KEYS = frozenset({*MARKING_KEYS, *WORDING_KEYS, *PAPERWORK_KEYS})


_EVERY_PART = "true"
_YES_OR_NO = TypeAdapter(bool)


def _part_names(value: object) -> tuple[str, ...]:
    """`true` stands for all of the question's parts, and `false` for none."""
    with suppress(ValidationError):
        return (_EVERY_PART,) if _YES_OR_NO.validate_python(value) else ()
    names = split_names(value)
    if not isinstance(names, list | tuple):
        raise ValueError("[precision, recall]처럼 물음의 이름을 적으세요.")
    return tuple(map(str, names))


def _part_or_flag(value: object) -> str:
    if not isinstance(value, str | bool):
        raise ValueError("물음의 이름 하나나 true를 적으세요.")
    return {"true": ANY_PART, "false": ""}.get(str(value).lower(), str(value))


_PartNames = Annotated[
    tuple[str, ...],
    PlainValidator(_part_names),
    WithJsonSchema({"type": ["array", "string", "boolean"], "items": {"type": "string"}}),
    Label(hidden=True),
]


class Question(Common):
    """A kind is one subclass, alone in its module under `kinds/`, named for the module.

    It narrows `ask` to its own part names, adds `given` if it calculates, and writes `draft`.
    """

    label: ClassVar[str]
    """The kind's Korean name, in a few words."""
    summary: ClassVar[str]
    """One line of Korean on what it asks."""
    teaching_order: ClassVar[int] = 1000
    """Kinds are offered to teachers in ascending order of this."""
    former_mistakes: ClassVar[tuple[str, ...]] = ()
    """Ids that some part had in an earlier release. A stored spec's `partial_credit` may name them."""
    chooses_its_stories: ClassVar[bool] = False
    """Whether not every story suits every draw. It is then dealt all that a sheet leaves over."""
    explain_rubric: ClassVar[Mapping[str, int]] = {}
    """For a kind that can ask `explain`: each criterion's weight, unless the spec has a rubric."""
    starters: ClassVar[tuple[Starter, ...]] = ()
    """For a kind that the teacher writes: the ways to begin one in the editor."""

    kind: Annotated[str, Label(hidden=True)]
    id: Annotated[
        str,
        Field(min_length=1, max_length=60),
        Label("결과에 적힐 이름", "바꾸면 수가 새로 뽑힙니다.", advanced=True),
    ]
    void: _PartNames = ()
    rubric: Rubric = ()
    image: Annotated[Image | None, Label("그림")] = None
    wording: Annotated[
        dict[str, Annotated[str, Field(min_length=1)]],
        Label(
            "문장 바꾸기",
            "{number1} 자리에는 원래 문장의 첫째 수가, {original} 자리에는 원래 문장이 통째로 들어갑니다. "
            "이야기에 따라 달라지는 문장은 이야기를 하나만 고른 뒤에 고치세요.",
            item="문장",
            names="sentences",
            lines=True,
        ),
    ] = {}
    full_credit: _PartNames = ()
    accept: Annotated[dict[str, Accepted], Label(hidden=True)] = {}
    remarks: Annotated[
        dict[str, str], Label("풀이에 덧붙일 말", item="물음", names="parts", advanced=True)
    ] = {}
    ask: Annotated[
        tuple[str, ...], Label("물을 것", "고른 순서대로 나옵니다.", names="parts", ordered=True)
    ] = ()
    find_error: Annotated[
        str,
        PlainValidator(_part_or_flag),
        WithJsonSchema({"type": ["string", "boolean"]}),
        Label(
            "틀린 풀이에서 실수 찾기",
            "고른 물음의 틀린 풀이를 보여 주고, 무엇을 잘못했는지와 바른 값을 묻습니다.",
            names="parts",
            advanced=True,
        ),
    ] = ""

    def draft(self, rng: Stream) -> Draft:
        """Draw once, or raise `Redraw`. All randomness comes from `rng`."""
        raise NotImplementedError

    def completed(self, draft: Draft) -> Draft:
        """The kind's draft, with what every question of its sort adds."""
        return draft

    def worded(self, variant: Variant) -> Variant:
        """A good draw, in the vocabulary that this question uses."""
        return variant

    @classmethod
    def askable(cls) -> tuple[str, ...]:
        """The names that `ask` may hold."""
        return _literals(cls.model_fields["ask"].annotation)

    @property
    def asked(self) -> tuple[str, ...]:
        """The names of the parts, in order. If no part is named for `find_error`, its own comes last."""
        own = self.own_parts
        if not self.find_error:
            return own
        at = own.index(self.find_error) if self.find_error in own else len(own)
        return (*own[:at], MISTAKE_PART, *own[at:])

    @property
    def own_parts(self) -> tuple[str, ...]:
        """Those that the kind itself drafts."""
        return self.ask

    @property
    def written_parts(self) -> tuple[str, ...]:
        """The names of the asked parts that the teacher marks. Each may have a rubric."""
        return (EXPLAIN,) if self.explain_rubric and EXPLAIN in self.ask else ()

    @property
    def stories(self) -> Sequence[str]:
        """The ids of the stories that it may be set in. A sheet deals them without replacement."""
        return ()

    @property
    def stories_told(self) -> int:
        """How many of them one draw tells."""
        return 1

    @property
    def fixed(self) -> bool:
        """Whether the data is the teacher's, and so is never redrawn or refused."""
        return getattr(self, "given", None) is not None

    @property
    def has_own_numbers(self) -> bool:
        """Whether its numbers come from the teacher, and so may not suit any of our stories."""
        return self.fixed

    @property
    def places(self) -> int:
        """Decimals to answer in. With rare positives, FP/total and FPR differ only in the third."""
        return self.decimals or (3 if self.difficulty == "hard" else 2)

    def choices_for(self, part: str) -> int:
        """How many options the teacher asked for this part to have; 0 if they did not say."""
        return self.choices.get(part, 0) if isinstance(self.choices, dict) else self.choices

    def for_practice(self) -> Self:
        """The same question on drawn numbers. Sentences written for given ones would not fit."""
        if getattr(self, "given", None) is None:
            return self
        title = {key: text for key, text in self.wording.items() if key == "title"}
        return self.model_copy(update={"given": None, "wording": title})

    def drawing(self) -> dict[str, object]:
        """The settings that decide what is drawn. They cannot change once sheets are issued."""
        fixed = {key: value for key, value in self if key not in FREE_KEYS}
        return fixed | {"decimals": self.places}

    def part_info(self, part: str) -> PartInfo:
        """A part that a mapping by part leaves out has the default."""
        given = {key: getattr(self, key) for key in PAPERWORK_KEYS}
        own = {key: one.get(part) if isinstance(one, dict) else one for key, one in given.items()}
        level = own["level"] or self.difficulty
        return PartInfo(self.id, part, own["standard"] or "", own["area"] or "", level)

    def redraft(self, variant: Variant, was: Self) -> Draft | None:
        """For a kind that the teacher writes: an issued variant of `was`, as this question has it now."""
        return None

    def listed_options(self, variant: Variant, part: Part) -> list[str]:
        """The texts of a part's options in the spec's order, if the spec lists them."""
        return []

    def scheme(self) -> Scheme:
        rubrics = criteria_by_part(self.rubric, self.written_parts)
        sums = {
            name: sum((one.points for one in criteria), Fraction(0))
            for name, criteria in rubrics.items()
            if not self.has_own_points(name)
        }
        by_part = sums | (self.points if isinstance(self.points, dict) else {})
        each = Fraction(1) if isinstance(self.points, dict) else self.points
        is_named = isinstance(self.rubric, dict) and EXPLAIN in self.rubric
        if self.explain_rubric and EXPLAIN in self.ask and not is_named:
            rubrics.setdefault(EXPLAIN, self._our_criteria(by_part.get(EXPLAIN, each)))
        given, void = self.tolerance, self._parts_in(self.void)
        is_whole = bool(void) and void == self.asked
        return Scheme(
            each,
            tuple(sorted(by_part.items())),
            Tolerance(given.absolute, given.relative) if given else Tolerance(),
            self.follow_through,
            tuple(sorted(self.partial_credit.items())),
            is_whole,
            rubrics=tuple(sorted(rubrics.items())),
            full_credit=self._parts_in(self.full_credit),
            void_parts=() if is_whole else void,
        )

    def _parts_in(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in self.asked if name in names or _EVERY_PART in names)

    def _our_criteria(self, worth: Fraction) -> tuple[Criterion, ...]:
        unit = worth / sum(self.explain_rubric.values())
        return tuple(
            Criterion(f"{EXPLAIN}-{nth}", self.in_own_terms(text), weight * unit)
            for nth, (text, weight) in enumerate(self.explain_rubric.items(), 1)
        )

    def in_own_terms(self, sentence: str) -> str:
        return sentence

    def has_own_points(self, part: str) -> bool:
        """Whether `points` speaks of this very part. If not, its criteria say what it is worth."""
        if isinstance(self.points, dict):
            return part in self.points
        return "points" in self.model_fields_set and len(self.asked) == 1

    @model_validator(mode="after")
    def _criteria_fit(self) -> Self:
        scheme = self.scheme()
        for part, criteria in scheme.rubrics:
            worth = dict(scheme.part_points).get(part, scheme.points)
            if worth and (over := [one.text for one in criteria if one.points > worth]):
                cause = f"배점({short_text(worth)}점)보다 점수가 큰 기준입니다: '{over[0]}'"
                raise FaultAt(("rubric",), f"{cause}. 배점을 올리거나 기준의 점수를 낮추세요.")
        return self

    @model_validator(mode="after")
    def _error_has_a_part(self) -> Self:
        if self.find_error not in ("", ANY_PART, *self.own_parts):
            cause = f"묻지 않는 항목입니다: '{self.find_error[:40]}'."
            raise FaultAt(("find_error",), f"{cause} {suggestion(self.find_error, self.own_parts)}")
        return self

    @model_validator(mode="after")
    def _names_own_parts(self) -> Self:
        others = {
            "wording": ("title", "text"),
            "full_credit": (_EVERY_PART,),
            "void": (_EVERY_PART,),
        }
        by_part = ("points", "choices", "wording", "void", "full_credit", "accept", "remarks")
        for key in (*by_part, *PAPERWORK_KEYS):
            value, known = getattr(self, key), (*self.asked, *others.get(key, ()))
            for name in value if isinstance(value, dict | tuple) else ():
                if name not in known:
                    raise ValueError(
                        f"{key}: 묻지 않는 항목입니다: '{name}'. {suggestion(name, known)}"
                    )
        return self


def _literals(annotation: object) -> tuple[str, ...]:
    if isinstance(annotation, str):
        return (annotation,)
    return tuple(name for inner in get_args(annotation) for name in _literals(inner))


class TermsQuestion(Question):
    """A question on a classifier, which can be put in the words of a field or an exam."""

    terms: Terms = "standard"

    def worded(self, variant: Variant) -> Variant:
        return in_terms(variant, self.terms)

    def in_own_terms(self, sentence: str) -> str:
        return sentence_in_terms(sentence, self.terms)


class StoryQuestion(TermsQuestion):
    """A binary question, set in a scenario and laid out as a table."""

    scenario: Scenarios = ()
    layout: Layout = "standard"

    @property
    def scenarios_by_id(self) -> dict[str, Scenario]:
        return {one.id: one for one in self.scenario or every_story()}

    @property
    def stories(self) -> Sequence[str]:
        return () if self.has_own_numbers and not self.scenario else list(self.scenarios_by_id)

    def pick_scenario(self, rng: Stream) -> Scenario:
        if self.has_own_numbers and not self.scenario:
            return bundled_scenarios()[NEUTRAL]
        return rng.story(self.scenarios_by_id)
