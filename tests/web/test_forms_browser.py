"""Forms in real Chromium: Enter, Back, a reload, two tabs, an ended login, and no script."""

import pytest
from playwright.sync_api import expect

from nekan.classroom.verbs.deliver import delivery_of
from tests.web.harness import PASSWORD, ROSTER, Visitor, key, link
from tests.web.test_browser import browser, check, open_page, press  # noqa: F401

TWO = "questions:\n- {id: one, kind: rates, ask: [recall]}\n- {id: two, kind: rates, ask: [f1]}\n"
CSV = {"name": "명단.csv", "mimeType": "text/csv", "buffer": "학번,이름\n7,새봄".encode()}
RESTORED = ".restored"


@pytest.fixture
def log_in(open_page, server, teacher):  # noqa: F811
    def log_in(path, **options):
        page = open_page(server, **options)
        page.goto(path)
        page.fill("[name=username]", "teacher")
        page.fill("[name=password]", PASSWORD)
        press(page, "로그인")
        page.wait_for_url(f"**{path}")
        return page

    return log_in


def send(page, button):
    with page.expect_navigation():
        press(page, button)


@pytest.mark.parametrize("has_script", [True, False])
def test_enter_makes_no_class_and_a_file_outlasts_an_error(log_in, has_script):
    page = log_in("/teacher/new/", java_script_enabled=has_script)
    page.set_input_files("#roster", CSV)
    page.fill("#title", "2학년 3반")
    page.press("#title", "Enter")
    expect(page.locator("#sample")).to_contain_text("혼동행렬 기초")
    page.fill("#count", "두 부")
    send(page, "수업 만들기")
    expect(page.locator("#count")).to_be_focused()
    if has_script:
        check(page)
    page.fill("#count", "")
    send(page, "수업 만들기")
    send(page, "이 명단으로 수업 만들기")
    expect(page.locator("#students")).to_contain_text("새봄")


def test_the_preview_is_of_the_form_after_back_and_a_reload(log_in):
    page = log_in("/teacher/new/")
    page.check("[name=spec][value=chapter-4-roc]")
    page.goto("/teacher/")
    for come_again in (page.go_back, page.reload):
        come_again()
        expect(page.locator("[name=spec][value=chapter-4-roc]")).to_be_checked()
        expect(page.locator("#sample")).to_contain_text("ROC")
    send(page, "수업 만들기")
    page.fill("#names", ROSTER)
    send(page, "수업 만들기")
    send(page, "이 명단으로 수업 만들기")
    page.go_back()
    expect(page.locator("#sample")).to_contain_text("혼동행렬 기초")
    expect(page.locator("[name=spec][value=basic]")).to_be_checked()
    expect(page.locator("#names")).to_have_value("")


def test_typing_stays_until_its_own_form_is_accepted(log_in, made):
    page = log_in(f"{made.path}settings/")
    page.fill("#names", "1 2 새봄")
    page.fill("#attempts", "3회")
    send(page, "설정 저장")
    expect(page.locator("#attempts")).to_have_value("3")
    expect(page.locator("#names")).to_have_value("1 2 새봄")
    expect(page.locator(RESTORED)).to_have_count(1)
    send(page, "학생 더하기")
    check(page)
    page.reload()
    expect(page.locator("#names")).to_have_value("1 2 새봄")
    page.fill("#names", "2 새봄")
    send(page, "학생 더하기")
    send(page, "이 명단으로 학생 더하기")
    page.go_back()
    expect(page.locator("#names")).to_have_value("")
    page.fill("#attempts", "9")
    page.reload()
    send(page, "적은 것 버리기")
    expect(page.locator("#attempts")).to_have_value("3")
    expect(page.locator(RESTORED)).to_have_count(0)


def test_deciding_one_card_keeps_what_was_typed_in_the_others(log_in, made, server):
    for seat in made.seats[:2]:
        answers = key(made.classroom, seat) | {"2(1)": "0.7 또는 0.8", "_action": "confirm"}
        Visitor(server).post(link(seat), answers)
    page = log_in(f"{made.path}review/")
    first, second = (page.locator("form", has_text=seat.student.name) for seat in made.seats[:2])
    first.locator("[name=points]").fill("1")
    second.locator("[name=comment]").fill("하나만 쓰세요")
    with page.expect_navigation():
        first.get_by_role("button", name="적용").click()
    expect(second.locator("[name=comment]")).to_have_value("하나만 쓰세요")
    expect(page.locator(RESTORED)).to_have_count(1)
    send(page, "로그아웃")
    assert page.evaluate("sessionStorage.length") == 0


