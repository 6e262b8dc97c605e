"""An issued worksheet's spec and files, as the start of a new one."""

import base64

from nekan.classroom.verbs.course.copying import spec_for_another_sitting
from nekan.generator.editing.edits import Remove, edited
from nekan.generator.spec.assets import uploaded
from nekan.generator.spec.yaml_reader import read_document
from nekan.model.attachments import Attachment
from nekan.model.classes import Classroom
from nekan.model.notices import Notice

_NO_TEMPLATES = Notice("start_without_templates", "직접 만든 서식 파일은 가져오지 않았습니다.")


def start_from(classroom: Classroom) -> tuple[str, list[Attachment], list[Notice]]:
    """With its corrected wording, keys and points."""
    text, notices = spec_for_another_sitting(classroom)
    if classroom.heading.templates:
        text = edited(text, [Remove(("templates",))])
        notices.append(_NO_TEMPLATES)
    files, logo = list(classroom.attachments), read_document(text, "").data.get("logo")
    # A class of format 1 has its logo only in its heading.
    if logo and classroom.heading.logo and logo not in {file.name for file in files}:
        files.append(uploaded(logo, base64.b64decode(classroom.heading.logo.partition(",")[2])))
    return text, files, notices
