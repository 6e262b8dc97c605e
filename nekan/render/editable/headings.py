"""The top and the foot of a sheet: its title, whose it is, and its page number."""

import base64
import io
from collections.abc import Sequence

from PIL import Image

from nekan.model.classes import Student
from nekan.model.numbers import short_text
from nekan.render.content.documents import Access, Header
from nekan.render.content.values import Emphasis, Run, Runs
from nekan.render.editable.flow import Figure, PageNumber, Para, Piece, Tabular, Words
from nekan.render.editable.setter import Setter, row_of

_FACTS_WIDTH = 58
_LOGO_BOX, _QR_SIDE, _BESIDE_PICTURE = (40, 14), 20, 4
_FIELD = "_" * 12


def bold(text: str) -> Run:
    return Emphasis("bold", (text,))


def heading(
    setter: Setter, header: Header, access: Access | None = None, *, is_blank: bool = False
) -> tuple[Piece, ...]:
    """If the sheet `is_blank`, an unnamed student writes their name on it."""
    own, student = header.heading, header.student
    number = f" {student.id}" if is_blank and student and student.unnamed else ""
    subtitle = [Words(f"\u2002{own.subtitle}", ("subtitle",))] if own.subtitle else []
    titles = [
        setter.para("kicker", " · ".join(filter(None, [own.school, header.name])) + number),
        setter.para("title", own.title, *subtitle),
    ]
    band = owner_band(setter, header, ["학습지 코드 ", bold(header.code)], is_blank=is_blank)
    return (*with_pictures(setter, titles, header, access), band)


def owner_band(setter: Setter, header: Header, code: Sequence[Run], *, is_blank: bool) -> Tabular:
    """The student, then the sheet's `code` and its points."""
    who = setter.para("who", *(_owner(header, header.student, is_blank) if header.student else ()))
    facts = setter.para("facts", *code, f"\u2003{short_text(header.points)}점 만점")
    return row_of([[who], [facts]], [setter.width - _FACTS_WIDTH, _FACTS_WIDTH], "band")


def with_pictures(
    setter: Setter, titles: list[Para], header: Header, access: Access | None
) -> tuple[Piece, ...]:
    """The titles between the school's logo and the student's QR code, where there are any."""
    own = header.heading
    left = [_logo(own.logo, own.school or "학교 로고")] if own.logo else []
    right = [_qr_code(access.link)] if access else []
    if not (left or right):
        return tuple(titles)
    before, after = ([one.width + _BESIDE_PICTURE for one in side] for side in (left, right))
    cells = [[setter.figure(one)] for one in left + right]
    cells.insert(len(left), titles)
    return (row_of(cells, [*before, setter.width - sum(before + after), *after]),)


def footer(name: str) -> Para:
    """There is no count of pages: a word processor would give that of the whole class's file."""
    return Para("footer", (Words(f"{name} · "), PageNumber(), Words("쪽")))


def _logo(data_uri: str, alt: str) -> Figure:
    file = base64.b64decode(data_uri.partition(",")[2])
    across, down = Image.open(io.BytesIO(file)).size
    scale = min(_LOGO_BOX[0] / across, _LOGO_BOX[1] / down)
    return Figure(file, across * scale, down * scale, alt)


def _qr_code(link: str) -> Figure:
    import segno

    file = io.BytesIO()
    segno.make_qr(link, error="m", mask=2).save(file, kind="png", scale=12, border=0)
    return Figure(file.getvalue(), _QR_SIDE, _QR_SIDE, "답을 내는 쪽으로 가는 QR 코드")


def _owner(header: Header, student: Student, is_blank: bool) -> Runs:
    if student.unnamed and is_blank:
        homeroom = "___학년 ___반 ___번\u2003" if header.asks_homeroom else ""
        return (f"{homeroom}학번 {_FIELD}\u2003이름 {_FIELD}",)
    if student.unnamed:
        name = ("\u2003이름 ", bold(student.name)) if student.name else ()
        return ("학습지 번호 ", bold(student.id), *name)
    group = f"{student.group}\u2003" if student.group else ""
    return (f"{group}학번 ", bold(student.id), "\u2003이름 ", bold(student.name or _FIELD))
