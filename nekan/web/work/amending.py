"""Changing a class that was issued. Each function here is called in a helper process."""

from collections.abc import Mapping, Sequence
from typing import Any

from nekan.classroom.verbs import redraw as redrawing
from nekan.classroom.verbs.amend_keys import PartEdit, PartKeys, amend_keys, keys_of
from nekan.classroom.verbs.regrade import Revision, revise, revise_questions
from nekan.generator.spec.assets import MAX_FILES, uploaded
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.model.attachments import Attachment
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.web.storage.stores import store_of

_SPEC = "명세"


def _later(key: str, text: str, files: Sequence[Attachment]) -> Spec:
    return parse_spec(text, _SPEC, files=files, later_for=store_of(key).load())


def attachments(uploads: Sequence[tuple[str, bytes]]) -> list[Attachment]:
    if len(uploads) > MAX_FILES:
        raise InputError(f"파일은 한 번에 {MAX_FILES}개까지 올릴 수 있습니다.")
    return [uploaded(*upload) for upload in uploads]


def correct(key: str, text: str, files: Sequence[Attachment] = (), reason: str = "") -> Revision:
    return revise(store_of(key), _later(key, text, files), reason, heading=True)


def redraw(
    key: str, text: str, files: Sequence[Attachment] = (), seed: str | None = None
) -> list[Notice]:
    return redrawing.redraw(store_of(key), _later(key, text, files), seed)


def regrade_questions(key: str, edits: Mapping[str, Mapping[str, Any]], reason: str) -> Revision:
    return revise_questions(store_of(key), edits, reason)


def question_keys(key: str, id: str) -> list[PartKeys]:
    return keys_of(store_of(key).load(), id)


def amend_question(key: str, id: str, edits: Mapping[str, PartEdit], reason: str) -> Revision:
    return amend_keys(store_of(key), id, edits, reason)
