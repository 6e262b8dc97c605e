"""A class's handwriting and written answers, part by part, with those that look alike together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import get_args

from nekan.grader.marking import mark_sheet
from nekan.model.classes import Classroom
from nekan.model.manual import Assessment, Group, GroupKind, ManualAnswer, ManualPart
from nekan.model.marks import VERDICT_NAMES, Mark, Result
from nekan.model.numbers import short_text
from nekan.model.records import Writing
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant

_GROUPS = {
    "correct": Group("right", VERDICT_NAMES["correct"]),
    "follow_through": Group("follow_through", VERDICT_NAMES["follow_through"]),
    "wrong": Group("wrong", "그 밖의 오답"),
    "blank": Group("blank", "빈칸"),
}
_UNSURE = Group("unsure", "불확실")
_STRUCK = Group("struck", "줄을 그은 답")
_WRITTEN = Group("written", "읽고 채점할 답")
_KIND_ORDER = {kind: place for place, kind in enumerate(get_args(GroupKind))}


def manual_answers(result: Result) -> list[ManualAnswer]:
    """One student's, whether they still wait or have been seen."""
    answers = []
    likely = _as_read(result)
    for mark, (number, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
        writing, other = result.writings.get(number), result.other_scans.get(number)
        # Beside an OMR sheet, a written answer is only in doubt, and is marked from the paper itself.
        has_answer = mark.typed or mark.verdict == "unreadable" or mark.overridden
        if not (writing or (part.form == "written" and has_answer)):
            continue
        made = _made(mark, writing)
        # A part that is void, or that everyone gets full marks for, has its points already.
        if not made.is_made and mark.points is not None:
            continue
        shown = mark if mark.overridden or part.form == "written" else likely.get(number, mark)
        is_sure = made.is_made or bool(writing and writing.is_sure and not other)
        group = _group(shown, variant, part, writing, is_sure=is_sure)
        answers.append(
            ManualAnswer(result.student, variant, part, shown, group, made, writing, other)
        )
    return answers


def _as_read(result: Result) -> Mapping[str, Mark]:
    """The marks that the machine's readings would give. They only decide what is shown together."""
    if not result.unconfirmed:
        return {}
    answers = {}
    for mark in result.marks:
        if mark.number in result.writings:
            answers[mark.number] = "" if mark.is_guess and mark.overridden else mark.typed
        elif mark.points is not None:
            answers[mark.number] = (mark.overridden and mark.reading) or mark.typed
    return {mark.number: mark for mark in mark_sheet(result.sheet, answers)}


def _made(mark: Mark, writing: Writing | None) -> Assessment:
    reading = mark.typed if writing and not mark.is_guess else None
    if mark.met is not None:
        return Assessment(reading, criteria=tuple(sorted(mark.met)), comment=mark.comment)
    points = short_text(mark.points) if mark.overridden and mark.points is not None else None
    return Assessment(reading, points, comment=mark.comment)


def _group(
    mark: Mark, variant: Variant, part: Part, writing: Writing | None, *, is_sure: bool
) -> Group:
    is_empty = bool(writing and writing.look == "blank")
    if part.form == "written":
        return _GROUPS["blank"] if is_empty and is_sure and not mark.overridden else _WRITTEN
    if not is_sure:
        return _STRUCK if writing and writing.look == "struck" else _UNSURE
    if mark.misconceptions and (known := variant.misconception(mark.misconceptions[0])):
        return Group("mistake", plain(known.title))
    return _GROUPS.get(mark.verdict, _UNSURE)


def by_part(answers: Iterable[ManualAnswer]) -> dict[tuple[str, str], list[ManualAnswer]]:
    """By the question's id and the part's name."""
    found = defaultdict(list)
    for answer in answers:
        found[answer.mark.question, answer.mark.part].append(answer)
    return found


def manual_parts(classroom: Classroom, answers: Iterable[ManualAnswer]) -> list[ManualPart]:
    """In the spec's order, so that what a part follows through from has been confirmed before it."""
    ids = [id for slot in classroom.outline for id in slot.questions]

    def place(part: ManualPart) -> tuple[int, int]:
        first = part.answers[0]
        question = ids.index(part.question) if part.question in ids else len(ids)
        return question, first.variant.parts.index(first.part)

    return sorted((ManualPart(*key, own) for key, own in by_part(answers).items()), key=place)


def grouped(answers: Iterable[ManualAnswer]) -> list[ManualAnswer]:
    """Group by group, commoner mistakes first. In each, the likeliest to be misread come first."""
    answers = list(answers)
    sizes = Counter(answer.group for answer in answers)

    def place(answer: ManualAnswer) -> tuple[object, ...]:
        group, writing = answer.group, answer.writing
        # A doubtful reading that equals the key is seldom a misreading.
        doubt = answer.mark.verdict == "correct", writing.confidence if writing else 0
        is_read = answer.part.form != "written" and not answer.made.is_made
        return _KIND_ORDER[group.kind], -sizes[group], group.title, doubt if is_read else ()

    return sorted(answers, key=place)
