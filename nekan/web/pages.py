"""The templates' environment: the renderer's own filters, and what only a web page needs."""

import base64
import re
from datetime import datetime
from typing import Any

import jinja2
from django.contrib.messages import get_messages
from django.template.loader import get_template
from django.urls import reverse
from django.utils import timezone

from nekan.model.marks import VERDICT_NAMES
from nekan.model.numbers import short_text
from nekan.model.variants import CIRCLED
from nekan.render.content.conventions import shared_rules
from nekan.render.content.questions import asked_questions, outcome, part_label
from nekan.render.content.solutions import solution_of
from nekan.render.targets.phone import PHONE
from nekan.web.answering import MOST_CHARACTERS
from nekan.web.assets import asset_url
from nekan.web.site import MOST_UPLOAD_BYTES, this_site

_DAYS = "월화수목금토일"
# Shared code gives its advice for the command line.
_WEB_WORDS = {
    r"다른 학급이면 -o로.*": "같은 학생의 이름을 고친 것이면 ‘이름을 명단대로 고치기’를 고르세요.",
    r"--variants N으로 N가지 형을": "‘학습지 종류’에서 몇 가지 형을",
    r"nekan generate --count (\d+)처럼": r"명단 없이 \1부만 만드는 식으로",
    r"nekan export( --to \w+)?로": "‘문제 내보내기’로",
    r"nekan grade로": "네 칸에 답안 파일을 올려",
    r" ?nekan init으로[^.]*\.": "",
    r'--column "열 이름"으로 점수를 넣을 열을 고르세요': "‘열 이름’ 칸에 하나를 적고 파일을 다시 올리세요",
    r"--overwrite": "‘이미 있는 성적도 바꾸기’",
    r"--points(로| \d+처럼) 알려 주세요": "‘만점’ 칸에 적고 파일을 다시 올리세요",
    r"--points를 빼거나": "‘만점’ 칸을 비우거나",
    r"명세에 void: true를 붙여 --spec으로 다시 채점하세요": "‘채점 기준 바꾸기’를 열어 채점에서 빼세요",
    r"nekan serve로": "학생별 링크로",
    r"teacher/answers\.xlsx": "‘답안 입력표’",
    r"results/review\.xlsx": "‘검토표’",
    r"저장한 뒤 다시 실행하세요": "저장한 뒤 다시 올리세요",
    r"다시 실행하세요": "다시 해 보세요",
}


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
        qr=_qr_code,
        reworded=reworded,
        local=_local,
        fitted=PHONE.markup,
    )
    made.globals.update(
        url=lambda name, *arguments, **query: reverse(name, args=arguments, query=query),
        asset=asset_url,
        messages=get_messages,
        site=this_site(),
        shared_rules=shared_rules,
        asked_questions=asked_questions,
        solution=solution_of,
        circled=CIRCLED,
        verdicts=VERDICT_NAMES,
        most_characters=MOST_CHARACTERS,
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


def reworded(message: object) -> str:
    text = str(message)
    for command, words in _WEB_WORDS.items():
        text = re.sub(command, words, text)
    return text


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


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m", mask=2).svg_data_uri(border=4, light="#fff")
