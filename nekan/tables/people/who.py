"""Who someone is, where no heading says which piece is which.

`20301 가하나`, `가하나(20301)`, `1. 다세찌`, `3/1` and `2학년 3반 1번 가하나` are all read here. The
text is cut into numbers and names. Whatever else a list may hold about a student, such as a birth
date, a resident number or a department, is recognised only in order to drop it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from nekan.model.classes import Homeroom

_LONGEST_CELL = 300
_LETTER = r"[^\W\d_]"
_LEFT = r"전출|자퇴|퇴학|제적|휴학|유예|수강 ?(?:취소|철회|포기)"
_PRIVATE = (
    r"\d{6}-?[1-8][\d*]{6}|\d{6}-[\d*]+|01\d-?\d{3,4}-?\d{4}"
    r"|(?:19|20)?\d\d[-./] ?\d\d?[-./] ?\d\d?(?!\d)\.?"
)
_PIECE = re.compile(
    r"(?P<email>[\w.+-]+@[\w.-]+)"
    rf"|(?P<private>{_PRIVATE})(?!\d)"
    r"|(?P<year>\d) ?학년(?!도)"
    r"|(?P<division>[0-9A-Za-z]{1,3}) ?분반"
    r"|(?P<room>\d\d?|[A-Za-z]|[가-힣]{1,4}(?=반 ?\d+ ?번)) ?반"
    r"|(?P<number>\d\d?) ?번"
    r"|(?P<joined>\d\d?(?: ?[-/] ?\d\d?){1,2})(?![\dA-Za-z-])"
    r"|(?P<id>[A-Za-z]{0,10}-?\d(?:-?[0-9A-Za-z])*)"
    # 김하늘2 is how a list tells namesakes apart.
    rf"|(?P<word>{_LETTER}+(?:['.·-]{_LETTER}+)*(?:\d{{1,3}}(?![\d번반]| ?학년))?)"
    r"|(?P<stop>[,;:/|()\[\]])"
)
_NOT_A_NAME = re.compile(
    rf"학번|이름|성명|번호|[남여]|[남여][자성]|재학|복학|전입|편입|{_LEFT}"
    r"|.+(?:학과|학부|학교|대학원)|.{2,}(?:전공|계열|대학)"
    r"|(?!남궁|황보|제갈|선우|독고|사공|서문).{3,}[과학]"
)
_NAME = re.compile(
    r"[가-힣]{2,6}(?:[A-Z]|\d{1,3})?|[가-힣]{1,7}(?: [가-힣]{1,7}){1,4}|[A-Z][^\d@:가-힣]{1,60}"
)
# 군휴학, 타교 전출 and 한빛고로 전출 say how or where to. 한빛고에서 전출 is a newcomer.
_HAS_LEFT = re.compile(
    rf"[\d\W년월일자]*(?:[가-힣]{{1,12}}(?<!에서) ?(?!유예))?(?:{_LEFT})(?:생|함|중| ?처리)?"
    r"(?:[\d\W년월일자]*| ?\(.*\))"
)
_NOTE = re.compile(
    rf" ?(?:\[[^\[\]]*\]|\((?:{_LEFT})[^()]*\)|(?<=[가-힣]{{2}}) (?:{_LEFT}))$|^[(\[](?:{_LEFT})[)\]] ?"
)
_VACANT = re.compile(r"결번|공번|전출|자퇴|\W+")
_SCHOOL_ID = re.compile(r"([1-6])(0[1-9]|1\d|20)(0[1-9]|[1-5]\d)")


class Who(NamedTuple):
    """Each part is empty where the text did not give it."""

    id: str = ""
    homeroom: Homeroom = Homeroom()
    name: str = ""
    email: str = ""
    division: str = ""

    @property
    def is_numbered(self) -> bool:
        return bool(self.id or self.homeroom.number)


class _Piece(NamedTuple):
    """`kind` is `name`, or a group of `_PIECE`. `cell` is the index of the cell that held it."""

    kind: str
    text: str
    cell: int


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and not _NOT_A_NAME.fullmatch(text)


def is_private(text: str) -> bool:
    """Whether this is a resident number, which must never be taken for an id."""
    return bool(re.fullmatch(r"\d\d[01]\d[0-3]\d-[1-8][\d*]{6}", text))


def is_mangled(text: str) -> bool:
    """Whether Excel has left `2.099E+11` or `#N/A` in place of an id."""
    return bool(re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+\d+|#[A-Z/0]+[!?]?|#+", text))


def bare_name(name: str) -> str:
    """Without a note such as NEIS's `[학교간공동교육과정]`, or `(전출)`."""
    return _NOTE.sub("", name) or name


def is_vacant(name: str) -> bool:
    """Whether a list only keeps this number's place: `결번`, `-`, or `전출` typed over the name."""
    return bool(_VACANT.fullmatch(name))


def lists_leavers(title: str) -> bool:
    """Whether this heads a list of those who have gone: `전출생`, `전출·자퇴 명단`."""
    pattern = rf"\W*(?:(?:{_LEFT})\W*)+(?:(?:생|자|학생) ?(?:명단|현황)?|명단|현황)\W*"
    return bool(re.fullmatch(pattern, title[:40]))


def says_left(cell: str) -> bool:
    """Whether the cell says that its student has gone: `전출`, `9/1 자퇴`, `가하나(전출)`.

    `전출 예정` and `휴학 후 복학` do not.
    """
    notes = re.findall(r"[(\[]([^()\[\]]*)[)\]]", cell[:_LONGEST_CELL])
    return any(_HAS_LEFT.fullmatch(text) for text in (cell[:_LONGEST_CELL], *notes))


