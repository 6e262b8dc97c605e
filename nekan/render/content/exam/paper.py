"""An exam paper as Korean schools set it: 선택형 first, then 서답형, in two columns."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from nekan.model.blocks import Block, Text
from nekan.model.classes import Heading, Student
from nekan.model.codes import is_form_name
from nekan.model.exams import CHOICE_NAME, ExamForm, ExamNumber, Paper, number_order, span
from nekan.model.numbers import fits, fixed_text, short_text
from nekan.model.variants import Posed, PosedPart
from nekan.render.areas import bubble_options
from nekan.render.content.conventions import shared_rules, special_rules
from nekan.render.content.documents import Access, Header
from nekan.render.content.fitting import Column, breakable, fitted, option_columns
from nekan.render.content.scenes import apportioned_scene
from nekan.render.content.typesetting import passage_of, runs_of, separated
from nekan.render.content.values import Passage, Runs

CELL_PADDING = 0.9
"""What a table's cell adds to the width of its text, in em."""

# In em.
_OPTION_INDENT, _OPTION_NUMBER = 1, 2.3
_MM_PER_POINT = 25.4 / 72
_SHARED = "물음에 답하시오."
_CLOSING = "답안지의 해당란에 필요한 내용을 정확히 기입(표기)했는지 확인하시오."
_CLOSING_ON_PAPER = "답란에 답을 빠짐없이 썼는지 확인하시오."


class PageSetup(NamedTuple):
    """Lengths are millimetres. `text_size` and `table_size` are points."""

    paper: Paper
    width: float
    height: float
    top: float
    side: float
    bottom: float
    gap: float
    text_size: float
    table_size: float

    @property
    def column(self) -> float:
        return (self.width - 2 * self.side - self.gap) / 2

    @property
    def line(self) -> float:
        """A column's width in em of the text."""
        return self.column / (self.text_size * _MM_PER_POINT)

    @property
    def table_line(self) -> float:
        """A column's width in em of a table's text."""
        return self.column / (self.table_size * _MM_PER_POINT)


# Korean B4 is the JIS size. The ISO one, which CSS calls B4, is smaller.
PAGE_SETUPS: dict[Paper, PageSetup] = {
    "B4": PageSetup("B4", 257, 364, 20, 15, 22, 9, 10.5, 9.5),
    "A4": PageSetup("A4", 210, 297, 17, 13, 22, 7, 9.2, 8.3),
}


class ExamItem(NamedTuple):
    """One part, in printed order: `label`, `stem` and `points`, then `material`, then `options`.

    `label` is such as `3.`, `서답형 1.` or `(2)`.
    After those come `working_lines` of blank room and, if it `is_answered_here` and not on an
    answer sheet, its box, its bubbles or its `posed.lines` ruled lines.
    """

    posed: PosedPart
    label: str
    stem: Runs
    points: str
    material: Passage
    options: list[Runs]
    option_columns: int
    working_lines: int
    is_answered_here: bool


class ExamGroup(NamedTuple):
    """Items that share `material`, under a `label` such as `[3~4]` or `서답형 2.` and its `lead`.

    An item that stands alone is a group with none of the three, or else has no label of its own.
    """

    question: Posed
    label: str
    lead: Runs
    material: Passage
    items: list[ExamItem]


class ExamSection(NamedTuple):
    title: str
    groups: list[ExamGroup]


class ExamPaper(NamedTuple):
    """`facts` are the opening table's (name, value) pairs, and `approval` its boxes to sign.

    `form` names the sheet, as `A형`. `running_head` and `footer` go on every page, with its number.
    `closing` is printed in a frame under `closing_title`, and `copyright` after it.
    """

    header: Header
    page: PageSetup
    form: str
    facts: list[tuple[str, str]]
    approval: tuple[str, ...]
    notice: list[Runs]
    sections: list[ExamSection]
    closing_title: str
    closing: list[Runs]
    copyright: str
    running_head: str
    footer: str
    access: Access | None


