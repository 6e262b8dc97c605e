"""An issued worksheet's spec and files, as the start of a new one."""

import base64

from nekan.classroom.roster.issuing import current_spec, first_spec
from nekan.generator.editing.edits import Edit, Remove, edited
from nekan.generator.spec.assets import uploaded
from nekan.model.attachments import Attachment
from nekan.model.classes import Classroom
from nekan.model.notices import Notice

# What a teacher decides after the event about one sitting, and not about the question.
_FOR_ONE_SITTING = ("void", "full_credit", "accept")
_COUNTS_AGAIN = Notice(
    "start_counts_again",
    "앞의 학습지를 낸 뒤에 정한 채점 제외, 전원 정답, 복수 정답은 가져오지 않았습니다.",
)
_NO_TEMPLATES = Notice("start_without_templates", "직접 만든 서식 파일은 가져오지 않았습니다.")


def start_from(classroom: Classroom) -> tuple[str, list[Attachment], list[Notice]]:
    """With its corrected wording, keys and points."""
    first, spec = first_spec(classroom).questions, current_spec(classroom)
    edits: list[Edit] = [
        Remove((*spec.places[id], key))
        for id, question in spec.questions.items()
        for key in _FOR_ONE_SITTING
        if getattr(question, key) != getattr(first[id], key)
    ]
    notices = [_COUNTS_AGAIN] if edits else []
    if classroom.heading.templates:
        edits.append(Remove(("templates",)))
        notices.append(_NO_TEMPLATES)
    files, logo = list(classroom.attachments), spec.document.data.get("logo")
    # A class of format 1 has its logo only in its heading.
    if logo and classroom.heading.logo and logo not in {file.name for file in files}:
        files.append(uploaded(logo, base64.b64decode(classroom.heading.logo.partition(",")[2])))
    return edited(spec.text, edits), files, notices
