"""Keeping the editor's drafts. No save overwrites one that its tab has not seen."""

import hashlib
from collections.abc import Collection, Iterable
from datetime import timedelta
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from nekan.generator.spec.assets import MAX_FILES
from nekan.model.attachments import Attachment
from nekan.model.codes import secret_code
from nekan.model.errors import InputError
from nekan.web.models import DraftFile, SpecDraft

MAX_DRAFTS = 200
MAX_FILE_BYTES = 100_000_000
"""For all the files of one draft."""

# How long Back still reaches a draft that was only looked at, or has been issued.
_UNLISTED_LIFE = timedelta(days=30)


def listed_drafts(teacher: User) -> QuerySet[SpecDraft]:
    found = SpecDraft.objects.filter(owner=teacher, is_listed=True)
    return found.defer("text").order_by("-saved")


def new_draft(teacher: User, text: str, files: Iterable[Attachment] = (), **more: Any) -> SpecDraft:
    """`more` holds its other columns."""
    if listed_drafts(teacher).count() >= MAX_DRAFTS:
        raise InputError(f"초안은 {MAX_DRAFTS}개까지 둘 수 있습니다.", "쓰지 않는 초안을 지우세요.")
    unlisted = SpecDraft.objects.filter(owner=teacher, is_listed=False)
    unlisted.filter(saved__lt=timezone.now() - _UNLISTED_LIFE).delete()
    unlisted.filter(
        key__in=list(unlisted.order_by("-saved").values_list("key", flat=True)[MAX_DRAFTS:])
    ).delete()
    with transaction.atomic():
        draft = SpecDraft.objects.create(
            key=secret_code(12), owner=teacher, text=text, stamp=secret_code(16),
            **{"seed": secret_code(12)} | more,
        )  # fmt: skip
        DraftFile.objects.bulk_create(_row(draft, file) for file in files)
    return draft


def save_draft(key: str, after: Collection[str], **changes: str) -> SpecDraft:
    """The draft with a new `title`, `text`, `seed` and `stamp`, if its stamp is one of `after`.

    Otherwise another tab has saved meanwhile, and these changes go into a copy.
    """
    with transaction.atomic():
        draft = SpecDraft.objects.select_for_update().filter(key=key).first()
        if not draft:
            raise InputError("지워진 초안입니다.")
        if draft.stamp not in after:
            if (draft.text, draft.seed) == (changes["text"], changes["seed"]):
                return draft
            files = list(DraftFile.objects.filter(draft=draft))
            draft.key = secret_code(12)
            draft.save(force_insert=True)
            for file in files:
                file.pk, file.draft = None, draft
            DraftFile.objects.bulk_create(files)
        draft.is_listed |= (draft.text, draft.seed) != (changes["text"], changes["seed"])
        for column, value in changes.items():
            setattr(draft, column, value)
        draft.save()
    return draft


def add_file(draft: SpecDraft, file: Attachment) -> str:
    """The name under which the draft now has it: `a-2.png` if it has another `a.png`."""
    with transaction.atomic():
        draft = SpecDraft.objects.select_for_update().get(key=draft.key)
        rows = DraftFile.objects.filter(draft=draft).defer("data")
        digests, path = {row.name: row.digest for row in rows}, PurePosixPath(file.name)
        names = chain([file.name], (f"{path.stem}-{n}{path.suffix}" for n in count(2)))
        name = next(one for one in names if digests.get(one) in (None, _digest(file)))
        if name not in digests:
            _make_room(draft, list(rows), len(file.data))
            _row(draft, msgspec.structs.replace(file, name=name)).save()
    return name


def _make_room(draft: SpecDraft, rows: list[DraftFile], size: int) -> None:
    """A file that the text no longer names is kept for undoing, until its room is needed."""
    unused = sorted((row for row in rows if row.name not in draft.text), key=lambda row: -row.pk)
    while len(rows) >= MAX_FILES or size + sum(row.size for row in rows) > MAX_FILE_BYTES:
        if not unused:
            cause = f"한 학습지에는 파일을 {MAX_FILES}개, 모두 {MAX_FILE_BYTES // 10**6} MB까지 올릴 수 있습니다."
            raise InputError(cause, "쓰지 않는 그림이나 자료를 빼세요.")
        rows.remove(oldest := unused.pop())
        oldest.delete()


def file_digests(draft: SpecDraft) -> tuple[tuple[str, str], ...]:
    """Changes whenever `files_of` would."""
    return tuple(DraftFile.objects.filter(draft=draft).order_by("pk").values_list("name", "digest"))


def files_of(key: str) -> list[Attachment]:
    rows = DraftFile.objects.filter(draft=key).values_list("data", flat=True)
    return [msgspec.msgpack.decode(data, type=Attachment) for data in rows]


def _digest(file: Attachment) -> str:
    return hashlib.sha256(file.data).hexdigest()


def _row(draft: SpecDraft, file: Attachment) -> DraftFile:
    data = msgspec.msgpack.encode(file)
    return DraftFile(draft=draft, name=file.name, digest=_digest(file), size=len(data), data=data)
