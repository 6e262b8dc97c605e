"""The templates' environment: the renderer's own filters, and what only a web page needs."""

import base64
from datetime import datetime
from functools import lru_cache
from typing import Any

import jinja2
from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template.loader import get_template
from django.urls import reverse
from django.utils import timezone
from markupsafe import Markup

from nekan.model.numbers import short_text
from nekan.model.samples import sample_in
from nekan.model.variants import CIRCLED
from nekan.render.content.conventions import shared_rules
from nekan.render.content.questions import asked_questions, outcome, part_label
from nekan.render.content.solutions import solution_of
from nekan.render.targets.phone import PHONE
from nekan.web.assets import asset_url
from nekan.web.forms.deciding import decision_code, decision_words
from nekan.web.lti.attention import attention_of
from nekan.web.site import MOST_UPLOAD_BYTES, this_site

_DAYS = "월화수목금토일"


class _SiteNow:
    """The site as it is when a page is drawn, since the phone switch changes its address."""

    def __getattr__(self, name: str) -> Any:
        return getattr(this_site(), name)


def environment(**options: Any) -> jinja2.Environment:
    options.update(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    made = jinja2.Environment(**options)
    made.filters.update(
        prose=PHONE.prose,
        passage=PHONE.markup,
        label=part_label,
        number=short_text,
        outcome=outcome,
        when=_when,
        picture=_picture,
        qr=qr_code,
        base64=lambda data: base64.b64encode(data).decode(),
        local=_local,
        decision_code=decision_code,
        decision_words=decision_words,
    )
    made.globals.update(
        url=lambda name, /, *arguments, **query: reverse(name, args=arguments, query=query),
        asset=asset_url,
        messages=get_messages,
        site=_SiteNow(),
        shared_rules=shared_rules,
        asked_questions=asked_questions,
        solution=solution_of,
        circled=CIRCLED,
        sample_in=sample_in,
        lms_attention=attention_of,
        out_of_frame=_out_of_frame,
        most_upload_bytes=MOST_UPLOAD_BYTES,
    )
    return made


def warm_up() -> None:
    """Do now what the first of a class's students would otherwise wait for."""
    reverse("home")
    asset_url("site.css")
    PHONE.macros  # noqa: B018
    for name in ("layout.html", "questions.html", "sheet.html", "marks.html"):
        get_template(name)


def _out_of_frame(request: HttpRequest) -> Markup:
    """For a link to a page that refuses to be framed, on one that an LMS may be framing."""
    return Markup(' target="_blank"' if request.path.startswith("/lti/") else "")


def _local(time: str) -> str:
    """As a `datetime-local` field takes it."""
    return f"{timezone.localtime(datetime.fromisoformat(time)):%Y-%m-%dT%H:%M}" if time else ""


def _when(time: datetime | str) -> str:
    """`3월 2일(화) 14:05`, in the server's time zone."""
    local = timezone.localtime(datetime.fromisoformat(time) if isinstance(time, str) else time)
    return f"{local.month}월 {local.day}일({_DAYS[local.weekday()]}) {local:%H:%M}"


def _picture(data: bytes) -> str:
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


@lru_cache(maxsize=2048)
def qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m", mask=2).svg_data_uri(border=4, light="#fff")
