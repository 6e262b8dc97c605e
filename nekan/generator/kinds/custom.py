"""A teacher's own question, written in YAML alone, in the same formula language as ours."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Draft, Question, Redraw
from nekan.generator.spec.custom_schema import (
    Formula,
    Name,
    OwnMistake,
    OwnPart,
    OwnStep,
    OwnTable,
    Variable,
)
from nekan.generator.spec.custom_starters import NEW_PARTS, STARTERS
from nekan.generator.spec.faults import Place
from nekan.generator.spec.fields import Exact, FaultAt, Names, Words, suggestion
from nekan.generator.spec.labels import Label
from nekan.model.blocks import Block, Note, Table, Text
from nekan.model.formulas import FormulaError, evaluate, names_in
from nekan.model.numbers import Value, exact_text
from nekan.model.steps import Misconception, Step, solve
from nekan.model.text.prose import fill, placeholders
from nekan.model.variants import Option, Part, Variant

_Fill = Callable[[str], str]
_Order = Callable[[str], Sequence[int]]
"""For a part's name, the indexes of its options in the order in which they are printed."""


class Custom(Question):
    label = "직접 만든 문제"
    summary = "변수, 조건, 풀이 단계, 물음, 실수 유형을 직접 적어 만든다"
    starters = STARTERS

    title: Words = "문제"
    intent: Annotated[str, Label("출제 의도", "해설지에 실립니다.", advanced=True)] = ""
    variables: Annotated[
        dict[Name, Variable],
        Field(max_length=50),
        Label(
            "변수",
            "학생마다 새로 뽑는 수입니다. 글에는 {이름}으로 넣습니다.",
            item="변수",
            formula=True,
        ),
    ] = {}
    require: Annotated[
        tuple[Formula, ...],
        Field(max_length=30),
        Label("뽑은 수가 지킬 조건", "예: 맞힌수 < 전체", item="조건", advanced=True),
    ] = ()
    text: Annotated[str, Label("지문", lines=True)] = ""
    table: Annotated[OwnTable | None, Label("표")] = None
    note: Annotated[str, Label("참고", advanced=True)] = ""
    steps: Annotated[
        dict[Name, OwnStep],
        Field(max_length=50),
        Label(
            "계산",
            "변수와 앞의 계산으로 식을 씁니다. 정답과 풀이가 여기서 나옵니다.",
            item="계산",
            formula=True,
            ordered=True,
        ),
    ] = {}
    parts: Annotated[
        dict[Name, OwnPart],
        Field(min_length=1, max_length=20),
        Label(
            "물음",
            "계산의 이름을 고르면 그 값을 묻습니다.",
            item="물음",
            names="steps",
            starts=NEW_PARTS,
            ordered=True,
        ),
    ]
    misconceptions: Annotated[
        dict[Words, OwnMistake],
        Field(max_length=30),
        Label(
            "흔한 실수",
            "틀린 식을 적어 두면 그 답을 낸 학생에게 까닭을 알려 줍니다.",
            item="실수",
            advanced=True,
        ),
    ] = {}
    given: Annotated[dict[str, Exact] | None, Label(item="변수", names="variables")] = None
    ask: Annotated[Names[str], Label(advanced=True)] = ()

    @property
    def own_parts(self) -> tuple[str, ...]:
        return self.ask or tuple(self.parts)

    @property
    def written_parts(self) -> tuple[str, ...]:
        return tuple(
            name for name, own in self.parts.items() if own.written and name in self.own_parts
        )

    @property
    def has_own_numbers(self) -> bool:
        """So no draw is refused only for the sake of its options, which could take too long."""
        return True

    @property
    def fixed(self) -> bool:
        return all(
            name in (self.given or {}) or one.size == 1 for name, one in self.variables.items()
        )

    def for_practice(self) -> Self:
        return self.model_copy(update={"given": None})

    def draft(self, rng: Stream) -> Draft:
        numbers = {name: one.draw(rng) for name, one in self.variables.items()} | (self.given or {})
        steps = (*self._data(numbers), *self._steps())
        values = solve(steps)
        for rule in () if self.fixed else self.require:
            if not evaluate(rule, values):
                raise Redraw(rule)

        def order(name: str) -> Sequence[int]:
            own = self.parts[name]
            listed = range(len(own.options or ()))
            return rng.shuffled(listed) if own.shuffle else listed

        return self._draft(steps, values, self.own_parts, order)

    def drawing(self) -> dict[str, object]:
        """Sentences, steps, answers and misconceptions can be corrected."""
        free = ("title", "intent", "text", "table", "note", "steps", "misconceptions")
        return {key: value for key, value in super().drawing().items() if key not in free} | {
            "variables": [
                (name, one.model_copy(update={"label": ""})) for name, one in self.variables.items()
            ],
            "parts": [
                (name, own.written, len(own.options or ()), own.shuffle)
                for name, own in self.parts.items()
            ],
        }

    def redraft(self, variant: Variant, was: Self) -> Draft:
        """Options stay where they were printed, so that a submitted ③ means what it did."""
        numbers = {name: Fraction(variant.values[name] or 0) for name in self.variables}
        steps = (*self._data(numbers), *self._steps())
        values, parts = solve(steps), {part.name: part for part in variant.parts}
        for place, text, is_posed in was._sentences():
            for found in placeholders(text, variant.values) if is_posed else ():
                if names_in(found[1]) <= values.keys() and (
                    evaluate(found[1], values) != evaluate(found[1], variant.values)
                ):
                    cause = f"식을 이렇게 고치면 {place[0]}에 이미 찍혀 나간 수 {found[0]}도 달라집니다."
                    raise FaultAt(("steps",), cause)

        def order(name: str) -> Sequence[int]:
            return _printed_order(
                parts[name],
                was.listed_options(variant, parts[name]),
                self.listed_options(variant, parts[name], values),
            )

        return self._draft(steps, values, tuple(parts), order)

    def listed_options(
        self, variant: Variant, part: Part, values: dict[str, Value] | None = None
    ) -> list[str]:
        options = self.parts[part.name].options or ()
        return [
            fill(one.text, variant.steps, values or variant.values, self.places) for one in options
        ]

    def _draft(
        self, steps: tuple[Step, ...], values: dict[str, Value], asked: Sequence[str], order: _Order
    ) -> Draft:
        def filled(text: str) -> str:
            return fill(text, steps, values, self.places)

        return Draft(
            title=self.title,
            intent=filled(self.intent),
            scene=tuple(self._scene(filled)),
            steps=steps,
            parts=tuple(_part(name, self.parts[name], values, filled, order) for name in asked),
            misconceptions=tuple(_mistake(id, own) for id, own in self.misconceptions.items()),
        )

    def _data(self, numbers: dict[str, Fraction]) -> Iterator[Step]:
        for name, variable in self.variables.items():
            yield Step(name, exact_text(numbers[name]), variable.label or name, "number")

    def _steps(self) -> Iterator[Step]:
        for name, own in self.steps.items():
            yield Step(
                name,
                own.formula,
                own.label or name,
                own.type,
                own.unit,
                own.why,
                own.meaning,
                own.check or "",
                own.most or "",
                own.term,
            )

    def _scene(self, filled: _Fill) -> Iterator[Block]:
        yield from (Text(filled(line)) for line in self.text.splitlines() if line.strip())
        if table := self.table:
            rows = tuple(tuple(map(filled, row)) for row in table.rows)
            yield Table(
                tuple(map(filled, table.head)), rows, filled(table.caption), table.row_heads
            )
        if self.note:
            yield Note(filled(self.note))

    @model_validator(mode="after")
    def _names_are_defined(self) -> Self:
        known = list(self.variables)
        for name, step in self.steps.items():
            if name in known:
                raise FaultAt(("steps", name), "변수와 이름이 같습니다. 다른 이름을 붙이세요.")
            _check_names(
                ("steps", name), step.formula, known, " 단계는 앞에 적은 것만 쓸 수 있습니다."
            )
            known.append(name)
        for place, formula in self._other_formulas():
            _check_names(place, formula, known)
        for place, text, is_posed in self._sentences():
            for placeholder in placeholders(text, known):
                _check_names(place, placeholder[1], known)
                if is_posed and (shown := names_in(placeholder[1]) & set(self.own_parts)):
                    raise FaultAt(
                        place,
                        f"학생이 구할 값({min(shown)})이 문제에 그대로 찍힙니다. 이 자리에서 빼세요.",
                    )
        _check_keys("given", self.given or {}, self.variables)
        _check_keys("ask", self.ask, self.parts)
        for name, part in self.parts.items():
            if (name in known) == bool(part.options or part.written):
                cause = "계산 문제는 단계(steps)의 이름을, 객관식과 서술형은 그 밖의 이름을 써야 합니다."
                raise FaultAt(("parts", name), f"{cause} 단계: {', '.join(self.steps)}")
            named = [option.misconception for option in part.options or () if option.misconception]
            _check_keys("parts", named, self.misconceptions)
        for own in self.misconceptions.values():
            _check_keys("misconceptions", own.wrong, known)
        return self

    def _other_formulas(self) -> Iterator[tuple[Place, str]]:
        yield from ((("require", index), rule) for index, rule in enumerate(self.require))
        for name, step in self.steps.items():
            yield from ((("steps", name), one) for one in (step.check, step.most) if one)
        for name, part in self.parts.items():
            if part.answer:
                yield ("parts", name, "answer"), part.answer
        for id, own in self.misconceptions.items():
            yield from ((("misconceptions", id, "wrong", n), one) for n, one in own.wrong.items())

    def _sentences(self) -> Iterator[tuple[Place, str, bool]]:
        """Each text that may hold placeholders, and whether the student sees it on the worksheet."""
        yield ("text",), self.text, True
        yield ("note",), self.note, True
        yield ("intent",), self.intent, False
        if self.table:
            for row in ((self.table.caption,), self.table.head, *self.table.rows):
                yield from ((("table",), cell, True) for cell in row)
        for name, step in self.steps.items():
            yield from ((("steps", name), text, False) for text in (step.why, step.meaning))
        for name, part in self.parts.items():
            yield ("parts", name), part.prompt, True
            yield ("parts", name, "solution"), part.solution, False
            for option in part.options or ():
                yield ("parts", name, "options"), option.text, True
                yield ("parts", name, "options"), option.why, False


