"""Both roles in real Chromium. Every page is checked with axe, at a phone's width."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.web.harness import PASSWORD, ROSTER, Server, Teacher, key, link

PHONE = {"width": 360, "height": 740}
PATIENCE = 90_000


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser):
    """Pages whose scripts must not fail, break the security policy or reach another host."""
    faults, contexts = [], []

    def open_page(server, **options):
        contexts.append(browser.new_context(base_url=server.address, viewport=PHONE, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        ours = (server.address, "data:")
        page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def check(page):
    page.wait_for_load_state()
    violations = Axe().run(page).response["violations"]
    assert not [(found["id"], found["nodes"][0]["html"]) for found in violations], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], page.url


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    check(page)


def fill_in(page, answers):
    for number, answer in answers.items():
        if answer and answer in "①②③④⑤":
            page.check(f'[name="{number}"][value="{answer}"]')
        else:
            page.fill(f'[name="{number}"]', answer)


def test_from_an_empty_install_to_released_marks(open_page, tmp_path):
    with Server(tmp_path / "data") as server:
        teacher, student = open_page(server), open_page(server)
        teacher.goto(server.invitation)
        check(teacher)
        for field, text in {
            "username": "teacher",
            "password1": PASSWORD,
            "password2": PASSWORD,
        }.items():
            teacher.fill(f"#{field}", text)
        press(teacher, "계정 만들기")
        check(teacher)
        course = make_and_print(teacher)
        reader = Teacher(server)
        reader.cookies = {cookie["name"]: cookie["value"] for cookie in teacher.context.cookies()}
        classroom = reader.downloaded(course.removeprefix(server.address), tmp_path).load()

        answer_by_code(student, classroom)
        expect(teacher.locator("#students")).to_contain_text("확인 필요")
        check(teacher)
        follow(teacher, "검토")
        press(teacher, "정답")
        expect(teacher.get_by_text("검토할 것이 없습니다")).to_be_visible()
        for name in (
            "파일",
            "설정",
            "채점 기준 바꾸기",
            "현황",
            "강하늘",
            "현황",
            "접속 카드 인쇄",
            "계정",
            "내 수업",
        ):
            follow(teacher, name)
        teacher.goto(f"{course}report/")
        check(teacher)
        teacher.goto(course)
        press(teacher, "마감하고 결과 공개")
        expect(teacher.get_by_text("결과 공개됨")).to_be_visible()
        student.reload()
        expect(student.locator(".score")).to_contain_text("18 / 20점")
        check(student)
        press(teacher, "로그아웃")
        check(teacher)
    assert "Traceback" not in server.log


def make_and_print(teacher):
    follow(teacher, "새 수업 만들기")
    expect(teacher.locator("#sample")).to_contain_text("혼동행렬 기초")
    teacher.check("[name=spec][value=chapter-4-roc]")
    expect(teacher.locator("#sample")).to_contain_text("AUC")
    check(teacher)
    teacher.check("[name=spec][value=basic]")
    teacher.fill("#names", ROSTER)
    press(teacher, "수업 만들기")
    expect(teacher.locator(".read-roster")).to_contain_text("3명을 읽었습니다")
    check(teacher)
    press(teacher, "이 명단으로 수업 만들기")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="학습지.pdf").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    return teacher.url


def answer_by_code(student, classroom):
    seat = classroom.seats[0]
    student.goto("/")
    check(student)
    student.fill("#code", seat.passcode)
    press(student, "학습지 열기")
    fill_in(student, key(classroom, seat) | {"2(1)": "80", "2(2)": "1%"})
    expect(student.get_by_text("1% → 0.01")).to_be_visible()
    expect(student.locator("#saving")).to_contain_text("임시 저장됨")
    student.reload()
    expect(student.locator('[name="2(2)"]')).to_have_value("1%")
    press(student, "제출하기")
    expect(student.get_by_role("alert")).to_contain_text("2(1)")
    check(student)
    press(student, "고치지 않고 내기 (선생님이 확인)")
    expect(student.get_by_text("제출되었습니다")).to_be_visible()
    check(student)


@pytest.mark.parametrize("has_script", [False, True])
def test_a_student_needs_only_a_keyboard(open_page, server, made, has_script):
    page = open_page(server, java_script_enabled=has_script)
    page.goto(link(made.seats[0]))
    answers = key(made.classroom, made.seats[0])
    for number, answer in answers.items():
        while page.evaluate("document.activeElement.name") != number:
            page.keyboard.press("Tab")
        if answer in "①②③④⑤":
            for stroke in ["Space", *["ArrowDown"] * "①②③④⑤".index(answer)]:
                page.keyboard.press(stroke)
        else:
            page.keyboard.insert_text(answer)
    page.keyboard.press("Enter")
    if has_script:
        expect(page.get_by_role("button", name="제출하기")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_text("제출되었습니다")).to_be_visible()
    assert [record.answers for record in made.store.records()] == [answers]


def test_saved_is_not_said_while_the_network_is_down(open_page, server, made):
    page = open_page(server)
    page.goto(link(made.seats[0]))
    page.context.set_offline(True)
    page.fill('[name="2(1)"]', "0.5")
    expect(page.locator("#saving")).to_contain_text("저장하지 못했습니다")
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_contain_text("임시 저장됨")


def test_two_devices_fill_one_draft_and_an_answer_can_still_be_erased(open_page, server, made):
    phone, laptop = open_page(server), open_page(server)
    for page in (phone, laptop):
        page.goto(link(made.seats[0]))

    def save(page, answers):
        fill_in(page, answers)
        expect(page.locator("#saving")).to_contain_text("임시 저장됨")

    save(phone, {"1(4)": "②", "2(1)": "0.1", "2(2)": "0.2"})
    save(laptop, {"2(3)": "0.3"})
    expect(laptop.locator('[name="2(1)"]')).to_have_value("0.1")
    expect(laptop.locator('[name="1(4)"][value="②"]')).to_be_checked()
    laptop.fill('[name="2(2)"]', "")
    press(laptop, "제출하기")
    expect(laptop.get_by_text("제출되었습니다")).to_be_visible()
    (sent,) = made.store.records()
    kept = {number: text for number, text in sent.answers.items() if text}
    assert kept == {"1(4)": "②", "2(1)": "0.1", "2(3)": "0.3"}


def test_practice_and_the_explorer(open_page, server):
    page = open_page(server)
    page.goto("/nowhere")
    check(page)
    follow(page, "연습")
    page.goto("/practice/kind/threshold/")
    check(page)
    press(page, "채점하기")
    check(page)
    follow(page, "임계값 탐색")
    line, before = page.locator("#line").bounding_box(), page.get_attribute("#point", "cx")
    middle = line["y"] + line["height"] / 2
    page.mouse.move(line["x"] + line["width"] / 2, middle)
    page.mouse.down()
    page.mouse.move(line["x"], middle)
    expect(page.locator(".cells b")).to_have_text(["10", "0", "10", "0"])
    assert (float(before), page.get_attribute("#point", "cx")) == (20, "100")
