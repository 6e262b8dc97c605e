"""A new worksheet from an earlier one: the same questions and look, on fresh numbers."""

from collections.abc import Sequence

from msgspec.structs import replace

from nekan.classroom.roster.issuing import current_spec, first_spec
from nekan.classroom.verbs.generate import new_class
from nekan.classroom.verbs.regrade import with_settings
from nekan.model.classes import Classroom, Student
from nekan.model.notices import Notice
from nekan.model.sections import Sharing

# What a teacher decides after the event about one sitting, and not about the question.
_FOR_ONE_SITTING = ("void", "full_credit", "accept")


def copy_class(
    source: Classroom, roster: Sequence[Student], sharing: Sharing
) -> tuple[Classroom, list[Notice]]:
    """It is marked as the source is now, but a question that was struck out there counts again."""
    issued, spec = first_spec(source).questions, current_spec(source)
    undone = {
        id: changed
        for id, question in spec.questions.items()
        if (
            changed := {
                key: issued[id].model_dump(mode="json", include={key})[key] or None
                for key in _FOR_ONE_SITTING
                if getattr(question, key) != getattr(issued[id], key)
            }
        )
    }
    notices = []
    if undone:
        spec = current_spec(replace(source, marking_spec=with_settings(spec, undone)))
        text = "앞의 학습지에서 채점에서 빼거나 정답을 더 인정한 문제도 여기서는 여느 문제처럼 채점합니다."
        notices.append(Notice("copy_counts_again", text, questions=list(undone)))
    made = new_class(spec, roster, *sharing)
    return replace(made, heading=source.heading, attachments=source.attachments), notices
