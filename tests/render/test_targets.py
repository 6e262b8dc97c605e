"""The same content, written for each target."""

import pickle
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import astuple, replace

from nekan.model.blocks import Box, Matrix, Note, Span, Table, Text, Tokens
from nekan.model.classes import Heading, Student
from nekan.model.marks import Mark, Result
from nekan.render import pages
from nekan.render.blocks import blocks_html
from nekan.render.content import documents
from nekan.render.content.typesetting import passage_of, runs_of
from nekan.render.content.values import Beside, Emphasis, Formula, Paragraph, Stacked
from nekan.render.targets.lms import Inline, Qti, figure_files
from nekan.render.targets.phone import PHONE
from nekan.render.targets.target import PRINT
from nekan.render.targets.weasyprint import WEASYPRINT
from tests.render.samples import DRAWING, MATRIX, full_sheet, read

SHEET = full_sheet()
HEADING, STUDENT = Heading("기말 평가", instructions="**계산기**를 쓴다."), Student("1", "김하늘")
RESULT = Result(
    STUDENT,
    "1",
    SHEET,
    tuple(
        Mark(number, "q", part.name, "답", "wrong", Fraction(0), Fraction(1), diagnosis="진단")
        for number, _, part in SHEET.numbered()
    ),
)
ARGUMENTS = {
    "worksheet": (STUDENT, SHEET.code, SHEET.posed()),
    "solution": (STUDENT, SHEET),
    "feedback": (RESULT,),
    "key": ([(STUDENT, SHEET)],),
}
TARGETS = {
    "print": PRINT,
    "weasyprint": WEASYPRINT,
    "phone": PHONE,
    "inline": Inline("files"),
    "qti": Qti("files"),
}
EVERYTHING = (
    *passage_of(
        [
            Text("__밑줄__과 $sqrt(a / b) ^ 2 if a < b else 0$\n다음 줄"),
            MATRIX,
            Tokens((("문장", (Span("지운", "꼬리", "struck"), Span("고른", style="marked"))),)),
            DRAWING,
        ]
    ),
    Beside((Paragraph("chain", runs_of("$1 / 2$")),), replace(DRAWING, alt="옆의 그림")),
)


def leaves(value):
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, tuple | list):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_document_holds_no_markup(name):
    content = getattr(documents, name)(HEADING, *ARGUMENTS[name])
    texts = [leaf for leaf in leaves(content) if isinstance(leaf, str)]
    assert "김하늘" in texts
    assert not [text for text in texts if isinstance(text, Markup) or re.search(r"</|&\w+;", text)]
    assert pickle.loads(pickle.dumps(content)) == content


def test_a_worked_step_is_a_tree_that_another_writer_can_walk():
    part = documents.solution(HEADING, STUDENT, SHEET).questions[0].parts[0]
    chain = next(block for block in part.solution if block.role == "chain")
    (fraction,) = [run for run in chain.runs if isinstance(run, Formula)][1].terms
    assert isinstance(fraction, Stacked)
    assert (fraction.top.terms, fraction.bottom.terms) == (("TP",), ("TP + FP",))
    assert chain.runs[-1] == Emphasis("bold", part.answer)


@pytest.mark.parametrize("target", TARGETS)
def test_no_target_lets_markup_through(target):
    evil = '\0"><script>'
    blocks = [
        Text(f"{evil} **{evil}** __{evil}__"),
        Note(evil),
        Box(evil, (evil,)),
        Table((evil,), ((evil,),), evil),
        Matrix(evil, evil, (evil,), (evil,), ((evil,),), evil, ((evil,),)),
        Tokens(((evil, tuple(Span(evil, evil, style) for style in ("plain", "struck"))),)),
        replace(DRAWING, alt=evil),
    ]
    html = blocks_html(blocks, TARGETS[target])
    assert "<script" not in html
    assert html.count("&gt;&lt;script&gt;") >= 22


@pytest.mark.parametrize(
    ("target", "forbidden"),
    [
        ("phone", " style="),
        ("inline", " class=|<svg|<s>"),
        ("qti", " style=|<svg|<s>|<u>"),
        ("weasyprint", "<svg|aside|\xa0"),
    ],
)
def test_a_target_leaves_out_what_its_reader_cannot_take(target, forbidden):
    assert re.search(forbidden, PRINT.write(EVERYTHING))
    assert not re.search(forbidden, TARGETS[target].write(EVERYTHING))


def test_an_lms_gets_well_formed_html_and_a_file_for_each_picture():
    for target in ("inline", "qti"):
        tree = ElementTree.fromstring(f"<div>{TARGETS[target].write(EVERYTHING)}</div>")
        linked = [image.get("src") for image in tree.iter("img")]
        assert linked == [f"files/{name}" for name in figure_files(EVERYTHING)]
        assert len(linked) == 2


def test_a_phone_also_gets_a_wide_table_folded_with_every_cell_in_its_place():
    numbers = [str(number) for number in range(101, 114)]
    table = Table(("번호", *numbers), (("점수", *numbers),), row_heads=True, marked=((0, 13),))
    folded = blocks_html([table], PHONE).partition('class="folded"')[2]
    assert folded.count("점수") == folded.count('tabindex="0"') > 1
    assert re.findall(r'class="cell[^>]*>(\d+)', folded) == numbers
    assert re.findall(r'marked">(\d+)', folded) == ["113"]
    assert "folded" not in blocks_html([MATRIX], PHONE)


def test_weasyprint_gets_a_particle_joined_to_a_formula_or_to_bold_text():
    html = WEASYPRINT.prose("$TP$는 **값**이 크다").replace("\u2060", "+")
    assert html == "TP+는 <b>값</b>+이 크+다"


def test_an_overrides_words_are_joined_for_weasyprint_and_its_markup_is_not():
    source = (
        "<style>{% if code %}p>b{font-family:맑은고딕}{% endif %}</style>"
        '<p class="가나 {{ code }}다라">수고 {{ student.name }}{% if page == "문제지" %} 했다 > {{ 3 }}번{% endif %}</p>'
    )
    heading = replace(HEADING, templates=(("worksheet.html", source),))
    body = pages.worksheet(heading, *ARGUMENTS["worksheet"]).body
    assert body.endswith(">수고 김하늘 했다 > 3번</p>")
    assert (
        body.for_weasyprint()
        .replace("\u2060", "+")
        .endswith('맑은고딕}</style><p class="가나 BCDFGH다라">수+고 김+하+늘 했+다 > 3+번</p>')
    )


@pytest.mark.parametrize("name", ARGUMENTS)
def test_copies_of_the_first_releases_templates_give_the_same_pages(name):
    folder = Path(__file__).parent / "release-templates"
    copies = tuple((path.name, path.read_text("utf-8")) for path in folder.iterdir())
    ours, theirs = (
        getattr(pages, name)(heading, *ARGUMENTS[name]).body
        for heading in (HEADING, replace(HEADING, templates=copies))
    )
    assert wording(theirs) == wording(ours)
    assert wording(theirs.for_weasyprint()) == wording(ours.for_weasyprint())


def wording(html):
    """Those templates have a box where ours have bubbles, and do not say how to correct an answer."""
    lines = re.sub(" 답.?을 고.?칠.*", "", read(html)).splitlines()
    return [line for line in lines if line not in ("답", "TPFPFNTN", "1234", "12345")]