def exam_paper(
    heading: Heading,
    student: Student,
    code: str,
    questions: Sequence[Posed],
    access: Access | None = None,
    *,
    has_bubbles: bool = True,
) -> ExamPaper:
    """For a heading that has an `exam`. Given only posed questions, so it cannot hold a key.

    A page that is not for scanning has a box for every answer, and no bubbles.
    """
    form = heading.exam
    assert form
    page = PAGE_SETUPS[form.paper]
    sections = [
        section for section in _sections(questions, form, heading.answer_sheet) if section.groups
    ]
    points = sum((part.points for question in questions for part in question.parts), Fraction(0))
    usual_closing = (_CLOSING if heading.answer_sheet else _CLOSING_ON_PAPER,)
    return ExamPaper(
        Header(heading, "문제지", student, code, points),
        page,
        form_title(code),
        exam_facts(heading),
        form.approval,
        [
            runs_of(line)
            for line in _notice(heading, form, questions, sections, access, has_bubbles)
        ],
        sections,
        "※ 확인 사항",
        [runs_of(line) for line in (usual_closing if form.closing is None else form.closing)],
        _copyright(heading.school) if form.copyright is None else form.copyright,
        " · ".join(filter(None, [heading.title, form.grade, heading.subtitle])),
        form.footer or heading.school,
        access,
    )


def form_title(code: str) -> str:
    return f"{code}형" if is_form_name(code) else f"학습지 코드 {code}"


def points_text(points: Fraction) -> str:
    """With one decimal, as schools print points, or more if they have more."""
    return fixed_text(points, 1) if fits(points, 1) else short_text(points)


def exam_facts(heading: Heading) -> list[tuple[str, str]]:
    """Those of the subject, the grade, the date and so on that the teacher gave."""
    form = heading.exam or ExamForm()
    facts = {
        "과목": heading.subtitle,
        "과목 코드": form.subject_code,
        "학년": form.grade,
        "시행 일시": form.date,
        "출제 교사": form.teacher,
    }
    return [(name, value) for name, value in facts.items() if value]


def _copyright(school: str) -> str:
    return f"이 시험 문제의 저작권은 {school or '학교'}에 있습니다. 허락 없이 복제하거나 배포할 수 없습니다."


def _notice(
    heading: Heading,
    form: ExamForm,
    questions: Sequence[Posed],
    sections: Sequence[ExamSection],
    access: Access | None,
    has_bubbles: bool,
) -> list[str]:
    """The counts, the places and the rules for answers are printed whatever the teacher's wording."""
    where = "문제지와 답안지" if heading.answer_sheet else "문제지"
    usual = (f"문제지의 쪽수와 인쇄 상태, {where}의 학번과 이름을 확인하시오.",)
    lines = [
        *(usual if form.notice is None else form.notice),
        *heading.instructions.splitlines(),
        f"문항은 {', '.join(map(_count, sections))}이며, 배점은 물음 끝에 있다.",
        _where_to_answer(heading, form, questions, has_bubbles),
        " ".join(shared_rules(questions, on_bubbles=heading.answer_sheet)),
    ]
    if access:
        lines.append(
            f"답은 QR 코드나 다음 주소로 접속하여 낸다. {access.address} (접속 코드 {access.passcode})"
        )
    return [line for line in lines if line.strip()]


def _where_to_answer(
    heading: Heading, form: ExamForm, questions: Sequence[Posed], has_bubbles: bool
) -> str:
    parts = [part for question in questions for part in question.parts]
    if not heading.answer_sheet:
        bubbles = " 동그라미는 ●처럼 칠하고, 고칠 때는 ×표를 하시오."
        typed = "답은 문항마다 있는 답란에 쓰고, 고칠 때는 두 줄을 그어 지운 뒤 옆에 다시 쓰시오."
        return typed + (bubbles if has_bubbles and any(map(bubble_options, parts)) else "")
    written = sorted((part.number for part in parts if part.form == "written"), key=number_order)
    if not written:
        return "답은 모두 답안지에 표기하시오."
    numbers = ", ".join(number.removeprefix(form.prefix) for number in written)
    here = f"{form.written_name} {numbers}번의 답은 이 문제지에"
    return (
        f"{here} 쓰시오."
        if len(written) == len(parts)
        else f"{here} 쓰고, 나머지는 답안지에 표기하시오."
    )


