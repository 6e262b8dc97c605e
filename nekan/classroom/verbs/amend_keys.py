"""One question's keys and solutions as values that a form can show, and their amendment.

The form's values become settings of the class's spec, so the outcome is that of `revise`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.roster.issuing import current_spec
from nekan.classroom.verbs.regrade import Revision, revise_questions
from nekan.generator.amend.accepted import as_listed
from nekan.generator.kinds.custom import Custom
from nekan.generator.kinds.written import Written
from nekan.generator.questions import Question
from nekan.generator.spec.amendable import EVERY_SHEET
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Part, Variant

_MOST_FORMS = 10

_Held = list[tuple[str, Variant, Part]]
"""A part on each sheet that has it, with the sheet's code."""


class Accepting(NamedTuple):
    """The further right answers on one form, or on `EVERY_SHEET`.

    They are picked from `options`, which are (entry of `accept`, its words), or else typed.
    """

    sheet: str
    options: list[tuple[str, str]]
    accepted: list[str]


class PartKeys(NamedTuple):
    """`prompts`, `numbers` and `answers` are as printed, by form or under `EVERY_SHEET`.

    Only the teacher's own question has a `key`: a formula, or the number of one of `key_options`.
    `solution` is the whole of their own question's, and an addition to ours. `names` are the
    steps that a formula for this part may use.
    """

    name: str
    prompts: dict[str, str]
    numbers: dict[str, str]
    answers: dict[str, str]
    key: str | None
    key_options: list[tuple[str, str]]
    accepting: list[Accepting]
    full_credit: bool
    void: bool
    solution: str
    is_own: bool
    names: list[str]


class PartEdit(NamedTuple):
    """`None` leaves a thing as it is. `accepted` is by form, or under `EVERY_SHEET`."""

    key: str | None = None
    accepted: Mapping[str, Sequence[str]] | None = None
    full_credit: bool | None = None
    solution: str | None = None
    void: bool | None = None


def keys_of(classroom: Classroom, id: str) -> list[PartKeys]:
    question = current_spec(classroom).questions.get(id)
    held: dict[str, _Held] = {}
    numbers: dict[str, dict[str, str]] = {}
    for sheet in classroom.sheets:
        for number, variant, part in sheet.numbered():
            if variant.question == id:
                held.setdefault(part.name, []).append((sheet.code, variant, part))
                numbers.setdefault(part.name, {})[sheet.code] = number
    if not (question and held):
        raise InputError("이 학습지에 없는 문제입니다.")
    count = classroom.forms if classroom.forms <= _MOST_FORMS else 0
    forms = [sheet.code for sheet in classroom.sheets[:count]]
    return [_part_keys(question, own, numbers[name], forms) for name, own in held.items()]


def _by_form(values: dict[str, str], forms: list[str]) -> dict[str, str]:
    """One value if all sheets agree. Otherwise each form's, and so none without forms."""
    if len(set(values.values())) == 1:
        return {EVERY_SHEET: next(iter(values.values()))}
    return {form: values[form] for form in forms if form in values}


def _part_keys(
    question: Question, held: _Held, numbers: dict[str, str], forms: list[str]
) -> PartKeys:
    _, variant, part = held[0]
    key, options, solution = None, [], question.remarks.get(part.name, "")
    if isinstance(question, Custom):
        own, step = question.parts[part.name], question.steps.get(part.name)
        key, solution = step.formula if step else own.answer, own.solution
        options = [(str(at), plain(one.text)) for at, one in enumerate(own.options or (), 1)]
    elif isinstance(question, Written):
        solution = question.solution
    steps = [one.name for one in variant.steps]
    return PartKeys(
        part.name,
        _by_form({code: p.prompt for code, _, p in held}, forms) or {EVERY_SHEET: part.prompt},
        _by_form(numbers, forms),
        _by_form({code: _answer(v, p) for code, v, p in held}, forms),
        key,
        options if key in dict(options) else [],
        _accepting(question, held, options, forms),
        part.name in variant.scheme.full_credit,
        variant.scheme.is_void(part.name),
        solution,
        isinstance(question, Custom | Written),
        steps[: steps.index(part.name)] if part.name in steps else [],
    )


def _answer(variant: Variant, part: Part) -> str:
    text = part.options[part.key].text if part.form == "choice" else ""
    return plain(f"{variant.answer(part)} {text}").strip()