def test_a_restored_spec_reopens_and_still_knows_what_it_was_based_on(log_in, make_class):
    made = make_class(TWO)
    page = log_in(f"{made.path}regrade/")
    page.get_by_text("명세(YAML)를 직접 고치기").click()
    page.fill("#yaml", f"attempts: best\n{TWO}")
    page.check("#void-one")
    send(page, "다시 채점")
    check(page)
    expect(page.locator("#yaml")).to_be_visible()
    send(page, "이 명세로 채점")
    expect(page.locator("#yaml_error")).to_contain_text("그사이에")
    assert made.classroom.sheets[0].variants[0].scheme.void
    send(page, "이 명세로 채점")
    assert made.classroom.policy.attempts == "best"
    expect(page.locator(RESTORED)).to_have_count(0)


@pytest.mark.parametrize("has_script", [True, False])
def test_a_new_class_outlasts_the_end_of_the_login(log_in, has_script):
    page = log_in("/teacher/new/", java_script_enabled=has_script)
    page.check("[name=spec][value=chapter-1-threshold]")
    page.fill("#title", "이어 만든 반")
    page.set_input_files("#roster", CSV)
    page.context.clear_cookies()
    send(page, "수업 만들기")
    if has_script:
        check(page)
    page.get_by_label("아이디").fill("teacher")
    page.get_by_label("비밀번호").fill(PASSWORD)
    send(page, "로그인하고 이어서 보내기")
    send(page, "이 명단으로 수업 만들기")
    expect(page.locator(".eyebrow a")).to_have_text("이어 만든 반")
    expect(page.locator("#students")).to_contain_text("새봄")
    page.goto("/teacher/new/")
    expect(page.locator("#title")).to_have_value("")


def test_a_form_outlasts_a_new_login_in_another_tab(log_in, made):
    page = log_in(f"{made.path}settings/")
    page.fill("#attempts", "2")
    other = page.context.new_page()
    other.goto("/teacher/")
    send(other, "로그아웃")
    other.fill("[name=username]", "teacher")
    other.fill("[name=password]", PASSWORD)
    send(other, "로그인")
    send(page, "설정 저장")
    send(page, "이어서 보내기")
    assert delivery_of(made.store.records()).attempts == 2


@pytest.mark.parametrize("has_script", [True, False])
def test_practice_outlasts_a_reload_and_back(open_page, server, has_script):  # noqa: F811
    page = open_page(server, java_script_enabled=has_script)
    page.goto("/practice/kind/rates/")
    cells = page.locator(".cell.count").all_inner_texts()
    page.reload()
    assert page.locator(".cell.count").all_inner_texts() == cells != []
    page.fill('[name="1(1)"]', "0.001")
    send(page, "채점하기")
    page.get_by_role("link", name="다음 문제").click()
    page.go_back()
    expect(page.get_by_role("status").first).to_contain_text("0개를 맞혔습니다")
    page.go_back()
    expect(page.get_by_role("button", name="채점하기")).to_be_visible()
    assert page.locator(".cell.count").all_inner_texts() == cells


@pytest.mark.parametrize(("has_script", "level"), [(True, 20), (False, 55)])
def test_the_explorer_agrees_with_itself_after_back(open_page, server, has_script, level):  # noqa: F811
    page = open_page(server, java_script_enabled=has_script)
    page.goto("/explorer/")
    page.fill("#level", "20")
    page.goto("/practice/")
    page.go_back()
    expect(page.locator("#level")).to_have_value(str(level))
    expect(page.locator("[data-show=threshold]")).to_have_text(f"0.{level}")


def test_practice_keeps_what_was_typed_for_a_reload_and_back(open_page, server):  # noqa: F811
    page = open_page(server)
    page.goto("/practice/unit/basic/")
    field, option = page.locator("[type=text]").first, page.locator("[type=radio]").first
    field.fill("TP")
    option.check()
    page.reload()
    expect(field).to_have_value("TP")
    send(page, "채점하기")
    page.go_back()
    expect(field).to_have_value("TP")
    expect(option).to_be_checked()


def test_a_live_page_says_when_it_gets_no_news(log_in, made):
    page = log_in(made.path)
    warning, cookies = page.locator("#out-of-date"), page.context.cookies()
    expect(warning).to_be_hidden()
    page.context.clear_cookies(name="nekan_session")
    expect(warning).to_be_visible()
    page.context.add_cookies(cookies)
    expect(warning).to_be_hidden()


def test_back_after_a_mistyped_code_opens_the_front_page(open_page, server, made, fresh_guesses):  # noqa: F811
    page = open_page(server)
    page.goto("/")
    for code in ("ABC", made.seats[0].passcode):
        page.fill("#code", code)
        with page.expect_navigation():
            page.press("#code", "Enter")
    page.go_back()
    expect(page.locator("#code")).to_be_visible()


def test_a_pasted_answer_that_is_too_long_is_kept_whole(open_page, server, made):  # noqa: F811
    page = open_page(server)
    page.goto(link(made.seats[0]))
    page.focus('[name="1(1)"]')
    page.keyboard.insert_text("가" * 5001)
    expect(page.locator(".reading").first).to_contain_text("너무 깁니다")
    page.reload()
    expect(page.locator('[name="1(1)"]')).to_have_value("가" * 5001)
