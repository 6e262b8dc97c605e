"""What the editor's views share: finding the teacher's draft, and telling its versions apart."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404

from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.web.models import SpecDraft
from nekan.web.storage.spec_drafts import file_digests
from nekan.web.storage.stores import store_of
from nekan.web.views.teaching import for_teacher
from nekan.web.work.editing import Version

_View = Callable[..., HttpResponseBase]


def for_draft(*methods: str) -> Callable[[_View], _View]:
    """The view is given one of the teacher's own drafts."""

    def decorate(view: _View) -> _View:
        @for_teacher(*methods)
        @wraps(view)
        def owned(request: HttpRequest, teacher: User, key: str) -> HttpResponseBase:
            return view(request, get_object_or_404(SpecDraft, owner=teacher, key=key))

        return owned

    return decorate


def basis_of(classroom: Classroom) -> str:
    """Changes whenever the class's spec or numbers do."""
    return content_code([classroom.id, classroom.spec, classroom.marking_spec], 16)


def version_of(draft: SpecDraft, text: str, seed: str) -> Version:
    state: list[object] = [file_digests(draft)]
    if draft.corrects:
        store = store_of(draft.corrects.key)
        state += [basis_of(store.load()), len(store.records())]
    corrects = draft.corrects.key if draft.corrects else ""
    return Version(draft.key, text, seed, corrects, content_code(state, 16))
