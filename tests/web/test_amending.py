"""Correcting keys, replacing a picture and drawing again, in the browser's forms."""

import yaml
from playwright.sync_api import expect

from tests.amend.test_keys import OWN, number_of
from tests.classroom.grading_builders import scores, send_by_link
from tests.pictures import picture_bytes
from tests.tables.builders import opened
from tests.web.harness import Visitor, link
from tests.web.test_browser import browser, open_page  # noqa: F401
from tests.web.test_forms import sent_back

SPEC = yaml.safe_dump({"questions": [OWN | {"id": "own"}]}, sort_keys=False)
RATES = "questions: [{id: one, kind: rates, ask: [precision]%s}]"


def test_a_key_is_corrected_without_yaml_and_goes_on_the_record(make_class, teacher):
    made = make_class(SPEC, forms=2)
    for seat, text in zip(made.seats, ["정밀도", "재현율", "민감도"], strict=True):
        part = made.classroom.sheet_of(seat).variants[0].parts[1]
        send_by_link(made.store, seat.student.id, ["", number_of(part, text)])
    path = f"{made.path}amend/?question=own"
    assert path in teacher.get(f"{made.path}regrade/").text
    form = sent_back(teacher.get(path), "seen-")
    form |= {"key-0": "tp / (tp + fp)", "key-1": "2", "accept-1-": "2"}
    assert teacher.post(path, form).status == 400 and not made.classroom.amendments
    page = teacher.post(path, form | {"key-0": "tp / (tp +", "reason": "출제 오류"})
    assert page.status == 400 and "식을 읽을 수 없습니다" in page.text
    page = teacher.post(path, form | {"reason": "<b>출제 오류"})
    assert list(scores(made.store).values()) == [0, 1, 1]
    assert "강하늘: 1/2 → 0/2 (1(2) 정답 정정으로 정답 → 오답)" in page.text
    assert "&lt;b&gt;출제 오류" in teacher.get(f"{made.path}amendments/").body.decode()
    changes, rescored = opened(teacher.get(f"{made.path}amendments/?xlsx=1").body)
    assert [row[4] for row in changes.values][1:] == ["정답 정정", "복수 정답"]
    assert rescored.max_row == 4
    # The old tab, in which only 전원 정답 is now ticked, undoes neither correction.
    old = {name: value for name, value in form.items() if name != "accept-1-"} | {"key-1": "1"}
    teacher.post(path, old | {"credit-0": "on", "reason": "문항 오류"})
    assert list(scores(made.store).values()) == [1, 2, 2]
    assert 'name="accept-1-" value="2" checked' in teacher.get(path).text


def test_a_picture_is_added_after_issue_and_the_student_sees_it(make_class, server, teacher):
    made = make_class(RATES % "")
    path, form = f"{made.path}regrade/", {"yaml": RATES % ", image: 그림/모델.png"}
    assert "함께 올린 파일 중에 없는" in teacher.post(path, form).text
    assert (
        "그림 파일이 아니거나" in teacher.post(path, form, [("pictures", "모델.png", b"text")]).text
    )
    page = teacher.post(path, form, [("pictures", "모델.png", picture_bytes())])
    assert "다시 인쇄하세요" in page.text
    assert 'src="data:image/png' in Visitor(server).get(link(made.seats[0])).text


def test_after_a_redraw_a_link_opens_the_new_sheet_and_an_old_page_is_turned_back(
    make_class, server, teacher
):
    made = make_class(RATES % "")
    student, address, before = Visitor(server), link(made.seats[0]), made.classroom
    old_page = {"_sheet": student.get(address).value("_sheet"), "1": "0.123"}
    student.post(address, old_page | {"_action": "save"})
    path, form = f"{made.path}regrade/", {"yaml": RATES % ", difficulty: easy"}
    page = teacher.post(path, form)
    assert "1명의 임시 저장한 답" in page.text and made.classroom == before
    teacher.post(path, form | {"redraw": "on"})
    assert made.classroom.sheets != before.sheets
    page = student.post(address, old_page)
    assert "문제를 새로 냈습니다" in page.text and "0.123" not in page.text
    assert not made.store.records()
    student.post(address, {"_sheet": page.value("_sheet"), "1": "0.5"})
    page = teacher.post(path, {"yaml": RATES % "", "redraw": "on"})
    assert page.status == 400 and list(scores(made.store)) == ["20301"]


def test_an_open_page_reloads_after_a_redraw_and_submits_under_plain_numbers(
    make_class,
    server,
    teacher,
    open_page,  # noqa: F811
):
    made, page = make_class(RATES % ""), open_page(server)
    page.goto(link(made.seats[0]))
    redrawn = "questions: [{kind: rates, ask: [npv]}, {kind: rates, ask: [f1], choices: 5}]"
    teacher.post(f"{made.path}regrade/", {"yaml": redrawn, "redraw": "on"})
    page.fill("[name='1']", "0.111")
    expect(page.get_by_text("문제를 새로 냈습니다")).to_be_visible()
    expect(page.locator("[name='1']")).to_have_value("")
    page.fill("[name='1']", "0.333")
    page.locator("[name='2']").nth(2).check()
    page.get_by_role("button", name="제출하기").click()
    expect(page.get_by_text("제출되었습니다")).to_be_visible()
    assert [one.answers for one in made.store.records()] == [{"1": "0.333", "2": "③"}]


def test_each_form_shows_its_own_prompt_and_the_points_that_stand(make_class, teacher):
    asked = "ask: [case1, case2], points: {case1: 1.5, case2: 3}"
    made = make_class(f"questions: [{{id: one, kind: identify, {asked}}}]", forms=2)
    page = teacher.get(f"{made.path}amend/?question=one").text
    prompts = {sheet.variants[0].parts[0].prompt for sheet in made.classroom.sheets}
    assert len(prompts) == 2 and all(prompt in page for prompt in prompts)
    assert 'placeholder="지금은 1.5, 3점"' in teacher.get(f"{made.path}regrade/").text
