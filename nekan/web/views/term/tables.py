"""A course's term: scores, concepts, mistakes, each student's page, and the rules for totals."""

from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from nekan.model.classes import Student
from nekan.model.term.summaries import Work
from nekan.render.term_pages import Section, section_html, transcripts_html
from nekan.web.forms.term import RulesForm
from nekan.web.storage.terms import last_practice, rules_of, save_rules
from nekan.web.views.course.desk import CourseDesk
from nekan.web.views.teaching import tell
from nekan.web.views.term.current import for_term, term_of


@for_term("GET")
def table(request: HttpRequest, desk: CourseDesk, section: Section) -> HttpResponse:
    term, address = term_of(desk), reverse("term-student", args=[desk.key])
    absences = [reverse("absence", args=[one.key]) for one in desk.worksheets]
    answers = [reverse("student", args=[one.key]) for one in desk.worksheets]

    def link(student: Student) -> str:
        return f"{address}?{urlencode({'id': student.id})}"

    def work_link(work: Work, at: int) -> str:
        page = answers if work.status in ("pending", "open") else absences
        return f"{page[at]}?{urlencode({'id': work.student.id})}"

    return desk.page(
        request,
        "term/table.html",
        term=term,
        section=section,
        content=section_html(term, section, link, work_link),
        unweighted=rules_of(desk.course, desk.worksheets).unweighted,
    )


@for_term("GET")
def student(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    term, id = term_of(desk), request.GET.get("id", "")
    everyone = term.transcripts
    at = next((at for at, one in enumerate(everyone) if one.student.id == id), None)
    if at is None:
        raise Http404
    return desk.page(
        request,
        "term/student.html",
        transcript=everyone[at],
        before=everyone[at - 1] if at else None,
        after=everyone[at + 1] if at + 1 < len(everyone) else None,
        content=transcripts_html(term, [everyone[at]]),
        practised=last_practice(desk.course, id),
    )


@for_term("GET", "POST")
def rules(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    stored = rules_of(desk.course, desk.worksheets).rules
    form = RulesForm.of(request, worksheets=desk.worksheets, stored=stored)
    if form.is_valid():
        save_rules(desk.course, desk.worksheets, form.rules())
        tell(request, ["총점 내는 법을 저장했습니다."])
        return desk.to("term")
    return desk.page(request, "term/rules.html", form.status, form=form)
