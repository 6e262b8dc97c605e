"""A question's `accept`, worked out for each variant: further right options and written forms.

An entry names an option by its text, by its misconception, or as `3번째` among those that the spec
lists. Options are shuffled, also on a make-up that is yet to be drawn, so a printed number counts
only on the form or sheet that the entry names.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from nekan.generator.questions import Question
from nekan.generator.spec.amendable import EVERY_SHEET
from nekan.generator.spec.fields import FaultAt
from nekan.model.formulas import evaluate, is_formula, names_in
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Part, Sheet, Variant

_Entry = tuple[str, str]
"""The sheet's code or `EVERY_SHEET`, and the answer."""


def with_accepted(variant: Variant, question: Question, sheets: Sequence[str] = ()) -> Variant:
    """`sheets` are the codes of those that hold this variant."""
    if not (question.accept or any(part.also or part.accepted for part in variant.parts)):
        return variant
    parts = []
    for part in variant.parts:
        entries = [one for one in _entries(question, part.name) if one[0] in (EVERY_SHEET, *sheets)]
        if variant.is_practice and variant.step(part):
            entries = [one for one in entries if one[0] or _is_general(one[1], variant)]
        if part.form == "choice":
            also = {at for entry in entries for at in _options(entry, variant, part, question)}
            parts.append(replace(part, also=tuple(sorted(also - {part.key}))))
        else:
            forms = (_written(answer, variant, part) for _, answer in entries)
            parts.append(replace(part, accepted=tuple(dict.fromkeys(filter(None, forms)))))
    return replace(variant, parts=tuple(parts))


def _entries(question: Question, name: str) -> Iterator[_Entry]:
    for sheet, answers in question.accept.get(name, {}).items():
        yield from ((sheet, answer) for answer in answers)


def as_listed(position: int) -> str:
    """The entry for the option at this position in the spec, counted from 0."""
    return f"{position + 1}번째"


def _position(answer: str) -> int | None:
    answer = answer.removesuffix("번")
    return next((at for at, sign in enumerate(CIRCLED) if answer in (sign, str(at + 1))), None)


def _options(entry: _Entry, variant: Variant, part: Part, question: Question) -> list[int]:
    sheet, answer = entry
    if sheet and (position := _position(answer)) is not None:
        return [position] if position < len(part.options) else []
    listed = {as_listed(at): text for at, text in enumerate(question.listed_options(variant, part))}
    if answer in listed:
        return [at for at, option in enumerate(part.options) if option.text == listed[answer]]
    if (step := variant.step(part)) and _is_over_steps(answer, variant):
        value = step.text(evaluate(answer, variant.values), variant.decimals)
        return [
            at
            for at, one in enumerate(part.options)
            if step.text(one.value, variant.decimals) == value
        ]
    return [
        at
        for at, option in enumerate(part.options)
        if answer in (option.text, plain(option.text), option.misconception, option.name)
    ]


def _is_over_steps(answer: str, variant: Variant) -> bool:
    return is_formula(answer) and bool(names := names_in(answer)) and names <= variant.values.keys()


def _is_general(answer: str, variant: Variant) -> bool:
    """Whether it holds for any numbers: a formula over the steps, or a misconception's id."""
    return _is_over_steps(answer, variant) or bool(variant.misconception(answer))


def _written(answer: str, variant: Variant, part: Part) -> str:
    """A formula over the steps gives each student's own number."""
    step = variant.number_step(part)
    if step and (known := variant.misconception(answer)):
        value = next((value for one, value in variant.mistakes(part) if one == known), None)
        return "" if value is None else step.text(value, variant.decimals)
    if step and _is_over_steps(answer, variant):
        return step.text(evaluate(answer, variant.values), variant.decimals)
    return answer


def check_accepted(question: Question, sheets: Iterable[Sheet]) -> None:
    """Refuse an entry that would be right for nobody, or for students it was not meant for."""
    if not question.accept:
        return
    held = [(s.code, v) for s in sheets for v in s.variants if v.question == question.id]
    for name in question.accept if held else ():
        asked = [(code, v, p) for code, v in held for p in v.parts if p.name == name]
        for entry in _entries(question, name) if asked else ():
            meant = [(v, p) for code, v, p in asked if entry[0] in (EVERY_SHEET, code)]
            if cause := _fault(entry, meant, question):
                raise FaultAt(("accept", name), cause)


def _fault(entry: _Entry, meant: list[tuple[Variant, Part]], question: Question) -> str:
    sheet, answer = entry
    if not meant:
        return f"이 물음이 실린 형이나 학습지 코드가 아닙니다: '{sheet}'"
    variant, part = meant[0]
    by_sheet = "형이나 학습지 코드마다 {A: [3], B: [1]}처럼 나누어 적으세요."
    if part.form == "choice":
        if not any(_options(entry, v, p, question) for v, p in meant):
            if not sheet and _position(answer) is not None:
                cause = (
                    f"선택지의 순서는 학습지마다 다를 수 있어 '{answer}'만으로는 고를 수 없습니다."
                )
                return f"{cause} 선택지의 글을 적거나, {by_sheet}"
            options = ", ".join(f"‘{plain(option.text)}’" for option in part.options)
            return f"이 물음에 없는 선택지입니다: '{answer}'. 선택지: {options}"
        if question.listed_options(variant, part):
            return ""
    if sheet or any(_is_general(answer, v) for v, _ in meant):
        return ""
    is_drawn = bool(variant.step(part)) and not question.fixed
    if is_drawn or len({_key(v, p) for v, p in meant if not v.is_practice}) > 1:
        how = "식으로 적거나, " if variant.step(part) else ""
        return f"정답이 학습지마다 다른 물음이어서 '{answer}' 하나를 모두에게 인정할 수 없습니다. {how}{by_sheet}"
    return ""


def _key(variant: Variant, part: Part) -> str:
    return part.options[part.key].text if part.options else variant.answer(part)
