"""The confirming screen in real Chromium, by keyboard."""

import base64
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nekan.classroom.home.store import picture_id
from nekan.classroom.verbs.review import grading_of
from nekan.model.records import Doubt
from tests.confirming.papers import RIGHT, SPEC, answered, assess, jpeg, mark_of, scan, students
from tests.confirming.teacher import confirm_all, keys_to_type, look
from tests.scan.worksheet import pile
from tests.web.harness import Visitor, link, until
from tests.web.relay import Relay
from tests.web.test_browser import browser, open_page  # noqa: F401
from tests.web.test_paper_pages import photo_link

LAPTOP = {"width": 1366, "height": 700}
IDS = [student.id for student in students(40)]
FIRST, SECOND, THIRD, FOURTH = IDS[:4]


@pytest.fixture
def made(make_class):
    return make_class(SPEC, students(40))


@pytest.fixture
def open_screen(open_page, server, teacher):  # noqa: F811
    def open_screen(made, through=server, size=LAPTOP):
        page = open_page(through)
        page.set_viewport_size(size)
        cookies = teacher.cookies.items()
        page.context.add_cookies(
            [{"name": n, "value": v, "url": server.address} for n, v in cookies]
        )
        page.goto(f"{made.path}confirm/")
        look(page)
        return page

    return open_screen


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def saved(page):
    expect(page.locator("#saving")).to_have_text("모두 저장됨")


def points(made, ids, number="1(1)"):
    return [mark_of(made.store, id, number).points for id in ids]


def check(page):
    violations = Axe().run(page).response["violations"]
    assert not [(found["id"], found["nodes"][0]["html"]) for found in violations]


def in_korean(page, code, letter):
    """A key as it arrives while a Korean input method is on."""
    session = page.context.new_cdp_session(page)
    for kind in ("rawKeyDown", "keyUp"):
        event = {"type": kind, "code": code, "key": letter, "windowsVirtualKeyCode": 229}
        session.send("Input.dispatchKeyEvent", event)


def test_confirming_correcting_and_undoing(made, open_screen):
    scan(
        made.store,
        FIRST,
        {"1(1)": ("0.8", "written", 0.95, "0.32"), "1(2)": "0.67", "1(3)": "0.43"},
    )
    scan(made.store, SECOND, RIGHT)
    scan(made.store, THIRD, {"1(1)": ("0.8", "struck", 0.99)})
    scan(made.store, FOURTH, {"1(1)": ("0.8", "struck", 0.99)})
    page = open_screen(made)
    check(page)
    expect(page.locator(".bunch h3")).to_have_text(["정답 · 2개", "줄을 그은 답 · 2개"])
    keys(page, "Space")
    expect(page.locator("#page img")).to_have_js_property("naturalWidth", 420)
    keys(page, "Enter", "Space", *"0..32", "Enter")
    expect(page.locator("#refusals")).to_contain_text("0..32")
    keys(page, "Enter")
    saved(page)
    assert points(made, IDS[:2]) == [None, 1], "a reading that was disputed is not confirmed"
    keys(page, "Enter", "Control+a", *"0.32", "Enter")
    expect(page.locator("#said")).to_contain_text("1(3): × 오답 → ○ 앞 답 기준 정답")
    keys(page, "Enter")
    saved(page)
    assert points(made, IDS[:4]) == [0, 1, 1, None]
    in_korean(page, "KeyX", "ㅌ")
    expect(page.locator("#number")).to_have_text("1(2)")
    assert points(made, [FOURTH]) == [0]
    in_korean(page, "KeyZ", "ㅋ")
    keys(page, "Control+z")
    expect(page.locator("#number")).to_have_text("1(1)")
    saved(page)
    assert points(made, IDS[:4]) == [0, 1, None, None]
    keys(page, "Backquote")
    expect(page.locator("#range")).to_contain_text("확인한 2개")
    keys(page, "c")
    saved(page)
    assert points(made, IDS[:2]) == [0, None]


