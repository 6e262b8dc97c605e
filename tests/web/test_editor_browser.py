"""The editor in real Chromium, on a laptop's screen, with one kind that it has never heard of."""

import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nekan.generator.spec.yaml_reader import read_document
from tests.web.harness import PASSWORD, Server, Teacher
from tests.web.test_browser import browser, open_page, press  # noqa: F401
from tests.web.test_editor import png

ONE = "title: 쪽지 # 내 메모\nquestions:\n  - {id: one, kind: rates, ask: [recall, f1]}\n"
NEW_KIND = """
from typing import Annotated, Literal
from nekan.generator.topics import kit

class Doubling(kit.Question):
    label = "두 배 하기"
    summary = "수를 두 배 한다"
    start: Annotated[int, kit.whole(1, 99), kit.Label("처음 수")] = 1
    ask: kit.Names[Literal["double"]] = ("double",)

    def draft(self, rng):
        steps = (kit.Step("double", f"2 * {self.start}", "두 배", "number"),)
        return kit.Draft("두 배", "", (), steps, (kit.Part("double", "두 배는?"),), ())
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor")
    (folder / "kinds").mkdir()
    (folder / "kinds/doubling.py").write_text(NEW_KIND, "utf-8")
    adding = (
        f"import nekan.generator.kinds as kinds; kinds.__path__.append({str(folder / 'kinds')!r})"
    )
    (folder / "sitecustomize.py").write_text(adding, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(Path(__file__).parents[2])]))
        server = Server(folder / "data")
    with server:
        yield server, Teacher(server).join(server.invitation)
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def editor(site, open_page):  # noqa: F811
    server, teacher = site

    def editor(text):
        page = open_page(server)
        page.set_viewport_size({"width": 1366, "height": 660})
        cookies = [
            {"name": k, "value": v, "url": server.address} for k, v in teacher.cookies.items()
        ]
        page.context.add_cookies(cookies)
        page.goto(f"/teacher/editor/{teacher.draft(text)}/")
        return page

    return editor


def saved(page):
    expect(page.locator("#saved")).to_have_text("저장됨")
    return page.input_value("#yaml")


def questions(page):
    return read_document(saved(page), "").data["questions"]


def add(page, title):
    press(page, "+ 문제 더하기")
    page.locator("dialog").get_by_role("button", name=title).first.click()


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def open_settings(page):
    page.get_by_role("button", name="제목과 전체 설정").click()


def test_a_teacher_writes_questions_and_issues_what_was_shown(editor):
    page = editor("title: 새 학습지\nquestions: []\n")
    add(page, "두 배 하기")
    box(page, "처음 수").fill("스물")
    expect(box(page, "처음 수")).to_have_attribute("aria-invalid", "true")
    box(page, "처음 수").fill("21")
    expect(page.locator("#key-rows b")).to_have_text(["42"])

    add(page, "객관식")
    box(page, "선택지 2").fill("재현율")
    page.get_by_label("선택지 2 정답").check()
    press(page, "선택지 2 아래로")
    picture = {"name": "모델.png", "mimeType": "image/png", "buffer": png("red")}
    page.locator("#form [type=file]").set_input_files(picture)
    expect(page.locator("#form")).to_contain_text("모델.png")
    expect(page.locator("#key-rows b").nth(1)).to_contain_text("재현율")
    assert not Axe().run(page).response["violations"]

    add(page, "서술형")
    press(page, "+ 기준")
    page.keyboard.type("까닭을 썼다")
    box(page, "점수").fill("3")
    add(page, "수가 바뀌는 계산 문제")
    page.get_by_label("변수 이름").first.fill("사진 수")
    page.keyboard.press("Tab")
    assert "{사진_수}" in questions(page)[3]["text"]
    expect(page.locator("#totals")).to_have_text("1쪽 · 6점 만점")
    shown = page.locator("#key-rows b").last.text_content()

    press(page, "이 학습지 내기")
    page.fill("#count", "1")
    page.select_option("#forms", "1")
    press(page, "수업 만들기")
    page.wait_for_url("**/teacher/class/**")
    assert shown in page.request.get(f"{page.url}files/key.csv").text()


def test_questions_are_arranged_by_keyboard_and_each_step_is_undone(editor):
    text = f"{ONE}  # 둘째 문제\n  - kind: roc\n    points: {{auc: 3}}\n"
    page = editor(text)

    def enter(name):
        page.get_by_role("button", name=name).first.focus()
        page.keyboard.press("Enter")

    enter("2번 문제 위로")
    assert "questions:\n  # 둘째 문제\n  - kind: roc" in saved(page)
    expect(page.get_by_role("button", name="1번 문제 위로")).to_be_focused()
    enter("1번 문제 복사")
    page.get_by_role("checkbox", name="(3) AUC").uncheck()
    enter("묶음으로 만들기")
    enter("정밀도와 재현율 등 비율")
    enter("위의 묶음에 넣기")
    enter("1번 문제 지우기")
    ((draw, pool),) = [entry.values() for entry in questions(page)]
    assert (draw, pool[0]["ask"], "points" in pool[0], pool[1]["id"]) == (
        "1",
        ["fpr", "tpr"],
        False,
        "one",
    )
    page.reload()
    for _ in range(6):
        page.keyboard.press("Control+z")
    assert saved(page) == text


def test_the_form_and_the_yaml_are_one_draft(editor):
    page = editor(ONE)
    page.check("#view-yaml")
    page.fill("#yaml", f"{ONE}  - [")
    expect(page.locator("#yaml-faults")).to_contain_text("4번째 줄")
    page.fill("#yaml", f"{ONE}    # 아래는 그대로\nsubtitle: '010'\ncolour: {{a: 0.50}}\n")
    page.check("#view-form")
    open_settings(page)
    expect(box(page, "부제")).to_have_value("010")
    box(page, "학습지 제목").fill("새: 제목")
    expect(page.locator("#form")).to_contain_text("알 수 없는 항목입니다: 'colour'")
    assert saved(page).startswith("title: '새: 제목' # 내 메모\n")
    assert saved(page).endswith("# 아래는 그대로\nsubtitle: '010'\ncolour: {a: 0.50}\n")


def test_typing_outlasts_a_cut_connection_a_reload_and_an_ended_login(editor):
    page = editor(ONE)
    open_settings(page)
    page.route("**/save/", lambda route: route.abort())
    box(page, "부제").fill("끊긴 동안")
    expect(page.locator("#trouble")).to_contain_text("연결되지 않습니다")
    page.reload()
    expect(box(page, "부제")).to_have_value("끊긴 동안")
    page.unroute("**/save/")
    assert "끊긴 동안" in saved(page)

    page.context.clear_cookies()
    box(page, "학교").fill("가온고")
    page.get_by_role("link", name="다시 로그인").click()
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    press(page, "로그인")
    assert "school: 가온고" in saved(page)


def test_a_roster_waits_while_its_worksheet_is_edited(editor):
    page = editor(ONE)
    page.goto("/teacher/new/")
    page.fill("#names", "1 새봄")
    page.check("[name=spec][value=chapter-3-rates]")
    press(page, "고른 학습지 고치기")
    expect(page.locator("#title")).to_have_text("네 가지 비율")
    draft = page.url.split("/")[-2]
    page.goto(f"/teacher/new/?draft={draft}")
    expect(page.locator("#names")).to_have_value("1 새봄")
    expect(page.locator(f"[name=spec][value='{draft}']")).to_be_checked()


def test_two_tabs_lose_nothing(editor):
    page = editor(ONE)
    other = page.context.new_page()
    other.goto(address := page.url)
    open_settings(page), open_settings(other)
    box(other, "부제").fill("먼저")
    saved(other)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(box(page, "부제")).to_have_value("먼저")
    box(other, "부제").fill("둘째 탭")
    saved(other)
    box(page, "부제").fill("첫째 탭")
    expect(page.locator("#copied")).to_be_visible()
    assert page.url != address and "첫째 탭" in saved(page)
    assert re.search("둘째 탭", page.request.get(f"{address}state/").text())
