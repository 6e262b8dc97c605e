"""The editor's page, and the JSON requests that its script makes."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import json_script
from msgspec import Meta, Struct

from nekan.classroom.verbs.redraw import obstacle
from nekan.generator.editing.edits import Edit
from nekan.generator.editing.form import spec_form
from nekan.generator.spec.assets import MAX_UPLOAD_BYTES, uploaded
from nekan.generator.spec.yaml_reader import MAX_CHARACTERS
from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.models import SpecDraft
from nekan.web.storage.spec_drafts import add_file, save_draft
from nekan.web.storage.stores import store_of
from nekan.web.views.editor.drafts import basis_of, for_draft, version_of
from nekan.web.work import editing
from nekan.web.work.workers import for_editor, warm_editor

SECONDS = 30
_UNTITLED = "학습지"

_Code = Annotated[str, Meta(pattern=r"^[A-Za-z0-9]{1,32}$")]


class _Text(Struct):
    text: str
    seed: Annotated[str, Meta(max_length=1000)]

    def __post_init__(self) -> None:
        if len(self.text) > MAX_CHARACTERS:
            raise InputError("명세가 너무 깁니다.", f"{MAX_CHARACTERS:,}자 안으로 줄이세요.")
        # PostgreSQL cannot store this character.
        self.text, self.seed = self.text.replace("\0", ""), self.seed.replace("\0", "")


class _Save(_Text):
    """`text` with `edits` is to be saved as `stamp`, over a version whose stamp is in `after`."""

    edits: list[Edit]
    stamp: _Code
    after: list[_Code]


class _Look(_Text):
    pages: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=20)]
    exact: bool


def _answering(view: Callable[[HttpRequest, SpecDraft], object]) -> Callable[..., HttpResponse]:
    """The view's result, or its refusal, as JSON."""

    @wraps(view)
    def answer(request: HttpRequest, draft: SpecDraft) -> HttpResponse:
        try:
            reply, status = view(request, draft), 200
        except InputError as error:
            reply, status = {"error": advised(error, ADVICE), "code": error.code}, 400
        except msgspec.DecodeError:
            reply, status = {"error": "보낸 내용을 읽지 못했습니다. 새로 고침하세요."}, 400
        return HttpResponse(msgspec.json.encode(reply), "application/json", status)

    return answer


def _saved(draft: SpecDraft, data: Any) -> dict[str, Any]:
    address = reverse("editor", args=[draft.key])
    return {
        "address": address,
        "text": draft.text,
        "data": data,
        "seed": draft.seed,
        "stamp": draft.stamp,
    }


@for_draft("GET")
def page(request: HttpRequest, draft: SpecDraft) -> HttpResponse:
    warm_editor()
    opening = {
        "draft": _saved(draft, editing.data_of(draft.text)),
        "spec": msgspec.to_builtins(spec_form()),
        "csrf": get_token(request),
        "login": reverse("login"),
        "most_bytes": MAX_UPLOAD_BYTES,
    }
    context = {
        "draft": draft,
        "opening": json_script(opening, "opening"),
        "is_answered": False,
        "is_outdated": False,
    }
    if draft.corrects:
        store = store_of(draft.corrects.key)
        context["is_answered"] = bool(obstacle(store.load(), store.records()))
        context["is_outdated"] = basis_of(store.load()) != draft.basis
    return render(request, "editor/editor.html", context)


@for_draft("GET")
@_answering
def state(request: HttpRequest, draft: SpecDraft) -> object:
    return _saved(draft, editing.data_of(draft.text)) | {"csrf": get_token(request)}


@for_draft("POST")
@_answering
def save(request: HttpRequest, draft: SpecDraft) -> object:
    sent = msgspec.json.decode(request.body, type=_Save)
    text, data = for_editor(SECONDS, editing.written, sent.text, sent.edits)
    title = data.get("title", _UNTITLED) if isinstance(data, dict) else draft.title
    title = " ".join(str(title).replace("\0", "").split())[:200]
    saved = save_draft(
        draft.key, sent.after, title=title, text=text, seed=sent.seed, stamp=sent.stamp
    )
    return _saved(saved, data)


@for_draft("POST")
@_answering
def preview(request: HttpRequest, draft: SpecDraft) -> object:
    sent = msgspec.json.decode(request.body, type=_Look)
    return _looked(editing.look, version_of(draft, sent.text, sent.seed), sent.pages, sent.exact)


@for_draft("POST")
@_answering
def check(request: HttpRequest, draft: SpecDraft) -> object:
    sent = msgspec.json.decode(request.body, type=_Text)
    return _looked(editing.check, version_of(draft, sent.text, sent.seed))


def _looked(work: Callable[..., editing.Looked], *arguments: Any) -> editing.Looked:
    """A spec that passes the worker's limits is at fault, and is not tried again until it changes."""
    try:
        return for_editor(SECONDS, work, *arguments)
    except InputError as error:
        if error.code == "busy":
            raise
        return editing.Looked(editing.faults_of(error))


@for_draft("POST")
@_answering
def upload(request: HttpRequest, draft: SpecDraft) -> object:
    if not (sent := request.FILES.getlist("file")):
        raise InputError("파일을 고르세요.")
    file = for_editor(SECONDS, uploaded, sent[0].name or "", sent[0].read(MAX_UPLOAD_BYTES + 1))
    return {"name": add_file(draft, file)}
