"""A course's worksheets at a glance."""

from django.http import HttpRequest, HttpResponse

from nekan.web.views.course.desk import CourseDesk, for_course


@for_course("GET", markers=True)
def overview(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    return desk.page(request, "course/overview.html")
