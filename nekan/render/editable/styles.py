"""The page and the named styles of an editable file. Both writers define them from these values."""

from typing import Literal, NamedTuple

from nekan.render.content.values import Role

MM_PER_POINT = 25.4 / 72

Align = Literal["left", "center", "right"]
StyleId = Role | Literal[
    "kicker", "title", "who", "facts", "rules", "topic", "question", "numbered", "blank",
    "option-1", "option-2", "option-3", "option-4", "option-5", "figure", "caption", "cell",
    "left-cell", "head-cell", "right-table", "exam-title", "notice", "lead-in", "item", "room",
    "running-head", "gap", "footer",
]  # fmt: skip
Mark = Literal[
    "bold", "underline", "struck", "code", "lead", "tag", "sentence-name", "number", "subtitle",
    "word", "marked-word", "word-tag",
]  # fmt: skip
"""A character style."""


class Look(NamedTuple):
    """Lengths are millimetres, `size` is the text's in points, and colours are `RRGGBB`."""

    paper: tuple[float, float] = (210, 297)
    side: float = 17
    top: float = 14
    bottom: float = 18
    columns: int = 1
    gap: float = 8
    size: float = 10
    serif: bool = False
    accent: str = "17507D"
    shade: str = "EAF0F6"
    rule: str = "8A98A6"

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    @property
    def full_width(self) -> float:
        return self.paper[0] - 2 * self.side

    @property
    def column_width(self) -> float:
        return (self.full_width - self.gap * (self.columns - 1)) / self.columns


class Style(NamedTuple):
    """A paragraph style. `scale` and `leading` multiply the text's size; lengths are millimetres.

    The first line starts at `left`, and the others `hang` further in. A tab moves to each of
    `tabs`, and last to `right_tab` if there is one.
    """

    name: str
    scale: float = 1
    bold: bool = False
    colour: str = "000000"
    align: Align = "left"
    leading: float = 1.6
    left: float = 0
    hang: float = 0
    before: float = 0
    after: float = 0.8
    tabs: tuple[float, ...] = ()
    right_tab: float = 0
    is_heading: bool = False


class Marking(NamedTuple):
    """A character style. What it leaves unset is as in the paragraph."""

    name: str
    bold: bool = False
    underline: bool = False
    struck: bool = False
    scale: float = 0
    colour: str = ""
    shade: str = ""
    boxed: bool = False
    monospace: bool = False


CELL_SCALE = 0.9
MARKED_SHADE = "D9D9D9"
# In em: the room for a part's label, such as (1).
LABEL = 1.9
BLANK_WIDTH = 36


def paragraph_styles(look: Look) -> dict[StyleId, Style]:
    """The first is the file's default."""
    em, width, accent = look.em, look.column_width, look.accent
    label = LABEL * em
    cell = Style("표 내용", CELL_SCALE, align="center", leading=1.3, after=0)

    def options(count: int) -> Style:
        stops = tuple(label + (width - label) * index / count for index in range(1, count))
        return Style(f"선택지 {count}열", left=label, tabs=stops)

    return {
        "text": Style("바탕글"),
        "kicker": Style("학교", 0.9, True, accent, after=0),
        "title": Style("문서 제목", 2, True, leading=1.3, after=1.5),
        "who": Style("인적 사항", after=0),
        "facts": Style("학습지 정보", 0.9, align="right", after=0),
        "rules": Style("안내", 0.9, after=0),
        "topic": Style("작은 제목", 1.1, True, accent, before=3, after=1, is_heading=True),
        "question": Style("문제 제목", 1.1, True, before=4, after=1, is_heading=True),
        "prompt": Style("물음", before=1.5),
        "numbered": Style("번호 붙은 물음", hang=label, tabs=(label,), before=1.5),
        "option-1": Style("선택지", left=label, hang=1.3 * em),
        "option-2": options(2),
        "option-3": options(3),
        "option-4": options(4),
        "option-5": options(5),
        "blank": Style("답란", 0.9, leading=1.3, after=0, right_tab=BLANK_WIDTH - 5),
        "exam-title": Style("시험 제목", 1.8, True, align="center", leading=1.4, after=1.5),
        "notice": Style("유의 사항", 0.9, hang=em, tabs=(em,), after=0),
        "lead-in": Style("공통 지문", before=4),
        "item": Style("문항", hang=1.2 * em, before=4),
        "room": Style("풀이 공간", leading=1.9, after=0),
        "note": Style("참고", 0.9, colour="333333", before=0.6),
        "box-title": Style("보기 제목", bold=True, align="center"),
        "box-line": Style("보기 내용", hang=1.5 * em),
        "sentence": Style("문장", leading=1.9, hang=5 * em, tabs=(5 * em,)),
        "figure": Style("그림", align="center", leading=1, before=1, after=1.5),
        "right-table": Style("오른쪽에 둔 표", align="right", leading=1),
        "caption": Style("표 설명", 0.9, colour="333333", align="center", after=0),
        "cell": cell,
        "left-cell": cell._replace(name="표 내용 왼쪽", align="left"),
        "head-cell": cell._replace(name="표 머리"),
        "solved": Style("정답", bold=True, colour=accent, before=2.5),
        "chain": Style("계산", left=em, after=1.5),
        "check": Style("검산", 0.9, after=1.5),
        "pitfalls": Style("오답 피하기", 0.9, colour="333333", before=0.6),
        "code": Style("문제 코드", 0.8, colour="555555"),
        "gap": Style("표 뒤 간격", 0.3, leading=1.5, after=0),
        "running-head": Style("머리말", 0.8, colour="444444", leading=1.3, after=0),
        "footer": Style("꼬리말", 0.8, colour="444444", align="center", leading=1.3, after=0),
    }


def character_styles(look: Look) -> dict[Mark, Marking]:
    return {
        "bold": Marking("굵게", bold=True),
        "underline": Marking("밑줄", underline=True),
        "struck": Marking("지운 말", struck=True),
        "code": Marking("코드", scale=0.9, monospace=True),
        "lead": Marking("머리 낱말", bold=True, colour=look.accent),
        "tag": Marking("칸 이름", bold=True, colour=look.accent),
        "sentence-name": Marking("문장 이름", bold=True),
        "number": Marking("문제 번호", bold=True, colour="FFFFFF", shade=look.accent),
        "subtitle": Marking("부제목", scale=1, colour="444444"),
        "word": Marking("낱말", boxed=True),
        "marked-word": Marking("색칠한 낱말", shade=MARKED_SHADE, boxed=True),
        "word-tag": Marking("낱말 꼬리표", scale=0.75, boxed=True),
    }


def combined(markings: list[Marking]) -> Marking:
    """Several character styles on one run, where a later one wins."""
    settings = [{key: value for key, value in one._asdict().items() if value} for one in markings]
    return Marking("")._replace(**{key: one[key] for one in settings for key in one})