def _count(section: ExamSection) -> str:
    parts = [item.posed for group in section.groups for item in group.items]
    items = len({ExamNumber.of(part.number).item for part in parts})
    points = short_text(sum(part.points for part in parts))
    return f"{section.title} {items}문항({points}점)"


def _sections(questions: Sequence[Posed], form: ExamForm, has_sheet: bool) -> Iterator[ExamSection]:
    """A question with both sorts of part is in both, each time with its material."""
    specials = list(zip(questions, special_rules(questions), strict=True))
    for title, is_choice in ((CHOICE_NAME, True), (form.written_name, False)):
        groups = [
            _group(
                question,
                parts,
                f"**{special}**" if special and not is_choice else "",
                form,
                has_sheet,
            )
            for question, special in specials
            if (parts := [p for p in question.parts if (p.form == "choice") == is_choice])
        ]
        groups.sort(key=lambda group: ExamNumber.of(group.items[0].posed.number).item)
        yield ExamSection(title, groups)


def _group(
    question: Posed, parts: Sequence[PosedPart], special: str, form: ExamForm, has_sheet: bool
) -> ExamGroup:
    page = PAGE_SETUPS[form.paper]

    def fit(blocks: Sequence[Block]) -> Passage:
        return fitted(
            passage_of(blocks), Column(page.column, page.line, page.table_line, CELL_PADDING)
        )

    def item(part: PosedPart, label: str, stem: Runs, blocks: Sequence[Block]) -> ExamItem:
        options = [
            breakable(runs_of(text), page.line) for text in part.options if part.form == "choice"
        ]
        points = f"[{points_text(part.points)}점]" if part.points else ""
        material = fit([*blocks, *own[part.number]])
        columns, is_written = (
            option_columns(options, page.line - _OPTION_INDENT, _OPTION_NUMBER),
            part.form == "written",
        )
        working, is_here = 0 if is_written else part.lines, is_written or not has_sheet
        stem = breakable(stem, page.line)
        return ExamItem(part, label, stem, points, material, options, columns, working, is_here)

    scene, own = apportioned_scene(question)
    lead = scene[0].text if scene and isinstance(scene[0], Text) else ""
    shared = scene[1:] if lead else scene
    first = ExamNumber.of(parts[0].number)
    label = f"{form.written_name} {first.item}." if first.prefix else f"{first.item}."
    if len(parts) == 1:
        [part] = parts
        # A stem comes before tables and figures, but never before sentences that it relies on.
        if any(isinstance(block, Text) for block in shared):
            alone = item(part, "", _sentences(part.prompt, special), ())
            return ExamGroup(
                question, label, breakable(runs_of(lead), page.line), fit(shared), [alone]
            )
        stem = _sentences(lead, part.prompt, special)
        return ExamGroup(question, "", (), (), [item(part, label, stem, shared)])
    items = [
        item(part, ExamNumber.of(part.number).label or f"{part.number}.", runs_of(part.prompt), ())
        for part in parts
    ]
    # A lead that already holds an instruction needs no second one.
    usual = "" if "시오." in lead else _SHARED
    return ExamGroup(
        question,
        label if first.prefix else f"[{span([part.number for part in parts])}]",
        breakable(
            _sentences(lead, usual if form.shared is None else form.shared, special), page.line
        ),
        fit(shared),
        items,
    )


def _sentences(*sentences: str) -> Runs:
    return separated(" ", (runs_of(sentence) for sentence in sentences if sentence))
