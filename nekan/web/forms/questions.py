"""The questions of a new worksheet: one of the teacher's drafts, or a bundled spec."""

from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone

from nekan.web import catalogue
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Choice, Described
from nekan.web.models import SpecDraft
from nekan.web.storage.spec_drafts import listed_drafts
from nekan.web.work.composing import Questions


class QuestionsForm(Form):
    """`spec` is a draft's key or a bundled name. The editor sends its draft here as `?draft=KEY`."""

    def __init__(self, *arguments: Any, teacher: User, wanted: str, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # One that was never changed, or has been issued, is not listed but may be asked for.
        named = SpecDraft.objects.filter(owner=teacher, key=wanted.replace("\0", ""))
        drafts = [*named.filter(corrects=None), *listed_drafts(teacher).filter(corrects=None)]
        self._drafts = {draft.key: draft for draft in drafts}
        choices = [(key, _described(draft)) for key, draft in self._drafts.items()]
        choices += [
            (name, Described(one.title, one.summary)) for name, one in catalogue.bundled().items()
        ]
        first = wanted if wanted in self._drafts else catalogue.FIRST
        self.fields["spec"] = Choice("낼 학습지", choices, required=True, initial=first)

    @classmethod
    def sent_by(cls, request: HttpRequest, teacher: User) -> "QuestionsForm":
        wanted = request.POST.get("spec") or request.GET.get("draft", "")
        return cls.of(request, teacher=teacher, wanted=wanted)

    @property
    def draft(self) -> SpecDraft | None:
        return self._drafts.get(self["spec"].value())

    def questions(self) -> Questions:
        if draft := self.draft:
            return Questions(draft.text, draft.key, draft.seed)
        return Questions(catalogue.bundled()[self.cleaned_data["spec"]].text)


def _described(draft: SpecDraft) -> Described:
    saved = timezone.localtime(draft.saved)
    return Described(draft.title, f"내 초안 · {saved.month}월 {saved.day}일 {saved:%H:%M}에 고침")
