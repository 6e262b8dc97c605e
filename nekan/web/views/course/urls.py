"""The URLs under `teacher/course/KEY/`."""

from django.urls import path

from nekan.web.views import creating
from nekan.web.views.course import overview, roster, settings

urlpatterns = [
    path("", overview.overview, name="course"),
    path("new/", creating.new_worksheet, name="new-worksheet"),
    path("copy/", creating.copy_worksheet, name="copy-worksheet"),
    path("roster/", roster.roster, name="roster"),
    path("roster/student/", roster.student, name="roster-student"),
    path("roster/renew/", roster.renew, name="renew"),
    path("roster/left/", roster.mark_left, name="mark-left"),
    path("roster/remove/", roster.remove, name="remove-student"),
    path("cards/", roster.cards, name="course-cards"),
    path("links.csv", roster.links, name="course-links"),
    path("settings/", settings.settings, name="course-settings"),
    path("archive/", settings.archive, name="archive-course"),
    path("markers/", settings.let_in, name="let-in"),
    path("markers/remove/", settings.take_out, name="take-out"),
    path("markers/resign/", settings.resign, name="resign"),
    path("markers/invite/", settings.invite, name="invite-marker"),
    path("delete/", settings.delete, name="delete-course"),
]
