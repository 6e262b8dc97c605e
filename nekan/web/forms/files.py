"""The forms that send files in, ask for files, or take an import back."""

from django import forms
from django.core.exceptions import ValidationError

from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Files, Points, Text, Tick, Upload, WholeNumber

_TABLES = ".csv,.tsv,.txt,.xlsx,.xls,.ods"
_SCANS = (".pdf", ".tif", ".tiff", ".png", ".jpg", ".jpeg", ".heic")
_GRADEBOOK_FIELDS = {
    "gradebook_which_column": "column",
    "gradebook_no_maximum": "points",
    "gradebook_wrong_maximum": "points",
    "gradebook_two_maximums": "points",
}


class ResponsesForm(Form):
    files = Files("답안 파일", _TABLES, multiple=True, required=True)  # type: ignore[assignment]

    def clean_files(self) -> list[Upload]:
        uploads: list[Upload] = self.cleaned_data["files"]
        if scans := [name for name, _ in uploads if name.lower().endswith(_SCANS)]:
            raise ValidationError(
                f"{', '.join(scans)}: 표가 아닙니다. 스캔이나 사진은 ‘스캔 파일’ 칸에 올리세요."
            )
        return uploads


class ScansForm(Form):
    files = Files("스캔 파일", ".pdf,.tif,.tiff,image/*", multiple=True, required=True)  # type: ignore[assignment]


class GradebookForm(Form):
    files = Files("성적부 파일", _TABLES, required=True)  # type: ignore[assignment]
    column = Text("열 이름", widget=forms.TextInput({"placeholder": "비워 두면 파일에서 찾습니다"}))
    points = Points(
        "만점", most=100_000, help_text="Moodle 성적부처럼 파일에 만점이 없을 때 적습니다."
    )
    overwrite = Tick("이미 있는 성적도 바꾸기")

    def refuse(self, error: InputError) -> None:
        """Show it at the field that mends it. If the file has several columns, offer them."""
        if error.code == "gradebook_which_column":
            choices = [("", "고르세요"), *((name, name) for name in error.values["columns"])]
            self.fields["column"].widget = forms.Select(choices=choices)
        self.add_error(_GRADEBOOK_FIELDS.get(error.code, "files"), advised(error, ADVICE))


class PrintForm(Form):
    links = Tick("QR 코드와 접속 코드 넣기")
    cards = Tick("OMR 답안지도 만들기")


class UndoForm(Form):
    number = WholeNumber("번호", 1, 10**8, required=True)
    restore = Tick("되살리기")
