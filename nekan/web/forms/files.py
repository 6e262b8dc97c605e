"""The forms that send files in, ask for files, or take an import back."""

from django import forms
from django.core.exceptions import ValidationError

from nekan.web.forms.base import Form
from nekan.web.forms.fields import Files, Points, Text, Tick, Upload, WholeNumber

_TABLES = ".csv,.tsv,.txt,.xlsx,.xls,.ods"
_SCANS = (".pdf", ".tif", ".tiff", ".png", ".jpg", ".jpeg", ".heic")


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
    column = Text("열 이름", widget=forms.TextInput({"placeholder": "열이 여럿일 때만"}))
    points = Points(
        "만점", most=100_000, help_text="Moodle 성적부처럼 파일에 만점이 없을 때 적습니다."
    )
    overwrite = Tick("이미 있는 성적도 바꾸기")


class PrintForm(Form):
    links = Tick("QR 코드와 접속 코드 넣기")
    cards = Tick("OMR 답안지도 만들기")


class UndoForm(Form):
    number = WholeNumber("번호", 1, 10**8, required=True)
    restore = Tick("되살리기")
