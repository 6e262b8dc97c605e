"""The form that all others extend.

A view builds one with `SomeForm.of(request)`, acts if it is valid, and otherwise draws the same
page again with `status=form.status`. The template calls `form_top(form)` once and `field(form.name)`
for each field, both from `controls.html`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from django import forms
from django.forms.renderers import Jinja2
from django.http import HttpRequest

from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE


class Form(forms.Form):
    """A field's id is its name. Where a page repeats a form, pass `auto_id="card-7-%s"`."""

    default_renderer = Jinja2()

    def __init__(self, *arguments: Any, auto_id: str = "%s", **options: Any) -> None:
        super().__init__(*arguments, auto_id=auto_id, **options)  # type: ignore[misc]

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        """Filled in with what was sent, or blank if the page was only opened."""
        if request.method == "POST":
            return cls(request.POST, request.FILES, **options)
        return cls(**options)

    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    @contextmanager
    def refusals(self, field: str | None = None) -> Iterator[None]:
        """An `InputError` raised inside becomes an error of this field, or of the whole form."""
        try:
            yield
        except InputError as error:
            self.add_error(field, advised(error, ADVICE))
