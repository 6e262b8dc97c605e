"""Whether a later spec still describes the questions that were issued."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from nekan.generator.spec.loading import Spec
from nekan.model.classes import Slot


def with_issued_ids(later: Spec, outline: Sequence[Slot]) -> Spec:
    """A question with no `id` is named after its content, so mending a typo would rename it.

    It gets the id of the issued question that stood in its place, if that one is gone.
    """
    issued = [id for slot in outline for id in slot.questions]
    if len(issued) != len(later.questions) or set(issued) == later.questions.keys():
        return later
    ids = {
        new: old
        for new, old in zip(later.questions, issued, strict=True)
        if new not in issued and old not in later.questions and _is_named_by_us(later, new, old)
    }

    def named(id: str) -> str:
        return ids.get(id, id)

    parts = tuple(replace(one, question=named(one.question)) for one in later.heading.parts)
    return dataclasses.replace(
        later,
        heading=replace(later.heading, parts=parts),
        outline=tuple(replace(s, questions=tuple(map(named, s.questions))) for s in later.outline),
        questions={
            named(id): one.model_copy(update={"id": named(id)})
            for id, one in later.questions.items()
        },
        places={named(id): place for id, place in later.places.items()},
        pictures={named(id): picture for id, picture in later.pictures.items()},
    )


def _is_named_by_us(spec: Spec, new: str, old: str) -> bool:
    entry = spec.entry(new)
    return "id" not in entry and old.startswith(f"{entry['kind']}-")


def check_same_questions(issued: Spec, later: Spec, fix: str) -> None:
    """Refuse, at its line, the first thing in `later` that would draw other sheets."""
    if difference := _difference(issued, later):
        error = later.error(*difference, fix)
        error.code = "other_questions"
        raise error


def _difference(issued: Spec, later: Spec) -> tuple[str, str] | None:
    """The id of the question at fault, if it is one question's fault, and the cause."""
    for id, question in later.questions.items():
        if id not in issued.questions or issued.questions[id].kind != question.kind:
            return id, "이미 나누어 준 학습지에 없거나 내용이 달라진 문제입니다."
        before, after = issued.questions[id].drawing(), question.drawing()
        if changed := [key for key, value in after.items() if before.get(key) != value]:
            return id, f"이미 나누어 준 문제와 다릅니다 (달라진 항목: {', '.join(changed)})."
    for position, id in enumerate(issued.questions, 1):
        if id not in later.questions:
            return id, f"이미 나누어 준 {position}번째 문제({id})가 빠져 있습니다."
    if (issued.outline, issued.shuffle) != (later.outline, later.shuffle):
        return "", "문제의 순서나 뽑는 방법이 이미 나누어 준 학습지와 다릅니다."
    if _numbering(issued) != _numbering(later):
        return "", "style이나 written_name이 달라져, 문항 번호가 이미 나누어 준 학습지와 다릅니다."
    for file in later.attachments:
        if not file.pixels and file not in issued.attachments:
            return "", f"자료 파일의 내용이 학급을 만들 때와 다릅니다: '{file.name}'"
    return None


def _numbering(spec: Spec) -> str:
    return spec.heading.exam.prefix if spec.heading.exam else ""
