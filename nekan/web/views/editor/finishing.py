"""From a finished draft to a new worksheet of a course, or to a correction of an issued one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.forms.drafts import CorrectionForm
from nekan.web.models import SpecDraft
from nekan.web.storage.courses import own_courses, own_worksheets
from nekan.web.storage.spec_drafts import files_of
from nekan.web.views.editor.drafts import basis_of, for_draft, version_of
from nekan.web.views.editor.editing import SECONDS
from nekan.web.views.running import refresh_folders
from nekan.web.views.teaching import Desk, tell
from nekan.web.work import amending, editing
from nekan.web.work.workers import apart, for_editor

_CHANGE_SECONDS = 120


@for_draft("GET", "POST")
def finish(request: HttpRequest, draft: SpecDraft) -> HttpResponse:
    if draft.corrects:
        worksheet = get_object_or_404(own_worksheets(draft.owner), key=draft.corrects.key)
        return _correct(request, draft, Desk(draft.owner, worksheet))
    courses = own_courses(draft.owner).filter(is_archived=False)
    query = {"draft": draft.key}
    if draft.course and draft.course in courses:
        return redirect(reverse("new-worksheet", args=[draft.course.key], query=query))
    if not courses:
        return redirect(reverse("new", query=query))
    return render(request, "editor/courses.html", {"draft": draft, "courses": courses})


def _correct(request: HttpRequest, draft: SpecDraft, desk: Desk) -> HttpResponse:
    """Says what will happen, and does it once the teacher has agreed to just that."""
    try:
        redraws = for_editor(
            SECONDS, editing.would_redraw, version_of(draft, draft.text, draft.seed)
        )
    except InputError as error:
        messages.error(request, advised(error, ADVICE))
        return redirect("editor", draft.key)
    basis = basis_of(desk.classroom)
    agreed = f"{draft.stamp} {basis} {redraws}"
    form = CorrectionForm.of(request)
    if form.is_valid() and form.cleaned_data["agreed"] != agreed:
        form.add_error(
            None, "그사이에 초안이나 학습지가 바뀌었습니다. 아래 내용을 다시 확인하세요."
        )
    if form.is_valid():
        with form.refusals():
            return _apply(request, draft, desk, form.cleaned_data["reason"], redraws)
    context = {"draft": draft, "form": form, "redraws": redraws, "agreed": agreed}
    return desk.page(
        request, "editor/correct.html", form.status, is_outdated=basis != draft.basis, **context
    )


def _apply(
    request: HttpRequest, draft: SpecDraft, desk: Desk, reason: str, redraws: bool
) -> HttpResponse:
    arguments = desk.key, draft.text, files_of(draft.key)
    if redraws:
        tell(request, apart(_CHANGE_SECONDS, amending.redraw, *arguments, draft.seed))
    else:
        revision = apart(_CHANGE_SECONDS, amending.correct, *arguments, reason)
        rescored = [revision.summary] if revision.changes else []
        tell(request, ["고친 내용을 학습지에 반영했습니다.", *rescored], revision.warnings)
    refresh_folders(request, desk.course, desk.key)
    SpecDraft.objects.filter(key=draft.key, stamp=draft.stamp).update(is_listed=False)
    SpecDraft.objects.filter(key=draft.key).update(basis=basis_of(desk.store.load()))
    return desk.to("overview")