def homeroom_in_id(id: str) -> Homeroom | None:
    """2학년 3반 15번, for `20315`."""
    found = _SCHOOL_ID.fullmatch(id)
    return Homeroom(*(str(int(part)) for part in found.groups())) if found else None


def laid_over(lower: Homeroom, upper: Homeroom) -> Homeroom:
    """`upper`, with the parts that it lacks taken from `lower`."""
    return Homeroom(
        upper.year or lower.year, upper.room or lower.room, upper.number or lower.number
    )


def read_who(text: str) -> Who | None:
    """The one person in a cell. Nothing, if there are several, or its numbers are unclear."""
    people = people_in([text])
    return people[0] if people and len(people) == 1 else None


def people_in(cells: Sequence[str]) -> list[Who] | None:
    """Everyone on a row, from left to right. Nothing, if it is unclear what its numbers are."""
    pieces = [piece for index, cell in enumerate(cells) for piece in _pieces(cell, index)]
    emails = [piece.text for piece in pieces if piece.kind == "email"]
    pieces = [piece for piece in pieces if piece.kind != "email"]
    runs = [[*run] for _, run in groupby(pieces, key=lambda piece: piece.kind == "name")]
    pairs = [runs[at : at + 2] for at in range(0, len(runs), 2)]
    first = _person(runs[:3]) if runs else Who()
    if first is None:
        return None
    if len(pairs) > 1 and _is_band(band := [_person(pair) for pair in pairs if len(pair) == 2]):
        people = [who for who in band if who]
    else:
        people = [first._replace(email=next(iter(emails), ""))]
    return [who for who in (*people, *_strays(pieces, people)) if who != Who()]


def possible_names(cells: Sequence[str]) -> list[str]:
    """Everything on a row that reads like a name, as a department such as 경영 does too."""
    pieces = (piece for index, cell in enumerate(cells) for piece in _pieces(cell, index))
    return [piece.text for piece in pieces if piece.kind == "name"]


def _is_band(people: Sequence[Who | None]) -> bool:
    """Whether these are people side by side, all numbered alike, and not one person's details."""
    return (
        len(people) > 1
        and all(who and who.is_numbered and is_name(who.name) for who in people)
        and len({bool(who and who.id) for who in people}) == 1
    )


def _strays(pieces: Sequence[_Piece], people: Sequence[Who]) -> Iterator[Who]:
    """Names that may be further people: on a row without numbers, or beside cells like `1번 가하나`."""
    numbered = {piece.cell for piece in pieces if piece.kind != "name"}
    names = [piece for piece in pieces if piece.kind == "name"]
    if not numbered or (names and names[0].cell in numbered):
        taken = {who.name for who in people}
        others = (p.text for p in names if p.cell not in numbered and p.text not in taken)
        yield from (Who(name=name) for name in others if is_name(name))


def _pieces(cell: str, index: int) -> Iterator[_Piece]:
    """Words in a row are one name, up to a word that cannot be part of one."""
    words: list[str] = []
    text = bare_name(unicodedata.normalize("NFKC", cell[:_LONGEST_CELL]))
    text = re.sub(r"(?<![\d-])(\d)-(\d\d?) ?반", r"\1학년 \2반", text)
    for found in _PIECE.finditer(f"{text};"):
        kind = found.lastgroup or ""
        if kind == "word" and not _NOT_A_NAME.fullmatch(found[0]):
            words.append(found[0])
            continue
        if words:
            yield _Piece("name", " ".join(words), index)
            words = []
        if kind not in ("word", "stop", "private"):
            yield _Piece(kind, found[kind], index)


def _person(runs: Sequence[Sequence[_Piece]]) -> Who | None:
    """The numbers before a name count. Those after it count too, if they give the id."""
    name = next((run[0].text for run in runs if run[0].kind == "name"), "")
    readings = [_numbers(run) for run in runs if run[0].kind != "name"]
    who = readings[0] if readings else Who()
    later = readings[-1] if len(readings) > 1 else None
    if who and later and not who.id and not who.homeroom.room and not _is_date(later.id):
        who = who._replace(id=later.id)
    return who and who._replace(name=name)


def _is_date(digits: str) -> bool:
    return bool(re.fullmatch(r"(?:19|20)?\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])", digits))


def _numbers(run: Sequence[_Piece]) -> Who | None:
    """Beside an id, a bare short number only counts the rows. Three are 학년, 반 and 번호."""
    said = {piece.kind: _unpadded(piece.text) for piece in run}
    homeroom = Homeroom(said.get("year", ""), said.get("room", ""), said.get("number", ""))
    division = next((f"{p.text}분반" for p in run if p.kind == "division"), "")
    bare = [piece.text for piece in run if piece.kind == "id"]
    ids = [text for text in bare if not (text.isdecimal() and len(text) < 3)]
    short = [_unpadded(text) for text in bare if text not in ids]
    if len(ids) > 1:
        ids = [text for text in ids if len(text) > 3 and not _is_date(text)]
        if len(ids) != 1:
            return None
    if "joined" in said:
        short = [*map(_unpadded, re.findall(r"\d+", said["joined"])), *short]
    elif ids:
        short = []
    elif len(short) == 2:
        return None
    if short:
        parts = [*short, homeroom.number] if homeroom.number else short
        if len(parts) > 3 or (len(parts) == 3 and not "1" <= parts[0][:2] <= "6"):
            return None
        homeroom = laid_over(Homeroom(*[""] * (3 - len(parts)), *parts), homeroom)
    return Who(next(iter(ids), ""), homeroom, division=division)


def _unpadded(text: str) -> str:
    return text.lstrip("0") or text
