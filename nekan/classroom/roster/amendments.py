"""What a later spec changed in a class, in words for the teacher and for the school's record."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from nekan.model.amendments import Change
from nekan.model.blocks import Block, Box, Note, Picture, Table, Text
from nekan.model.classes import ATTEMPT_NAMES, Classroom
from nekan.model.numbers import short_text
from nekan.model.steps import leading_to
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Part, Variant

Effect = Literal["marks", "worksheet", "solution"]

_MOST_FORMS = 10
# In characters.
_LONGEST_WHOLE, _LONGEST, _AROUND = 120, 1000, 25
_NONE = "없음"
_LATE_CHANGES = {"review": "검토한 뒤에 반영", "accept": "바로 반영"}

_Words = Callable[[Variant, Part], str]


class _Aspect(NamedTuple):
    """`general` says the same where `words` differ by student, as the number of an option does."""

    name: str
    effect: Effect
    words: _Words
    general: _Words | None = None


class _Held(NamedTuple):
    """One part on one sheet, before and after."""

    sheet: str
    number: str
    was: tuple[Variant, Part]
    now: tuple[Variant, Part]


def _options(part: Part, indexes: Sequence[int], *, numbered: bool) -> str:
    shown = (f"{CIRCLED[at] * numbered} {plain(part.options[at].text)}".strip() for at in indexes)
    return ", ".join(shown if numbered else sorted(shown))


def _key(variant: Variant, part: Part) -> str:
    if part.form == "choice":
        return _options(part, [part.key], numbered=True)
    return plain(variant.answer(part))


def _key_in_general(variant: Variant, part: Part) -> str:
    if not variant.step(part):
        return _options(part, [part.key] if part.options else [], numbered=False)
    steps = leading_to(variant.steps, part.name)
    return ", ".join(f"{step.name} = {step.formula}" for step in steps if not step.is_data)


def _text(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Text(text) | Note(text):
                yield text
            case Box(_, lines):
                yield from lines
            case Table(head, rows, caption):
                yield from (caption, *(" | ".join(row) for row in (head, *rows)))


def _joined(texts: Sequence[str] | Iterator[str]) -> str:
    return plain(" ".join(filter(None, texts)))


def _solution(variant: Variant, part: Part) -> str:
    steps = leading_to(variant.steps, part.name) if variant.step(part) else ()
    whys = [text for step in steps for text in (step.why, step.meaning)]
    options = () if steps else (option.why for option in part.options)
    return _joined([*_text(part.working), *whys, *options, part.remark])


def _rubric(variant: Variant, part: Part) -> str:
    criteria = variant.scheme.rubric_for(part.name)
    return ", ".join(f"{one.text} {short_text(one.points)}점" for one in criteria)


def _points(variant: Variant, part: Part) -> str:
    scheme = variant.scheme
    return f"{short_text(dict(scheme.part_points).get(part.name, scheme.points))}점"


def _tolerance(variant: Variant, _: Part) -> str:
    absolute, relative = variant.scheme.tolerance.absolute, variant.scheme.tolerance.relative
    if relative is not None:
        return f"±{short_text(relative * 100, 10)}%"
    return "기본값" if absolute is None else f"±{short_text(absolute, 10)}"


def _shares(variant: Variant, _: Part) -> str:
    shares = [("앞 답 기준 정답", variant.scheme.follow_through), *variant.scheme.partial_credit]
    return ", ".join(f"{name} {short_text(share * 100)}%" for name, share in shares)


def _picture(variant: Variant, _: Part) -> str:
    return ", ".join(
        f"{one.file} ({len(one.data):,}바이트, 너비 {one.width:g}mm, {one.alt})"
        for one in variant.scene
        if isinstance(one, Picture)
    )


def _mistakes(variant: Variant, _: Part) -> str:
    own = (one for one in variant.misconceptions if one.overrides)
    return "; ".join(f"{one.id}: {', '.join(map(' = '.join, one.overrides))}" for one in own)


def _about(variant: Variant, _: Part) -> str:
    words = (
        text for one in variant.misconceptions for text in (one.title, one.diagnosis, one.advice)
    )
    return _joined([variant.intent, *(step.label for step in variant.steps), *words])


_OF_A_PART = (
    _Aspect("정답 정정", "marks", _key, _key_in_general),
    _Aspect(
        "복수 정답",
        "marks",
        lambda _, part: _options(part, part.also, numbered=True),
        lambda _, part: _options(part, part.also, numbered=False),
    ),
    _Aspect("유사 정답", "marks", lambda _, part: ", ".join(part.accepted)),
    _Aspect(
        "전원 정답", "marks", lambda v, part: "적용" if part.name in v.scheme.full_credit else ""
    ),
    _Aspect(
        "채점에서 제외", "marks", lambda v, part: "적용" if part.name in v.scheme.void_parts else ""
    ),
    _Aspect("배점", "marks", _points),
    _Aspect("채점 기준", "marks", _rubric),
    _Aspect("물음", "worksheet", lambda _, part: plain(part.prompt)),
    _Aspect(
        "선택지",
        "worksheet",
        lambda _, part: _options(part, range(len(part.options)), numbered=False),
    ),
    _Aspect("단위", "worksheet", lambda v, part: step.unit if (step := v.step(part)) else ""),
    _Aspect("풀이", "solution", _solution),
)
_OF_A_QUESTION = (
    _Aspect("채점에서 제외", "marks", lambda variant, _: "적용" if variant.scheme.void else ""),
    _Aspect("허용 오차", "marks", _tolerance),
    _Aspect("부분 점수", "marks", _shares),
    _Aspect("실수 유형의 식", "marks", _mistakes),
    _Aspect("제목", "worksheet", lambda variant, _: variant.title),
    _Aspect("지문", "worksheet", lambda variant, _: _joined(_text(variant.scene))),
    _Aspect("그림", "worksheet", _picture),
    _Aspect("해설", "solution", _about),
)


def changes_between(before: Classroom, after: Classroom) -> list[tuple[Effect, Change]]:
    """For two states of the same sheets. Each change comes with what it bears on."""
    changed = {
        was.question
        for old, new in zip(before.sheets, after.sheets, strict=True)
        for was, now in zip(old.variants, new.variants, strict=True)
        if was != now
    }
    held: dict[str, dict[str, list[_Held]]] = defaultdict(lambda: defaultdict(list))
    for old, new in zip(before.sheets, after.sheets, strict=True) if changed else ():
        for was, (number, variant, part) in zip(old.numbered(), new.numbered(), strict=True):
            if variant.question in changed:
                one = _Held(old.code, number, was[1:], (variant, part))
                held[variant.question][part.name].append(one)
    forms = (
        [sheet.code for sheet in after.sheets[: after.forms]] if after.forms <= _MOST_FORMS else []
    )
    ids = [id for slot in after.outline for id in slot.questions if id in held]
    return [*(c for id in ids for c in _of_question(held[id], forms)), *_of_policy(before, after)]


def _of_question(
    parts: dict[str, list[_Held]], forms: list[str]
) -> Iterator[tuple[Effect, Change]]:
    found: list[tuple[Effect, Change]] = []
    everywhere = ", ".join(dict.fromkeys(_where(held, forms) for held in parts.values()))
    for held in parts.values():
        found += _differences(_OF_A_PART, _where(held, forms), held, forms)
    found += _differences(_OF_A_QUESTION, everywhere, next(iter(parts.values())), forms)
    yield from found
    # What differs only in its marks, such as a word that is now bold, reads the same as plain text.
    pairs = [(one.was[0], one.now[0]) for held in parts.values() for one in held]
    if all(effect != "worksheet" for effect, _ in found) and any(
        _posed(a) != _posed(b) for a, b in pairs
    ):
        yield "worksheet", Change(everywhere, "글의 모양")
    elif not found:
        yield "solution", Change(everywhere, "풀이")


def _posed(variant: Variant) -> object:
    return variant.scene, [(part.prompt, [o.text for o in part.options]) for part in variant.parts]


def _differences(
    aspects: Sequence[_Aspect], where: str, held: list[_Held], forms: list[str]
) -> Iterator[tuple[Effect, Change]]:
    for aspect in aspects:
        differing = [one for one in held if aspect.words(*one.was) != aspect.words(*one.now)]
        # An option whose spelling was corrected is still the same key.
        if aspect.effect == "marks":
            differing = [one for one in differing if not _is_respelt(aspect, one)]
        if differing:
            was = _said(aspect, {one.sheet: one.was for one in differing}, forms)
            now = _said(aspect, {one.sheet: one.now for one in differing}, forms)
            yield aspect.effect, Change(where, aspect.name, *_excerpts(was, now))


def _is_respelt(aspect: _Aspect, held: _Held) -> bool:
    was, now = held.was[1], held.now[1]
    if not aspect.general or now.form != "choice":
        return False
    return was.key == now.key if aspect.words is _key else was.also == now.also


def _said(aspect: _Aspect, by_sheet: dict[str, tuple[Variant, Part]], forms: list[str]) -> str:
    words = {sheet: aspect.words(*held) or _NONE for sheet, held in by_sheet.items()}
    first = next(iter(words.values()))
    on_forms = [form for form in forms if form in words]
    if len(set(words.values())) == 1 and len(on_forms) == len(forms):
        return first
    if on_forms and aspect.effect == "marks":
        return " / ".join(f"{form}형 {words[form]}" for form in on_forms)
    general = {aspect.general(*held) for held in by_sheet.values()} if aspect.general else set()
    if len(general) == 1:
        return general.pop() or _NONE
    return f"{first} (학습지 {next(iter(words))}의 경우)"


def _excerpts(was: str, now: str) -> tuple[str, str]:
    """Of long texts, only the stretch in which they differ, with a little on either side."""
    if max(len(was), len(now)) <= _LONGEST_WHOLE:
        return was, now
    head = _shared(was, now)
    tail = _shared(was[head:][::-1], now[head:][::-1])

    def cut(text: str) -> str:
        start = max(0, head - _AROUND)
        end = min(len(text) - tail + _AROUND, start + _LONGEST)
        return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")

    return cut(was), cut(now)


def _shared(one: str, other: str) -> int:
    """How many characters they begin with alike."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _where(held: list[_Held], forms: list[str]) -> str:
    numbers = {one.sheet: one.number for one in held}
    on_forms = [form for form in forms if form in numbers]
    if len(set(numbers.values())) == 1 and len(on_forms) == len(forms):
        return held[0].number
    if on_forms:
        return " / ".join(f"{form}형 {numbers[form]}" for form in on_forms)
    variant, part = held[0].now
    return f"{variant.question}의 {part.name}"


def _of_policy(before: Classroom, after: Classroom) -> Iterator[tuple[Effect, Change]]:
    was, now = before.policy, after.policy
    if was.attempts != now.attempts:
        yield (
            "marks",
            Change("", "반영할 제출", ATTEMPT_NAMES[was.attempts], ATTEMPT_NAMES[now.attempts]),
        )
    if was.late_changes != now.late_changes:
        words = (_LATE_CHANGES[policy.late_changes] for policy in (was, now))
        yield "marks", Change("", "피드백 뒤에 바뀐 답", *words)
