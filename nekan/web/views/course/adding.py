"""Adding students to a course, from its roster page or from one worksheet's settings."""

from django.http import HttpRequest

from nekan.web.forms.rosters import LateStudentsForm
from nekan.web.models import Course
from nekan.web.views.course.warming import start_warming
from nekan.web.views.teaching import tell
from nekan.web.work import enrolling
from nekan.web.work.workers import apart

_SECONDS = 180


def are_added(request: HttpRequest, form: LateStudentsForm, course: Course, key: str = "") -> bool:
    """If not, the form has an error to show, or the roster as it was read."""
    if people := form.people():
        rename = form.cleaned_data["rename"]
        with form.refusals(form.source):
            if form.wants_check(people):
                form.shown = apart(_SECONDS, enrolling.read_for, course, people, rename)
                return False
            tell(request, apart(_SECONDS, enrolling.add_students, course, people, rename, key))
            start_warming(course)
            return True
    return False
