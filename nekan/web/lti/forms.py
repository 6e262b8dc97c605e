"""An LMS's details as its administrator gives them, and a worksheet that is made from inside one."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from nekan.model.errors import InputError
from nekan.model.records import Delivery
from nekan.web.forms.base import Form
from nekan.web.forms.courses import WorksheetForm
from nekan.web.forms.fields import Choice, Text
from nekan.web.forms.running import MODES
from nekan.web.lti.addresses import LONGEST, origin_of
from nekan.web.models import Platform


def _origin(url: str) -> str:
    try:
        return origin_of(url)
    except InputError as error:
        raise ValidationError(f"{error.cause} {error.fix}") from None


def _address(label: str, canvas: str) -> Text:
    options = {"max_length": LONGEST, "validators": [_origin], "help_text": f"Canvas: {canvas}"}
    return Text(label, required=True, **options)


def _lines(label: str, help_text: str) -> Text:
    return Text(label, max_length=LONGEST, help_text=help_text, widget=forms.Textarea({"rows": 2}))


class PlatformForm(Form):
    name = Text("이름", required=True, max_length=100)
    issuer = _address("발급자 (issuer, Platform ID)", "https://canvas.instructure.com")
    client_id = Text("클라이언트 ID", required=True, max_length=255)
    deployments = _lines("배포 ID (deployment)", "여럿이면 한 줄에 하나씩 적습니다.")
    login_url = _address("인증 요청 주소", "…/api/lti/authorize_redirect")
    token_url = _address("접근 토큰 주소", "…/login/oauth2/token")
    keys_url = _address("공개 키 주소 (JWKS)", "…/api/lti/security/jwks")
    sites = _lines(
        "학생이 접속하는 LMS 주소",
        "여기 적은 곳만 네 칸을 화면 안에 띄울 수 있습니다. 비우면 발급자의 주소를 씁니다. "
        "Canvas는 학교의 주소를 꼭 적으세요.",
    )
    audience = Text(
        "토큰 수신자 (audience)", max_length=LONGEST, help_text="LMS가 따로 알려 줄 때만 적습니다."
    )

    def __init__(self, *arguments: Any, platform: Platform) -> None:
        stored = {name: getattr(platform, name) for name in self.base_fields}
        lists = {name: "\n".join(stored[name]) for name in ("deployments", "sites")}
        super().__init__(*arguments, initial=stored | lists)
        self.platform = platform

    def clean_deployments(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["deployments"].split()))

    def clean_sites(self) -> list[str]:
        return list(dict.fromkeys(map(_origin, self.cleaned_data["sites"].split())))

    def clean(self) -> None:
        same = {name: self.cleaned_data.get(name) for name in ("issuer", "client_id")}
        if Platform.objects.filter(**same).exclude(pk=self.platform.pk).exists():
            self.add_error("client_id", "발급자와 클라이언트 ID가 같은 LMS가 이미 있습니다.")

    def save(self) -> None:
        for name, value in self.cleaned_data.items():
            setattr(self.platform, name, value)
        self.platform.sites = self.platform.sites or [origin_of(self.platform.issuer)]
        self.platform.save()


class LinkedWorksheetForm(WorksheetForm):
    """It asks when marks are shown, since that is also when they go to the LMS."""

    mode = Choice("점수를 보여 주고 LMS로 보낼 때", list(MODES.items()), initial="exam")

    def delivery(self) -> Delivery:
        return replace(super().delivery(), mode=self.cleaned_data["mode"] or "exam")
