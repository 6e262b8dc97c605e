"""The teacher's drafts, and starting one: empty, from a bundled or earlier worksheet, or to correct one."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from nekan.model.errors import InputError
from nekan.web import catalogue
from nekan.web.forms.drafts import StartForm
from nekan.web.models import Course, SpecDraft, Worksheet
from nekan.web.storage.spec_drafts import listed_drafts, new_draft
from nekan.web.storage.stores import store_of
from nekan.web.views.editor.drafts import basis_of, for_draft
from nekan.web.views.editor.editing import SECONDS
from nekan.web.views.teaching import for_teacher, tell
from nekan.web.work import editing
from nekan.web.work.workers import for_editor, warm_editor

_EMPTY_TITLE = "새 학습지"


@for_teacher("GET", "POST")
def start(request: HttpRequest, teacher: User) -> HttpResponse:
    warm_editor()
    form = StartForm.of(request, teacher=teacher, initial=request.GET.dict())
    if form.is_valid():
        with form.refusals():
            return redirect("editor", _started(request, teacher, form).key)
    drafts = listed_drafts(teacher).select_related("corrects")
    context = {"form": form, "drafts": drafts, "bundled": catalogue.bundled().values()}
    return render(request, "editor/start.html", context, status=form.status)


def _started(request: HttpRequest, teacher: User, form: StartForm) -> SpecDraft:
    data = form.cleaned_data
    if data["correct"]:
        return _correction(teacher, data["correct"])
    if earlier := data["earlier"]:
        text, files, notices = for_editor(SECONDS, editing.earlier_spec, earlier.key)
        tell(request, [], notices)
        course = data["course"] or earlier.course
        return new_draft(teacher, text, files, title=earlier.title, course=course)
    if data["bundled"]:
        return from_bundled(teacher, data["bundled"], data["course"])
    text = f"title: {_EMPTY_TITLE}\nquestions: []\n"
    return new_draft(teacher, text, title=_EMPTY_TITLE, course=data["course"])


def from_bundled(teacher: User, name: str, course: Course | None) -> SpecDraft:
    topic = catalogue.bundled()[name]
    return new_draft(teacher, topic.text, title=topic.title, course=course)


def _correction(teacher: User, worksheet: Worksheet) -> SpecDraft:
    """The one that is under way, unless the worksheet has been changed since that began."""
    classroom = store_of(worksheet.key).load()
    if worksheet.is_practice or not classroom.seats:
        raise InputError("이 학습지는 편집기로 고칠 수 없습니다.")
    where = {"corrects": worksheet, "basis": basis_of(classroom)}
    text = classroom.marking_spec or classroom.spec
    return listed_drafts(teacher).filter(**where).first() or new_draft(
        teacher, text, classroom.attachments, title=worksheet.title, seed=classroom.seed, **where
    )


@for_draft("POST")
def delete(request: HttpRequest, draft: SpecDraft) -> HttpResponse:
    messages.success(request, f"초안을 지웠습니다: {draft.title}")
    draft.delete()
    return redirect("editor-start")
