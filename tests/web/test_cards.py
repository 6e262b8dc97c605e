"""Decision cards, imports and a served folder's typing, as a teacher meets them."""

import re

import pytest
from playwright.sync_api import expect

import nekan
from nekan.classroom.responses.class_marks import grade
from tests.classroom.grading_builders import filled
from tests.tables.builders import HEADER, RIGHT, SPEC, delimited
from tests.web.harness import PASSWORD, Server, Teacher
from tests.web.test_browser import browser, check, open_page  # noqa: F401


def scores(made):
    results = grade(made.classroom, made.store.records()).results
    return [None if result.pending else result.score for result in results]


def upload(teacher, made, *rows):
    return teacher.post(
        f"{made.path}responses/", (), [("files", "답안.csv", delimited([HEADER, *rows]))]
    )


@pytest.fixture
def unread(make_class, teacher):
    """Two students whose 1(1) waits for the teacher."""
    made = make_class(SPEC)
    upload(teacher, made, *([id, "", "팔할?", *RIGHT[1:]] for id in ("20301", "20302")))
    return made


def press(teacher, made, **fields):
    """On the first student's card."""
    page = teacher.get(f"{made.path}student/?id=20301")
    return teacher.post(page.path, {"item": page.value("item")} | fields)


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        ({"word": "정답", "reading": "4/5"}, 5),
        ({"word": "오답", "points": "0"}, 3),
        ({"points": "1.5점"}, 4.5),
    ],
)
def test_a_button_and_what_was_typed_count_together(unread, teacher, fields, score):
    press(teacher, unread, **fields)
    assert scores(unread) == [score, None]


@pytest.mark.parametrize(
    "fields", [{"word": "정답", "points": "1"}, {"word": "오답", "reading": "0.8"}, {"points": "3"}]
)
def test_a_decision_that_cannot_stand_comes_back_as_it_was_typed(unread, teacher, fields):
    page = press(teacher, unread, comment="다시 보세요", **fields)
    assert (page.status, scores(unread)) == (400, [None, None])
    for name, text in (fields | {"comment": "다시 보세요", "word": ""}).items():
        assert name == "word" or page.value(name) == text


def test_a_reopened_override_shows_its_points_and_memo(unread, teacher):
    page = press(teacher, unread, points="1.5", comment="절반")
    assert (page.value("points"), page.value("comment")) == ("1.5", "절반")
    press(teacher, unread, points="1.5", comment="거의")
    assert scores(unread)[0] == 4.5
    press(teacher, unread, word="오답", points="1.5", comment="")
    assert press(teacher, unread, comment="메모만 고침").value("comment") == "메모만 고침"
    assert scores(unread)[0] == 3


def test_one_card_does_not_clear_another(unread, server, open_page):  # noqa: F811
    page = open_page(server)
    page.goto(f"{unread.path}review/")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    cards = page.locator("form.item")
    cards.nth(1).get_by_label("줄 점수").fill("1")
    cards.nth(0).get_by_label("줄 점수").fill("1.5")
    cards.nth(0).get_by_role("button", name="정답", exact=True).click()
    expect(cards.nth(0)).to_contain_text("서로 다른 결정")
    check(page)
    cards.nth(0).get_by_role("button", name="적용").click()
    expect(page.locator("main")).to_contain_text("결정을 반영했습니다")
    expect(cards.nth(0).get_by_label("줄 점수")).to_have_value("1")
    assert scores(unread) == [4.5, None]
    page.goto(f"{unread.path}files/")
    page.get_by_role("button", name="가져오기 취소").click()
    expect(page.get_by_role("button", name="되살리기")).to_be_visible()
    check(page)
    assert scores(unread) == []


def test_the_overview_shows_no_score_that_may_change(unread, teacher):
    table = teacher.get(unread.path).text.partition('id="students"')[2]
    assert table.count("검토 중") == 2 and "<b>3</b>" not in table


def test_the_choices_of_the_last_print_are_kept(make_class, teacher):
    made = make_class(SPEC)
    page = teacher.finished(teacher.post(f"{made.path}print/", {"cards": "on", "links": "on"}).path)
    assert len(re.findall(r'name="(?:cards|links)"[^>]* checked', page.text)) == 2


def test_a_served_folder_s_typing_is_read_before_its_scores_are_shown(tmp_path):
    (tmp_path / "spec.yaml").write_text(SPEC, "utf-8")
    folder = nekan.generate(
        tmp_path / "spec.yaml", tmp_path / "class", count=1, formats=["html"]
    ).folder
    answers = folder / "teacher/answers.xlsx"
    with Server(tmp_path / "data", folder) as server:
        teacher = Teacher(server).join(server.invitation)
        path = teacher.only_class()
        for first, score in [("0.1", 3), ("0.8", 5)]:
            cells = dict(zip(HEADER[2:], [first, *RIGHT[1:]], strict=True))
            answers.write_bytes(filled(answers.read_bytes(), "답안", 2, cells))
            assert f"<b>{score}</b>" in teacher.get(path).text
        good = answers.read_bytes()
        answers.write_bytes(good[:200])
        for page in (teacher.get(path), teacher.get(path), teacher.get(f"{path}student/?id=S001")):
            assert "점수를 보류합니다" in page.text and "<b>5</b>" not in page.text
        assert teacher.post(f"{path}release/", {"released": "yes"}).path == f"{path}release/"
        answers.write_bytes(good)
        assert "<b>5</b>" in teacher.get(path).text


