"""The URLs under `teacher/editor/`."""

from django.urls import path

from nekan.web.views.editor import editing, finishing, starting

urlpatterns = [
    path("", starting.start, name="editor-start"),
    path("<slug:key>/", editing.page, name="editor"),
    path("<slug:key>/state/", editing.state, name="editor-state"),
    path("<slug:key>/save/", editing.save, name="editor-save"),
    path("<slug:key>/preview/", editing.preview, name="editor-preview"),
    path("<slug:key>/check/", editing.check, name="editor-check"),
    path("<slug:key>/upload/", editing.upload, name="editor-upload"),
    path("<slug:key>/finish/", finishing.finish, name="editor-finish"),
    path("<slug:key>/delete/", starting.delete, name="editor-delete"),
]
