"""The URLs under `teacher/course/KEY/`."""

from django.urls import path

from nekan.web.views.course import overview

urlpatterns = [
    path("", overview.overview, name="course"),
]
