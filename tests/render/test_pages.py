import base64
import io
import re
from fractions import Fraction

import pytest
import uharfbuzz as hb
import zxingcpp
from msgspec.structs import replace
from PIL import Image, ImageOps

from nekan.model.classes import Heading, Student
from nekan.model.errors import InputError
from nekan.model.marks import Mark, Result
from nekan.render import pages, sandbox
from nekan.render.templating import check_overrides
from tests.render.samples import full_sheet, read

SHEET = full_sheet()
HEADING = Heading("기말 평가", "부제", "한빛고", "계산기를 쓰지 않는다.")
STUDENT = Student("00123", "김하늘", group="2학년 3반 1번")


def worksheet(heading=HEADING, student=STUDENT, access=None, **overrides):
    templates = tuple((name.replace("_", "."), source) for name, source in overrides.items())
    return pages.worksheet(
        replace(heading, templates=templates), student, SHEET.code, SHEET.posed(), access
    )


def test_a_worksheet_has_its_heading_and_one_place_for_each_answer():
    body = worksheet().body
    for shown in (
        "한빛고",
        "부제",
        "계산기를",
        "2학년 3반 1번",
        "00123",
        "김하늘",
        "BCDFGH",
        "14점",
    ):
        assert shown in read(body)
    assert [body.count(f"nekan:{kind}/") for kind in ("box", "bubbles", "room")] == [6, 2, 1]
    assert body.count('class="ruled"') == 4
    assert "답명" in read(body)


def test_rounding_is_stated_once_and_again_only_where_it_differs():
    text = read(worksheet().body)
    assert text.count("둘째 자리까지") == 1
    assert (
        "(단, 소수 넷째 자리에서 반올림하여 셋째 자리까지 구한다. 오차는 ±0.01까지 허용한다.)"
        in text
    )


def test_an_unnamed_sheet_has_blanks_and_its_number_is_no_student_id():
    document = worksheet(student=Student("777", "777", unnamed=True))
    assert "문제지 777" in document.body and (document.title + document.body).count("777") == 1
    assert 'class="field"' in document.body


def test_the_qr_code_holds_the_private_link():
    link = "https://school.example/s/abcdefghijklmnopqrstuv/"
    body = worksheet(access=pages.Access(link, "https://school.example", "KM4P7QZX")).body
    png = base64.b64decode(re.search(r'image/png;base64,([^"]+)', body)[1])
    picture = ImageOps.expand(Image.open(io.BytesIO(png)).convert("L"), 32, 255)
    assert zxingcpp.read_barcode(picture).text == link
    assert "https://school.example (접속 코드 KM4P7QZX)" in read(body)


def test_a_name_stays_text_in_the_page_and_in_its_footer():
    html = worksheet(student=Student("1", '"}}</style><script>\\')).html()
    assert "<script" not in html
    assert html.count("</style>") == html.count("<style>")


def test_html_carries_a_policy_and_a_font_for_its_own_characters_only():
    html = worksheet().html()
    assert html.index("default-src 'none'") < html.index("<style>")
    faces = [
        hb.Face(base64.b64decode(data)) for data in re.findall(r'font/ttf;base64,([^"]+)', html)
    ]
    assert len(faces) == 2
    for face in faces:
        assert {ord(letter) for letter in "김하늘①"} <= set(face.unicodes)
        assert ord("똠") not in face.unicodes


def test_a_solution_runs_from_the_quick_answers_to_the_marking_rules():
    text = read(pages.solution(HEADING, STUDENT, SHEET).body)
    order = ["빠른 정답", "출제 의도", "(1) 정답 0.75", "오답 피하기", "예시 답안", "채점 기준"]
    assert [text.index(part) for part in order] == sorted(text.index(part) for part in order)
    assert "[1번] ‘FP와 FN을 바꿈’에 해당하는 답은 배점의 50%를 준다." in text


def test_the_key_repeats_the_numbers_only_where_answers_do_not_line_up():
    turned = replace(SHEET, variants=SHEET.variants[::-1])
    short = replace(
        SHEET, variants=tuple(replace(v, parts=v.parts[:2]) for v in SHEET.variants[:1])
    )
    assert read(pages.key(HEADING, [(STUDENT, short)] * 2).body).count("1(1)") == 1
    # A long answer would push the later ones under the wrong numbers.
    assert read(pages.key(HEADING, [(STUDENT, SHEET)] * 2).body).count("1(1)") == 2
    text = read(pages.key(HEADING, [(STUDENT, SHEET), (STUDENT, turned)]).body)
    assert text.count("1(1)") == 2
    assert "2(5)\n④①" in text


