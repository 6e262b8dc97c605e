"""What an address may ask of practice and the explorer. What cannot be read is left out."""

from typing import Any

from django import forms

from nekan.web.forms.base import Form
from nekan.web.forms.fields import WholeNumber


class _Query(Form):
    def readable(self) -> dict[str, Any]:
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value is not None}


class PracticeQuery(_Query):
    """`only` names the parts that were missed."""

    question = WholeNumber("문제", 0, 9999)
    only = forms.Field(required=False, widget=forms.MultipleHiddenInput)


class ExplorerQuery(_Query):
    level = WholeNumber("임계값", 0, 100)