def _accepting(
    question: Question, held: _Held, listed: list[tuple[str, str]], forms: list[str]
) -> list[Accepting]:
    _, variant, part = held[0]
    given = question.accept.get(part.name, {})
    on_forms = [(code, p) for code, _, p in held if code in forms]
    if part.form != "choice":
        differs = len({v.answer(p) for _, v, p in held}) > 1 or (
            variant.step(part) and not question.fixed
        )
        sheets = [EVERY_SHEET, *(code for code, _ in on_forms if differs), *given]
        return [Accepting(sheet, [], list(given.get(sheet, ()))) for sheet in dict.fromkeys(sheets)]
    if listed:
        also = {
            question.listed_options(v, p).index(p.options[at].text)
            for _, v, p in held
            for at in p.also
        }
        options = [(as_listed(at), words) for at, (_, words) in enumerate(listed)]
        return [Accepting(EVERY_SHEET, options, [as_listed(at) for at in sorted(also)])]
    if on_forms:
        return [_as_printed(code, p) for code, p in on_forms]
    return [_across_sheets(held, list(given.get(EVERY_SHEET, ())), question.fixed)]


def _as_printed(form: str, part: Part) -> Accepting:
    options = [
        (str(at + 1), f"{CIRCLED[at]} {plain(option.text)}")
        for at, option in enumerate(part.options)
        if at != part.key
    ]
    return Accepting(form, options, [str(at + 1) for at in part.also])


def _across_sheets(held: _Held, accepted: list[str], is_fixed: bool) -> Accepting:
    """Where the key differs by student, an option can only be named by the mistake that gives it."""
    _, variant, part = held[0]
    has_one_key = len({p.options[p.key].text for _, _, p in held}) == 1
    is_by_text = has_one_key and (is_fixed or not variant.step(part))
    options: dict[str, str] = {}
    for _, variant, part in held:
        for at, option in enumerate(part.options):
            known = variant.misconception(option.misconception)
            if at != part.key and is_by_text:
                options[option.text] = plain(option.text)
            elif at != part.key and known and (known.overrides or not variant.step(part)):
                options[known.id] = f"‘{plain(known.title)}’에 해당하는 선택지"
    options |= {entry: entry for entry in accepted if entry not in options}
    return Accepting(EVERY_SHEET, list(options.items()), accepted)


def amend_keys(store: Store, id: str, edits: Mapping[str, PartEdit], reason: str) -> Revision:
    """`edits` are by the name of the part."""
    with store.working():
        spec = current_spec(store.load())
        settings = _settings(spec.questions[id], spec.entry(id), edits)
        return revise_questions(store, {id: settings}, reason)


def _settings(
    question: Question, entry: dict[str, Any], edits: Mapping[str, PartEdit]
) -> dict[str, Any]:
    """`entry` is the question as the spec's text has it."""
    scheme = question.scheme()
    credited, void = set(scheme.full_credit), set(filter(scheme.is_void, question.asked))
    accept, remarks = dict(question.accept), dict(question.remarks)
    parts, steps = dict(entry.get("parts", {})), dict(entry.get("steps", {}))
    settings: dict[str, Any] = {}
    for name, edit in edits.items():
        if edit.full_credit is not None:
            credited = credited | {name} if edit.full_credit else credited - {name}
        if edit.void is not None:
            void = void | {name} if edit.void else void - {name}
        if edit.accepted is not None:
            accept[name] = {sheet: tuple(own) for sheet, own in edit.accepted.items() if own}
        if edit.key is not None and name in steps:
            steps[name] = _in_full(steps[name], "formula") | {"formula": edit.key}
        elif edit.key is not None:
            parts[name] = parts[name] | {"answer": edit.key}
        if edit.solution is not None and isinstance(question, Custom):
            parts[name] = _in_full(parts[name], "prompt") | {"solution": edit.solution}
        elif edit.solution is not None and isinstance(question, Written):
            settings["solution"] = edit.solution
        elif edit.solution is not None:
            remarks[name] = edit.solution
    settings |= {
        "parts": parts,
        "steps": steps,
        "full_credit": [name for name in question.asked if name in credited],
        "void": void == {*question.asked} or [name for name in question.asked if name in void],
        "accept": {name: _as_written(own) for name, own in accept.items() if own},
        "remarks": {name: text for name, text in remarks.items() if text},
    }
    return {key: value or None for key, value in settings.items()}


def _in_full(value: str | dict[str, Any], key: str) -> dict[str, Any]:
    return {key: value} if isinstance(value, str) else value


def _as_written(answers: Mapping[str, Sequence[str]]) -> object:
    by_sheet = {sheet: list(own) for sheet, own in answers.items()}
    return by_sheet[EVERY_SHEET] if list(by_sheet) == [EVERY_SHEET] else by_sheet
