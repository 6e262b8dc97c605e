"""A teacher at the confirming screen, who knows only what the page shows and what each picture says.

They correct every reading that differs from its picture, confirm each group, and never use the mouse.
"""

from playwright.sync_api import expect

_GROUP = """() => [...document.querySelectorAll(".bunch.current .answer")].map(card => {
    const image = card.querySelector("img"), own = image.getBoundingClientRect();
    const board = card.closest("#board").getBoundingClientRect(), letter = card.querySelector(".letter");
    return {
        picture: image.src, letter: letter.hidden ? "" : letter.textContent,
        reading: card.querySelector(".read b").textContent, key: card.querySelector(".about span").textContent,
        isDone: card.matches(".done"), isCursor: card.matches(".cursor"),
        isStruck: card.closest(".bunch").matches(".struck"),
        isVisible: own.top >= board.top - 3 && own.bottom <= board.bottom + 3,
    };
})"""


def look(page):
    """As a person does: wait for the screen, and take a moment over it."""
    expect(page.locator("#board:not([aria-busy]) > *").first).to_be_visible()
    page.evaluate("Promise.all([...document.querySelectorAll('.answer img')].map(i => i.decode()))")
    page.evaluate("new Promise(r => requestAnimationFrame(() => setTimeout(r, 0)))")
    page.evaluate("new Promise(r => requestAnimationFrame(() => setTimeout(r, 260)))")


def keys_to_type(answers):
    """For typing these into a table: each character, and a Tab after each answer."""
    return sum(len(text) + 1 for text in answers)


def confirm_all(page, written_in):
    """Work until nothing waits, and give the number of keys that the page received.

    `written_in` gives what is really written in a picture, from its data address.
    """
    page.evaluate(
        "() => { window.keys = 0; addEventListener('keydown', () => window.keys++, true); }"
    )
    look(page)
    while group := page.evaluate(_GROUP):
        waiting = [box for box in group if not box["isDone"]]
        if group[0]["isStruck"]:
            waiting = [box for box in waiting if box["isCursor"]]
        wrong = [box for box in waiting if box["reading"] != (written_in(box["picture"]) or "빈칸")]
        if wrong:
            _go_to(page, group, wrong[0])
            _correct(page, wrong[0], written_in(wrong[0]["picture"]))
        else:
            page.keyboard.press("Enter")
            # It was read right but cannot be marked, as a share of 24 cannot, so a field has opened.
            if page.locator(".answer form").count():
                page.keyboard.press("Escape")
                page.keyboard.press("x")
        if not wrong or len(waiting) == 1:
            look(page)
    return page.evaluate("window.keys")


def _go_to(page, group, box):
    at, target = next(i for i, one in enumerate(group) if one["isCursor"]), group.index(box)
    lettered = min(target, sum(bool(one["letter"]) for one in group) - 1)
    if 1 + target - lettered < abs(target - at):
        page.keyboard.press(group[lettered]["letter"].lower())
        at = lettered
    for _ in range(abs(target - at)):
        page.keyboard.press("ArrowRight" if target > at else "ArrowLeft")


def _correct(page, box, text):
    choices = [choice[1:] for choice in page.locator("#choices button").all_text_contents()]
    if not text:
        page.keyboard.press("b")
    elif text in choices:
        page.keyboard.press(str(choices.index(text) + 1))
    elif box["key"] == f"정답 {text}":
        page.keyboard.press("=")
    else:
        for key in (*text, "Enter"):
            page.keyboard.press(key)
