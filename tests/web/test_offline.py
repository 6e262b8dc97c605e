"""The answer form's script in Chromium: cut connections, reloads, two devices and deadlines."""

from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import Error, expect

from nekan.classroom.verbs.deliver import change_delivery
from tests.web import test_browser
from tests.web.harness import Visitor, key, link, until
from tests.web.relay import Relay
from tests.web.test_browser import check, fill_in, press
from tests.web.test_students import PAST, submissions

browser, open_page = test_browser.browser, test_browser.open_page

REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); }
})"""


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def path(made):
    return link(made.seats[0])


@pytest.fixture
def phone(open_page, relay, path):
    page = open_page(relay)
    page.goto(path)
    return page


@pytest.fixture
def laptop(open_page, server, path):
    page = open_page(server)
    page.goto(path)
    return page


def field(page, number):
    return page.locator(f'[name="{number}"]')


def save(page, answers):
    fill_in(page, answers)
    expect(page.locator("#saving")).to_contain_text("임시 저장됨")


def says(page, words):
    expect(page.locator("#sending")).to_contain_text(words)


def kept_on_device(page):
    return page.evaluate("JSON.stringify(localStorage)")


def sent_answers(made):
    return [{n: text for n, text in one.answers.items() if text} for one in submissions(made)]


def reload_in_vain(page):
    with pytest.raises(Error, match="net::ERR"):
        page.reload()
    page.wait_for_function("location.protocol === 'chrome-error:'")


def test_answers_typed_offline_outlive_a_reload_and_are_then_sent(phone, relay, server, path):
    save(phone, {"2(1)": "0.1", "2(2)": "0.2"})
    relay.is_cut = True
    fill_in(phone, {"2(1)": "0.15", "2(2)": "", "1(4)": "②"})
    says(phone, "아직 보내지 못했습니다")
    check(phone)
    reload_in_vain(phone)
    assert Visitor(server).get(path).value("2(1)") == "0.1"
    relay.is_cut = False
    phone.goto(path)
    expect(phone.locator("#saving")).to_contain_text("임시 저장됨")
    expect(field(phone, "2(1)")).to_have_value("0.15")
    expect(phone.locator('[name="1(4)"][value="②"]')).to_be_checked()
    stored = Visitor(server).get(path)
    assert (stored.value("2(1)"), stored.value("2(2)")) == ("0.15", "")
    assert kept_on_device(phone) == "{}"


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_submission_asked_for_offline_is_made_on_reconnecting(
    phone, relay, made, path, is_reloaded
):
    relay.is_cut = True
    fill_in(phone, {"2(1)": "0.1"})
    press(phone, "제출하기")
    says(phone, "아직 제출되지 않았습니다")
    if is_reloaded:
        reload_in_vain(phone)
    assert not submissions(made)
    relay.is_cut = False
    if is_reloaded:
        phone.goto(path, wait_until="commit")
    expect(phone.get_by_text("제출되었습니다")).to_be_visible()
    assert sent_answers(made) == [{"2(1)": "0.1"}]


def test_an_edit_calls_off_a_submission_that_is_waiting(phone, relay, made):
    relay.is_cut = True
    fill_in(phone, {"2(1)": "0.1"})
    press(phone, "제출하기")
    fill_in(phone, {"2(1)": "0.2"})
    relay.is_cut = False
    expect(phone.locator("#saving")).to_contain_text("임시 저장됨")
    says(phone, "다시 누르세요")
    assert not submissions(made)


def test_a_lost_receipt_uses_no_second_attempt(phone, relay, made):
    change_delivery(made.store, mode="homework")
    save(phone, key(made.classroom, made.seats[0]))
    relay.drops_replies = True
    press(phone, "제출하기")
    says(phone, "서버에 연결할 수 없습니다")
    until(lambda: submissions(made))
    relay.drops_replies = False
    expect(phone.locator(".score")).to_contain_text("20 / 20점")
    assert len(submissions(made)) == 1 and not phone.get_by_role("alert").count()


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_submission_that_misses_the_deadline_offline_reaches_the_teacher_as_a_draft(
    phone, relay, made, path, teacher, is_reloaded
):
    relay.is_cut = True
    fill_in(phone, {"2(1)": "0.123"})
    press(phone, "제출하기")
    says(phone, "아직 제출되지 않았습니다")
    if is_reloaded:
        reload_in_vain(phone)
    change_delivery(made.store, deadline=PAST)
    relay.is_cut = False
    if is_reloaded:
        phone.goto(path, wait_until="commit")
    expect(phone.get_by_role("alert")).to_contain_text("기한이 지났습니다")
    expect(field(phone, "2(1)")).to_have_value("0.123")
    assert not submissions(made) and "0.123" in teacher.get(f"{made.path}student/?id=20301").text


def test_the_deadline_is_announced_offline_whatever_the_devices_clock_says(
    open_page, relay, made, path
):
    now = datetime.now(UTC)
    change_delivery(made.store, deadline=(now + timedelta(hours=1)).isoformat())
    page = open_page(relay)
    page.clock.install(time=now + timedelta(days=3))
    page.goto(path)
    save(page, {"2(1)": "0.1"})
    relay.is_cut = True
    page.clock.fast_forward("50:00")
    expect(page.locator("#sending")).to_be_empty()
    page.clock.fast_forward("11:00")
    says(page, "제출 기한이 지났습니다")


def test_without_storage_the_student_is_told_to_keep_the_page_open(open_page, relay, path):
    page = open_page(relay)
    page.add_init_script(REFUSE_STORAGE)
    page.goto(path)
    relay.is_cut = True
    fill_in(page, {"2(1)": "0.1"})
    says(page, "새로 고침하지 마세요")
    relay.is_cut = False
    expect(page.locator("#saving")).to_contain_text("임시 저장됨")


def test_the_next_student_on_a_device_gets_neither_answers_nor_link(phone, relay, made, path):
    relay.is_cut = True
    fill_in(phone, {"2(1)": "0.123"})
    reload_in_vain(phone)
    relay.is_cut = False
    phone.goto(link(made.seats[1]))
    save(phone, {"2(2)": "0.2"})
    expect(field(phone, "2(1)")).to_have_value("")
    assert made.seats[0].token not in kept_on_device(phone)
    phone.goto(path)
    expect(field(phone, "2(1)")).to_have_value("0.123")


@pytest.mark.parametrize("has_storage", [True, False])
def test_a_quick_reload_keeps_a_correction(open_page, server, path, has_storage):
    page = open_page(server)
    if not has_storage:
        page.add_init_script(REFUSE_STORAGE)
    page.goto(path)
    save(page, {"1(1)": "TP"})
    fill_in(page, {"1(1)": "TN"})
    page.reload()
    expect(field(page, "1(1)")).to_have_value("TN")
    until(lambda: Visitor(server).get(path).value("1(1)") == "TN")


def test_a_save_carries_only_what_changed(phone, laptop):
    save(phone, {"1(1)": "TP"})
    save(laptop, {"1(1)": "TN"})
    with phone.expect_request(lambda sent: "0.4" in (sent.post_data or "")) as sent:
        save(phone, {"4(1)": "0.4"})
    assert [name for name in parse_qs(sent.value.post_data) if name[0].isdigit()] == ["4(1)"]
    expect(field(phone, "1(1)")).to_have_value("TN")
    says(phone, "1(1)")
    check(phone)


def test_an_older_offline_edit_gives_way_and_nothing_unseen_is_submitted(
    phone, laptop, relay, made
):
    relay.is_cut = True
    fill_in(phone, {"1(1)": "TP", "2(1)": "0.1"})
    press(phone, "제출하기")
    says(phone, "아직 제출되지 않았습니다")
    # A page's clock runs behind the server's by the time that the page took to load.
    save(laptop, {"2(2)": "0.2"})
    save(laptop, {"1(1)": "TN"})
    relay.is_cut = False
    says(phone, "다시 누르세요")
    expect(field(phone, "1(1)")).to_have_value("TN")
    expect(phone.get_by_text("이 화면에 있던 답: TP")).to_be_visible()
    assert not submissions(made)
    press(phone, "제출하기")
    expect(phone.get_by_text("제출되었습니다")).to_be_visible()
    assert sent_answers(made) == [{"1(1)": "TN", "2(1)": "0.1", "2(2)": "0.2"}]


def test_the_script_carries_on_after_its_cookie_is_lost(phone, made):
    phone.context.clear_cookies()
    fill_in(phone, {"2(1)": "0.1"})
    press(phone, "제출하기")
    expect(phone.get_by_text("제출되었습니다")).to_be_visible()
    assert sent_answers(made) == [{"2(1)": "0.1"}]


@pytest.mark.parametrize("has_script", [True, False])
def test_a_chosen_option_can_be_cleared(open_page, server, made, path, has_script):
    page = open_page(server, java_script_enabled=has_script)
    page.goto(path)
    fill_in(page, {"1(4)": "②", "2(1)": "0.1"})
    press(page, "제출하기")
    expect(page.get_by_text("제출되었습니다")).to_be_visible()
    page.check('[name="1(4)"][value=""]')
    with page.expect_navigation():
        press(page, "제출하기")
    assert sent_answers(made) == [{"1(4)": "②", "2(1)": "0.1"}, {"2(1)": "0.1"}]
