"""A teacher's courses, and one course's worksheets at a glance."""

from collections import defaultdict

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from nekan.web.storage.courses import courses_of, owns
from nekan.web.storage.stores import served_worksheets
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.teaching import for_teacher


@for_teacher("GET")
def listing(request: HttpRequest, teacher: User) -> HttpResponse:
    courses, worksheets = list(courses_of(teacher)), defaultdict(list)
    current = served_worksheets().filter(course__in=courses, is_archived=False)
    for one in current.select_related("course").reverse():
        worksheets[one.course.key].append(one)
    own = {course.key for course in courses if owns(teacher, course)}
    context = {"courses": courses, "worksheets": worksheets, "own": own}
    return render(request, "classes.html", context)


@for_course("GET", markers=True)
def overview(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    return desk.page(request, "course/overview.html")