def _check_names(place: Place, formula: str, known: list[str], remark: str = "") -> None:
    try:
        unknown = names_in(formula).difference(known)
    except FormulaError as error:
        raise FaultAt(place, str(error)) from None
    if unknown:
        name = min(unknown)
        raise FaultAt(
            place, f"정의하지 않은 이름입니다: '{name}'.{remark} {suggestion(name, known)}"
        )


def _check_keys(key: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise FaultAt((key,), f"정의하지 않은 이름입니다: '{name}'. {suggestion(name, known)}")


def _printed_order(part: Part, was: list[str], now: list[str]) -> list[int]:
    """`was` and `now` are the options as the issued spec and the corrected one list them."""
    place = ("parts", part.name, "options")
    if any(
        text != was[at] and text in was and was.count(text) == 1 and now[was.index(text)] != text
        for at, text in enumerate(now)
    ):
        cause = "선택지의 순서는 바꿀 수 없습니다. 정답을 고치려면 answer만 바꾸세요."
        raise FaultAt(place, cause)
    order: list[int] = []
    for option in part.options:
        unused = [at for at, text in enumerate(was) if text == option.text and at not in order]
        if not unused:
            raise FaultAt(
                place, f"나누어 준 학습지의 선택지 ‘{option.text}’ 항목을 찾을 수 없습니다."
            )
        order.append(unused[0])
    return order


def _part(
    name: str, own: OwnPart, values: dict[str, Value], filled: _Fill, printed: _Order
) -> Part:
    working = tuple(Text(line) for line in own.solution.splitlines() if line.strip())
    if not (own.options and own.answer):
        return Part(
            name, filled(own.prompt), "written" if own.written else "number", working=working
        )
    answer = evaluate(own.answer, values)
    if answer is None or answer - 1 not in range(len(own.options)):
        raise Redraw(f"{name}의 answer가 1부터 {len(own.options)}까지의 번호여야 한다")
    order = printed(name)
    chosen = (own.options[index] for index in order)
    options = tuple(
        Option(filled(o.text), misconception=o.misconception, why=filled(o.why)) for o in chosen
    )
    return Part(name, filled(own.prompt), "choice", options, order.index(int(answer) - 1), working)


def _mistake(id: str, own: OwnMistake) -> Misconception:
    diagnosis = own.diagnosis or f"‘{own.title}’ 실수를 한 것 같습니다."
    return Misconception(
        id, own.title, diagnosis, own.advice, own.reteach, tuple(own.wrong.items())
    )