@pytest.mark.parametrize("older", [{"points": "0.5", "comment": "메모"}, {"word": "오답"}])
def test_an_older_tab_is_shown_the_newer_decision_before_it_replaces_it(unread, teacher, older):
    tab = press(teacher, unread, points="0.5")
    press(teacher, unread, points="1.5")
    for status, score in [(400, 4.5), (200, 3.5 if "points" in older else 3)]:
        tab = teacher.post(tab.path, {name: tab.value(name) for name in ("item", "seen")} | older)
        assert (tab.status, scores(unread)[0]) == (status, score)
        assert ("지금의 결정: 1.5점" in tab.text) == (status == 400)


def test_a_card_that_decides_nothing_says_what_to_do(unread, teacher):
    assert "메모는 결정과 함께" in press(teacher, unread, comment="잘했어요").text
    press(teacher, unread, points="1")
    assert "‘결정 취소’를 누르세요" in press(teacher, unread, points="").text


def test_an_error_is_brought_into_view_after_an_earlier_decision(unread, server, open_page):  # noqa: F811
    page = open_page(server)
    page.goto(f"{unread.path}student/?id=20301")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    for card, points in [(0, "1"), (-1, "99")]:
        page.get_by_text("직접 채점").nth(card).click()
        with page.expect_navigation():
            page.get_by_label("줄 점수").nth(card).fill(points)
            page.keyboard.press("Enter")
    expect(page.locator(".field-error")).to_be_in_viewport()


def test_a_follow_up_is_printed_with_the_choices_of_its_class(make_class, teacher):
    made = make_class(SPEC)
    upload(teacher, made, ["20301", "", "0.01", *RIGHT[1:]])
    teacher.finished(teacher.post(f"{made.path}print/", {"cards": "on"}).path)
    page = teacher.finished(teacher.post(f"{made.path}followup/").path)
    assert page.path != made.path and "OMR 답안지.pdf" in page.text


def test_qr_codes_are_offered_once_phones_can_connect(tmp_path):
    with Server(tmp_path / "data") as server:
        teacher = Teacher(server).join(server.invitation)
        path = teacher.finished(teacher.create(names="1 새봄", yaml=SPEC)).path
        teacher.finished(teacher.post(f"{path}print/", {"cards": "on"}).path)
    with Server(tmp_path / "data", "--url", "http://nekan.example", port=server.port):
        ticked = re.findall(r'name="(cards|links)"[^>]* checked', teacher.get(path).text)
        assert ticked == ["links", "cards"]


def test_a_gradebook_with_other_grades_needs_only_the_tick(make_class, teacher):
    made = make_class(SPEC)
    upload(teacher, made, ["20301", "", *RIGHT])
    book = "Student,ID,SIS User ID,SIS Login ID,Section,퀴즈 (1),과제 (2)\n"
    book += "    Points Possible,,,,,10,5\n강하늘,1,20301,a,가,3,\n"
    path = f"{made.path}gradebook/"
    page = teacher.post(path, {"column": "퀴즈"}, [("files", "성적부.csv", book.encode())])
    again = {name: page.value(name) for name in ("column", "files-kept")}
    teacher.post(path, again | {"overwrite": "on"})
    assert "가,10," in teacher.get(f"{made.path}made/gradebook/0").text


def test_a_follow_up_made_while_it_prints_says_what_was_made(make_class, teacher):
    from nekan.web.work.jobs import _lock

    made = make_class(SPEC)
    wrong = [[id, "", "0.01", *RIGHT[1:]] for id in ("20301", "20302")]
    upload(teacher, made, wrong[0])
    path = teacher.finished(teacher.post(f"{made.path}followup/").path).path
    upload(teacher, made, *wrong)
    with _lock(path.split("/")[-2], "print", 60):
        page = teacher.post(f"{made.path}followup/")
    assert page.path == path
    assert "1명의 복습지를 만들었습니다" in page.text and "아직 만들고 있습니다" in page.text


def test_an_upload_that_changes_nothing_says_so(unread, teacher):
    table = ("files", "검토표.xlsx", teacher.get(f"{unread.path}files/review.xlsx").body)
    assert "바뀐 것이 없습니다" in teacher.post(f"{unread.path}responses/", (), [table]).text
