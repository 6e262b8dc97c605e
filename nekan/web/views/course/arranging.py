"""A worksheet's place in its course: its name, the archive, moving it, and who has a sheet in it."""

from django.http import HttpRequest, HttpResponse

from nekan.classroom.verbs.course.rosters import joined
from nekan.web.forms.courses import ALONE, ArchiveForm, TitleForm
from nekan.web.models import Worksheet
from nekan.web.storage.courses import settle_archiving, worksheets_of
from nekan.web.storage.roster import roster_of
from nekan.web.views.running import move_form, refresh_folders, settings_page
from nekan.web.views.teaching import Desk, for_class, tell
from nekan.web.work import enrolling
from nekan.web.work.workers import apart

_SECONDS = 120


@for_class("GET", "POST", back="settings")
def rename(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = TitleForm.of(request, initial={"title": desk.worksheet.title})
    if not form.is_valid():
        return settings_page(request, desk, naming=form)
    Worksheet.objects.filter(key=desk.key).update(title=form.cleaned_data["title"])
    tell(request, ["이름을 바꾸었습니다."])
    return desk.to("settings")


@for_class("POST", back="settings")
def archive(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (form := ArchiveForm.of(request)).is_valid():
        is_archived = form.cleaned_data["archived"] == "yes"
        Worksheet.objects.filter(key=desk.key).update(is_archived=is_archived)
        settle_archiving(desk.course)
        tell(request, ["학습지를 보관했습니다." if is_archived else "보관함에서 꺼냈습니다."])
    return desk.to("settings")


@for_class("GET", "POST", back="settings")
def move(request: HttpRequest, desk: Desk) -> HttpResponse:
    """A page of its own first shows whom the two rosters would take to be the same student."""
    form = move_form(desk, request.POST if request.method == "POST" else None)
    if form.is_valid():
        key = form.cleaned_data["to"]
        target = None if key == ALONE else next(one for one in form.courses if one.key == key)
        with form.refusals("to"):
            if not form.cleaned_data["confirmed"]:
                roster = roster_of(target) if target else []
                moving = enrolling.with_follow_ups(desk.worksheet)
                return desk.page(
                    request,
                    "course/move.html",
                    form=form,
                    target=target,
                    known=[s for s in roster if s.id in desk.classroom.seat_by_id],
                    newcomers=joined(roster, desk.classroom).newcomers,
                    follow_ups=moving[1:],
                    is_last=len(worksheets_of(desk.course)) == len(moving),
                )
            apart(_SECONDS, enrolling.move, desk.worksheet, target)
            desk.worksheet.refresh_from_db()
            settle_archiving(desk.worksheet.course)
            tell(
                request,
                ["학습지를 옮겼습니다. 인쇄한 QR 코드와 접속 코드는 그대로 쓸 수 있습니다."],
            )
            refresh_folders(request, desk.worksheet.course)
            return desk.to("overview")
    return settings_page(request, desk, moving=form)


@for_class("POST", back="settings")
def hand_out(request: HttpRequest, desk: Desk) -> HttpResponse:
    tell(request, apart(_SECONDS, enrolling.hand_out, desk.worksheet))
    refresh_folders(request, desk.course)
    return desk.to("overview")
