"""Who a class is for: the students of a new class, and those added later."""

from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.core import signing

from nekan.model.sections import Sharing
from nekan.model.sizes import MAX_STUDENTS
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Choice, Files, Text, Tick, WholeNumber
from nekan.web.given_roster import People, ReadRoster

_SALT = "roster"
_EACH_THEIR_OWN = Sharing()
_SHARINGS = {
    _EACH_THEIR_OWN: "학생마다 다르게",
    Sharing(1): "모두 같게",
    Sharing(2): "A형, B형",
    **{Sharing(count): f"{count}가지 형" for count in (3, 4, 6, 10)},
    Sharing(1, by_section=True): "반마다 다른 형 (같은 반은 같게)",
    Sharing(2, by_section=True): "반마다 따로 2가지 형",
}


class RosterForm(Form):
    """The page's button sends `_check`, and the roster comes back as it was read, to be confirmed.

    From then on the page carries the students, signed, in `_read`, and never the file, whose other
    columns are nobody's business here. `_again` goes back to the fields.
    """

    roster = Files(
        "명단 파일",
        ".csv,.tsv,.txt,.xlsx,.xls,.ods",
        help_text="학번과 이름이 든 엑셀이나 CSV 파일. LMS의 수강생 목록도 됩니다.",
    )
    # Blank lines at the start are kept, so that an error's line number is the one on the screen.
    names = Text(
        "또는 붙여 넣기",
        strip=False,
        widget=forms.Textarea({"rows": 4, "placeholder": "20301 강하늘\n20302 고은솔"}),
    )

    @cached_property
    def shown(self) -> ReadRoster | None:
        if "_again" in self.data or not (signed := self.data.get("_read")):
            return None
        try:
            return msgspec.convert(signing.loads(signed, salt=_SALT), ReadRoster)
        except signing.BadSignature:
            return None

    @property
    def signed(self) -> str:
        return signing.dumps(msgspec.to_builtins(self.shown), salt=_SALT, compress=True)

    def wants_check(self, people: People) -> bool:
        return "_check" in self.data and not (people.read or people.unnamed)

    def clean_names(self) -> str:
        return str(self.cleaned_data["names"]).rstrip()

    def _filled(self) -> list[str]:
        return [name for name in ("roster", "names", "count") if self.cleaned_data.get(name)]

    @property
    def source(self) -> str | None:
        """The field that the students came from, which is where an error about them belongs."""
        return None if self.shown else self._filled()[0]

    def people(self) -> People | None:
        """The students, unless the form has errors. A preview does not need them."""
        if not self.is_valid() or "_again" in self.data:
            return None
        if self.shown:
            return People(read=self.shown.students)
        filled, data = self._filled(), self.cleaned_data
        if not filled:
            self.add_error("names", "학생 명단이 없습니다. 파일을 고르거나 명단을 붙여 넣으세요.")
        elif len(filled) > 1:
            self.add_error(filled[-1], "명단을 두 가지 방법으로 주었습니다. 하나만 남기세요.")
        else:
            return People(next(iter(data["roster"]), None), data["names"], data.get("count") or 0)
        return None


def _value_of(sharing: Sharing) -> str:
    return f"{sharing.forms or ''}{'-each' if sharing.by_section else ''}"


def _words_for(sharing: Sharing) -> str:
    forms = f"{sharing.forms}가지 형"
    return _SHARINGS.get(sharing) or (f"반마다 따로 {forms}" if sharing.by_section else forms)


class FormsForm(Form):
    def __init__(self, *arguments: Any, usual: Sharing = _EACH_THEIR_OWN, **options: Any) -> None:
        """The `usual` way is chosen at first, and is offered even if the list does not have it."""
        super().__init__(*arguments, **options)
        self._sharings = {_value_of(one): one for one in (*_SHARINGS, usual)}
        choices = [(value, _words_for(one)) for value, one in self._sharings.items()]
        self.fields["forms"] = Choice(
            "학습지 종류", choices, initial=_value_of(usual), widget=forms.Select
        )

    def sharing(self) -> Sharing:
        return self._sharings[self.cleaned_data["forms"]]


class StudentsForm(FormsForm, RosterForm):
    title = Text("수업 이름", max_length=100)
    count = WholeNumber("또는 명단 없이 만들 부수", 0, MAX_STUDENTS, ["부", "명", "장", "개"])

    def clean_title(self) -> str:
        return " ".join(self.cleaned_data["title"].split())


class LateStudentsForm(RosterForm):
    rename = Tick("이름을 명단대로 고치기")
