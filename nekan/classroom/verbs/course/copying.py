"""A new worksheet from an earlier one: the same questions and look, on fresh numbers."""

from collections.abc import Sequence

from msgspec.structs import replace

from nekan.classroom.roster.issuing import current_spec, first_spec
from nekan.classroom.verbs.generate import new_class
from nekan.generator.editing.edits import Edit, Remove, Set, edited
from nekan.generator.questions import RULING_KEYS
from nekan.model.classes import Classroom, Student
from nekan.model.notices import Notice
from nekan.model.sections import Sharing

_COUNTS_AGAIN = Notice(
    "copy_counts_again",
    "앞의 학습지에서 채점에서 빼거나 정답을 더 인정한 문제도 여기서는 여느 문제처럼 채점합니다.",
)


def spec_for_another_sitting(source: Classroom) -> tuple[str, list[Notice]]:
    """The class's current spec, without what was ruled about its questions after they were issued."""
    first, spec = first_spec(source), current_spec(source)
    edits: list[Edit] = [
        Set((*spec.places[id], key), first.entry(id)[key])
        if key in first.entry(id)
        else Remove((*spec.places[id], key))
        for id, question in spec.questions.items()
        for key in RULING_KEYS
        if getattr(question, key) != getattr(first.questions[id], key)
    ]
    return edited(spec.text, edits), [_COUNTS_AGAIN] if edits else []


def copy_class(
    source: Classroom, roster: Sequence[Student], sharing: Sharing
) -> tuple[Classroom, list[Notice]]:
    """It is marked as the source is now, but a question that was struck out there counts again."""
    text, notices = spec_for_another_sitting(source)
    spec = current_spec(replace(source, marking_spec=text))
    made = new_class(spec, roster, *sharing)
    return replace(made, heading=source.heading, attachments=source.attachments), notices