def test_a_group_s_key_confirms_only_what_was_on_the_screen(made, open_screen):
    for id in IDS:
        scan(made.store, id, {"1(1)": "0.8"})
    page = open_screen(made, size={"width": 800, "height": 480})
    visible = page.locator(".answer img").evaluate_all(
        """images => images.filter(image => {
            const own = image.getBoundingClientRect(), board = image.closest("#board").getBoundingClientRect();
            return own.top >= board.top - 3 && own.bottom <= board.bottom + 3;
        }).length"""
    )
    assert 0 < visible < 30
    # In one turn of the page's clock, as when a key bounces.
    page.evaluate(
        """() => { for (const _ of "123") document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { code: "Enter", bubbles: true })); }"""
    )
    saved(page)
    assert sum(one is not None for one in points(made, IDS)) == visible
    page.set_viewport_size({"width": 1600, "height": 1000})
    for _ in range(2):
        look(page)
        keys(page, "Enter")
    expect(page.locator("#board h2")).to_have_text("모든 답을 확인했습니다")
    assert set(points(made, IDS)) == {1}


def test_a_colleague_a_rescan_and_a_cut_connection_lose_nothing(made, open_screen, server):
    for id in IDS[:4]:
        scan(made.store, id, {"1(1)": "0.3"})
    with Relay(server) as relay:
        page = open_screen(made, relay)
        assess(made.store, SECOND, "1(1)", reading="0.80")
        scan(made.store, THIRD, {"1(1)": "0.3"})
        relay.is_cut = True
        keys(page, *"0.8", "Enter", "Enter")
        expect(page.locator("#trouble")).to_contain_text("4건")
        address, context = page.url, page.context
        page.close()
        assert points(made, IDS[:4]) == [None, 1, None, None]
        relay.is_cut = False
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#refusals li")).to_have_count(2)
        expect(page.locator(".answer")).to_have_count(1)
        assert points(made, IDS[:4]) == [1, 1, None, 0]

        look(page)
        cookies = context.cookies()
        context.clear_cookies()
        keys(page, "Enter")
        expect(page.locator("#trouble")).to_contain_text("로그인이 풀렸습니다")
        context.add_cookies(cookies)
        saved(page)
        assert points(made, [THIRD]) == [0]


def test_written_answers_by_a_rubric_that_changes(made, open_screen, server, teacher):
    scan(made.store, FIRST, {"2": ("", "written", 0)})
    Visitor(server).post(link(made.seats[1]), RIGHT | {"2": "<b>양성</b>이 드물면 높게 나온다."})
    page = open_screen(made)
    expect(page.locator(".essay")).to_have_text("<b>양성</b>이 드물면 높게 나온다.")
    expect(page.locator("#solution")).to_contain_text("모두 음성이라고")
    check(page)
    keys(page, "1", "2", "3", "2", "Enter", "1")
    in_korean(page, "KeyM", "ㅡ")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "좋", "selectionStart": 1, "selectionEnd": 1})
    in_korean(page, "Enter", "Process")
    session.send("Input.insertText", {"text": "좋아요"})
    keys(page, "Enter")
    saved(page)
    assert points(made, IDS[:2], "2") == [3, 2]
    late = open_screen(made)
    keys(late, "Backquote")
    keys(page, "r")
    check(page)
    page.get_by_label("기준", exact=True).first.fill("양성이 드묾을 지적함")
    page.get_by_label("점수", exact=True).first.fill("2.5")
    keys(page, "Enter")
    until(lambda: points(made, IDS[:2], "2") == [3.5, 2.5])
    expect(page.locator(".answer .said")).to_have_text(["3.5점", "2.5점"])
    expect(page.locator(".cursor")).to_contain_text(SECOND)

    expect(late.locator("#criteria li")).to_have_count(4)
    keys(page, "r")
    page.get_by_role("button", name="지우기").last.click()
    page.get_by_role("button", name="저장").click()
    expect(page.locator("#criteria li")).to_have_count(3)
    keys(late, "3")
    expect(late.locator("#refusals")).to_contain_text("다른 곳에서 채점 기준을")
    expect(late.locator("#criteria li")).to_have_count(3)

    teacher.post(f"{made.path}release/", {"released": "yes", "confirmed": "yes"})
    own, other = (Visitor(server).get(link(seat)).text for seat in made.seats[:2])
    assert "data:image/jpeg" in own and "data:image/jpeg" not in other
    assert "○ 충족\u2002양성이 드묾을 지적함" in other and "× 미충족\u2002예를 듦" in other
    assert "좋아요" in other


