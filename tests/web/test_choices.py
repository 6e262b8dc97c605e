"""Taking back a chosen option, in Chromium with scripts switched off."""

import shutil

from playwright.sync_api import expect, sync_playwright


def test_a_chosen_option_can_be_cleared_without_a_script(server):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=server.address, java_script_enabled=False)
        page.goto("/practice/unit/basic/")
        no_choice = page.locator(".no-choice")
        expect(no_choice).to_be_hidden()
        page.locator(".choice").first.click()
        no_choice.click()
        expect(page.locator(".choice :checked")).to_have_count(0)
        expect(no_choice).to_be_hidden()
        page.get_by_role("button", name="채점하기").click()
        expect(page.locator(".outcome").last).to_contain_text("무응답")
