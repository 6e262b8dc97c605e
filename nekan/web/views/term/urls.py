"""The URLs under `teacher/course/KEY/term/`."""

from django.urls import path

from nekan.web.views.term import files, tables

urlpatterns = [
    path("", tables.table, {"section": "scores"}, name="term"),
    path("concepts/", tables.table, {"section": "concepts"}, name="term-concepts"),
    path("mistakes/", tables.table, {"section": "mistakes"}, name="term-mistakes"),
    path("student/", tables.student, name="term-student"),
    path("rules/", tables.rules, name="term-rules"),
    path("files/", files.listing, name="term-files"),
    path("files/<name>", files.download, name="term-download"),
    path("gradebook/", files.filled_gradebook, name="term-gradebook"),
    path("review/", files.review, name="term-review"),
]
