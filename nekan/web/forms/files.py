"""The forms that send files in, ask for files, or take an import back."""

from django import forms

from nekan.web.forms.base import Form
from nekan.web.forms.fields import Files, Points, Text, Tick, WholeNumber

_TABLES = ".csv,.tsv,.txt,.xlsx,.xls,.ods"


class ResponsesForm(Form):
    files = Files("답안 파일", _TABLES, multiple=True, required=True)  # type: ignore[assignment]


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