def feedback(awaited=(), held=(), **first):
    """Every answer is right, but for the changes to the first."""
    marks = [
        Mark(number, "q", part.name, "답", "correct", Fraction(1), Fraction(1))
        for number, _, part in SHEET.numbered()
    ]
    marks[0] = replace(marks[0], **first)
    return read(
        pages.feedback(
            HEADING, Result(STUDENT, "a", SHEET, tuple(marks), awaited=awaited, held=held)
        ).body
    )


def test_feedback_works_only_what_was_missed():
    assert "풀이" not in feedback()
    text = feedback(
        verdict="wrong",
        points=Fraction(0),
        typed="<2/3>",
        diagnosis="진단입니다.",
        comment="힘내요",
    )
    for shown in (
        "8 / 9점",
        "× 오답 0점 내 답 <2/3> 정답 0.75",
        "진단입니다.",
        "힘내요",
        "평가 결과",
        "= 3/4",
    ):
        assert shown in text
    assert "12/17" not in text


@pytest.mark.parametrize("awaited", ["1(1)", "1(2)"])
def test_no_working_is_shown_while_an_answer_to_the_question_is_awaited(awaited):
    points = None if awaited == "1(1)" else Fraction(0)
    text = feedback((awaited,), verdict="blank", points=points)
    assert ("채점 전" if points is None else "채점되면 풀이를 볼 수 있습니다") in text
    assert "3/4" not in text and "정답 0.75" not in text


def test_a_pending_mark_is_no_zero_and_shows_no_key():
    text = feedback(verdict="unreadable", points=None)
    assert "확인 중" in text and "점수가 바뀔 수 있습니다" in text
    assert " 0점" not in text and "3/4" not in text and "정답 0.75" not in text


def test_a_score_that_may_change_is_not_given_as_final():
    assert "지금까지" not in feedback()
    assert "미확정 지금까지 8 / 9점" in feedback(verdict="unreadable", points=None)
    held = feedback(held=("1(2)",))
    assert "미확정 지금까지 9 / 9점" in held and held.count("1점 (미확정)") == 1


def test_an_answer_that_the_teacher_has_not_entered_is_no_zero_and_not_called_unsent():
    text = feedback(("1(1)",), verdict="blank", points=None, typed="")
    assert "채점 전" in text and "미확정" in text
    assert " 0점" not in text and "내지 않음" not in text


def test_an_override_can_extend_our_template_and_add_styles():
    source = '{% extends "default/worksheet.html" %}{% block end %}<p>{{ student.name }} 끝</p>{% endblock %}'
    document = worksheet(
        student=Student("1", "<b>"), worksheet_html=source, custom_css="h1{color:red}</style>"
    )
    styled = worksheet(student=Student("1", "<b>"), custom_css="h1{color:red}")
    assert document.body.startswith(styled.body.rstrip())
    assert document.body.endswith("<p>&lt;b&gt; 끝</p>")
    assert "h1{color:red}<\\/style>" in document.html()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "문법"),
        ("{{ sheet }}", "쓸 수 없는 이름"),
        ("{{ student.__class__.__mro__ }}", "쓸 수 없는 기능"),
        ("{{ '{0:>999999999}'.format(1) }}", "너무"),
        ("{{ '{0.__class__}'.format(1) }}", "쓸 수 없는 기능"),
        ("{% include '../__init__.py' %}", "서식 파일이 없습니다"),
        ("{{ 1 / 0 }}", "채우지 못했습니다"),
        ('<META http-equiv="refresh" content="0">', "태그"),
        ("{{ 'a' * 999999999 }}", "너무"),
        ("{% include 'header.html' %}", "너무"),
        (
            "{% set n = namespace(s='a') %}{% for _ in range(30) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
            "너무",
        ),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "너무"),
    ],
)
def test_a_fault_in_an_override_is_named_by_file_and_line(line, cause, monkeypatch):
    if "99999)" in line:
        monkeypatch.setattr(sandbox, "MOST_SECONDS", 0.5)
    with pytest.raises(InputError, match=cause) as refused:
        worksheet(header_html=f"<p>첫 줄</p>\n{line}")
    assert (refused.value.file, refused.value.line) == ("header.html", 2)


def test_overrides_are_checked_before_their_page_is_made():
    with pytest.raises(InputError, match=r"feedback\.html 1번째 줄"):
        check_overrides((("feedback.html", "{% for %}"),))
    (notice,) = check_overrides(
        (("sheet.html", ""), ("own.html", ""), ("key.html", "{% include 'own.html' %}"))
    )
    assert ": sheet.html." in notice
