"""From an empty course to a grade, in a real browser that keeps no cookies in frames."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.web.harness import PASSWORD, until
from tests.web.lti.lms import Lms, LmsCourse, user
from tests.web.lti.tied import EUNSOL, HANEUL, RIGHT, SPEC

PATIENCE = 90_000


def test_a_worksheet_is_made_answered_and_graded_inside_the_lms(teacher):
    instructor, draft = user("t", name="한선생", role="Instructor"), teacher.draft(SPEC)
    expect.set_options(timeout=PATIENCE)
    with Lms() as lms, sync_playwright() as playwright:
        course = LmsCourse(lms.register(teacher), [instructor, HANEUL, EUNSOL])
        course.hides_roster = True
        # On a busy machine, Playwright loses clicks in a frame that has a process of its own.
        flags = ["--test-third-party-cookie-phaseout", "--disable-site-isolation-trials"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        context, faults = browser.new_context(), []
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        frame = page.frame_locator("iframe")
        page.goto(course.frame(instructor))
        with context.expect_page() as opened:
            frame.get_by_text("새 창에서 계정 연결하기").click()
        window = opened.value
        window.fill("[name=username]", "teacher")
        window.fill("[name=password]", PASSWORD)
        window.get_by_role("button", name="로그인").click()
        window.get_by_text("본인입니다").click()
        expect(window.get_by_text("연결했습니다")).to_be_visible()
        page.frames[1].goto(page.frames[1].url)
        frame.get_by_role("button", name="연결하기").click()
        frame.locator(f"[name=spec][value='{draft}']").check()
        frame.locator("[name=mode][value=homework]").check()
        frame.get_by_text("만들어서 고르기").click()
        expect(frame.get_by_text("added")).to_be_visible()
        ((link, item),) = course.columns.items()
        assert item["lineItem"]["scoreMaximum"] == 2

        context.clear_cookies()
        page.goto(course.frame(HANEUL, link))
        for number, answer in RIGHT.items():
            frame.locator(f"[name='{number}']").fill(answer)
        frame.get_by_role("button", name="제출하기").click()
        expect(frame.get_by_label("점수").first).to_contain_text("2 / 2점")
        assert not context.cookies() and not faults
        until(lambda: course.grades == {(link, "11"): (2, 2)})

        context.add_cookies(
            [
                {"name": n, "value": v, "url": f"http://127.0.0.1:{teacher.port}"}
                for n, v in teacher.cookies.items()
            ]
        )
        page.goto(course.frame(instructor, link))
        with context.expect_page() as opened:
            frame.get_by_text("명단과 보낸 점수").click()
        expect(opened.value.get_by_text("도착 1")).to_be_visible()
        expect(opened.value.get_by_text("맞춘 학생 2명")).to_be_visible()
        assert not Axe().run(opened.value).response["violations"]