def test_enter_says_why_it_confirms_nothing(made, open_screen):
    scan(made.store, FIRST, {"1(1)": ("", "written", 0, "?"), "2": ("", "written", 0)})
    page = open_screen(made)
    keys(page, "Enter")
    expect(page.locator("#said")).to_contain_text("학생이 쓴 답을 적거나")
    keys(page, "Enter")
    saved(page)
    assert points(made, [FIRST]) == [None], "a box that could not be read is no blank"
    keys(page, "o")
    expect(page.locator("#number")).to_have_text("2")
    look(page)
    keys(page, "Enter")
    expect(page.locator("#said")).to_contain_text("채점하지 않고 넘겼습니다")


def test_an_essay_that_an_omr_sheet_cannot_hold_is_marked_by_its_rubric(made, open_screen):
    scan(made.store, FIRST, {}, awaits={"2": Doubt("답안지에 담을 수 없는 문항입니다.")})
    page = open_screen(made)
    expect(page.locator(".essay")).to_contain_text("문제지를 보고")
    keys(page, "1", "3")
    expect(page.locator(".answer .said")).to_have_text("3점")
    assert points(made, [FIRST], "2") == [3]


def test_basic_takes_a_tenth_of_the_keys_that_typing_does(make_class, open_screen):
    made = make_class(students=students(30))
    written = answered(made.store, random.Random(1))
    truth = {
        writing.picture: written[result.student.id][number]
        for result in grading_of(made.store).results
        for number, writing in result.writings.items()
    }
    page = open_screen(made)
    pressed = confirm_all(
        page, lambda src: truth[picture_id(base64.b64decode(src.partition(",")[2]))]
    )
    results = grading_of(made.store).results
    assert {r.student.id: {m.number: m.typed for m in r.marks} for r in results} == written
    assert not any(result.pending for result in results)
    typing = keys_to_type(text for answers in written.values() for text in answers.values())
    assert 10 * pressed <= typing, (pressed, typing)


def test_a_phone_s_photos_outlast_a_cut_connection_and_a_closed_link(
    made,
    open_page,  # noqa: F811
    server,
    teacher,
    tmp_path,
):
    paper = pile.Pile(tmp_path)
    first, second = (pile.jpeg(paper.page(number)) for number in (1, 2))
    made.store.save(paper.classroom)
    made.store.add_layouts([*paper.store.layouts().values()])

    def photos(*contents):
        return [{"name": "image.jpg", "mimeType": "image/jpeg", "buffer": one} for one in contents]

    with Relay(server) as relay:
        phone = open_page(relay)
        phone.goto(photo_link(teacher, made))
        relay.drops_replies = True
        phone.set_input_files("[multiple]", photos(first, second, jpeg("desk")))
        expect(phone.locator("#trouble")).to_contain_text("연결이 끊겼습니다")
        expect(phone.locator("#count")).to_have_text("올리는 중 3장")
        fresh = photo_link(teacher, made)
        relay.drops_replies = False
        expect(phone.locator("#trouble")).to_contain_text("링크가 닫혔습니다")
        phone.goto(fresh)
        expect(phone.locator("#count")).to_have_text("읽음 2장 · 다시 할 것 1장")
        check(phone)
        phone.reload()
        phone.set_input_files("[capture]", photos(second))
        expect(phone.locator("#photos li")).to_have_text(["1.이미 읽은 쪽입니다."])
    [result] = grading_of(made.store).results
    assert {mark.number: mark.typed for mark in result.marks} == paper.key()
    assert result.unconfirmed == ["2"]
