"""Drafts from several pages, and the warnings before a submission, with plain form posts."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from nekan.classroom.verbs.deliver import change_delivery
from nekan.model.records import Ruling, Submission
from tests.web.harness import Server, Visitor, link
from tests.web.test_students import right, submissions

UNREADABLE = "0.7 또는 0.8"


class Page:
    """An open form without JavaScript, which posts every field."""

    def __init__(self, server, path):
        self.visitor, self.path = Visitor(server), path
        self.reply = self.visitor.get(path)

    def press(self, action, typed=()):
        hidden = {n: self.reply.value(n) for n in ("_seen", "_warned") if n in self.reply.text}
        fields = json.loads(hidden["_seen"]) | dict(typed) | hidden | {"_action": action}
        self.reply = self.visitor.post(self.path, fields)
        return self.reply

    def autosave(self, number, text, time):
        fields = {number: text, "_action": "autosave", "_edited": json.dumps({number: time})}
        return json.loads(self.visitor.post(self.path, fields).body)

    @property
    def clock(self):
        return int(re.search(r'"clock": (\d+)', self.reply.text)[1])


@pytest.fixture
def open_form(server, made):
    return lambda seat=0: Page(server, link(made.seats[seat]))


def filled(submission):
    return {number: text for number, text in submission.answers.items() if text}


def alert(reply):
    return re.search(r'role="alert">(.*?)</div>', reply.text, re.S)[1]


@pytest.mark.parametrize("on_laptop", ["save", "submit"])
@pytest.mark.parametrize("on_phone", ["save", "submit"])
@pytest.mark.parametrize("newer", ["TN", ""])
def test_a_stale_page_shows_the_newer_answer(made, open_form, on_laptop, on_phone, newer):
    phone, last = open_form(), right(made)["4(1)"]
    phone.press("save", {"1(1)": "TP", "2(1)": "0.1"})
    open_form().press(on_laptop, {"1(1)": newer})
    before = submissions(made)
    reply = phone.press(on_phone, {"4(1)": last})
    assert (reply.value("1(1)"), reply.value("4(1)")) == (newer, last)
    assert "1(1)" in alert(reply) and submissions(made) == before
    phone.press("submit")
    answers = submissions(made)[-1].answers
    assert (answers["1(1)"], answers["2(1)"], answers["4(1)"]) == (newer, "0.1", last)


def test_an_edit_over_an_unseen_answer_names_that_answer(made, open_form):
    phone = open_form()
    open_form().press("save", {"2(1)": "0.111"})
    reply = phone.press("submit", {"2(1)": "0.222"})
    assert reply.value("2(1)") == "0.222" and "0.111" in alert(reply) and not submissions(made)


def test_saves_at_the_same_moment_are_all_kept(made, open_form):
    answers = right(made)
    pages = {number: open_form() for number in answers}
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: pages[number].press("save", {number: answers[number]}), pages))
    open_form().press("submit")
    assert [one.answers for one in submissions(made)] == [answers]


def test_the_latest_edit_wins_in_whatever_order_edits_arrive(open_form):
    page = open_form()
    edits = [("0.1", page.clock - 3), ("0.2", page.clock - 2), ("", page.clock - 1)]
    numbers = ["1(1)", "1(2)", "1(3)", "2(1)", "2(2)", "2(3)"]
    for number, order in zip(numbers, permutations(edits), strict=True):
        for text, time in [*order, order[0]]:
            state = page.autosave(number, text, time)
        assert state["answers"][number] == ""


def test_an_edit_dated_in_the_future_does_not_block_later_ones(open_form):
    page = open_form()
    state = page.autosave("2(1)", "0.1", page.clock + 10**12)
    assert page.autosave("2(1)", "0.2", state["clock"])["answers"]["2(1)"] == "0.2"


@pytest.mark.parametrize("name", ["_seen", "_edited", "_warned"])
@pytest.mark.parametrize("junk", ["{", "7", '{"2(1)": null}'])
def test_damaged_hidden_fields_are_refused(made, server, name, junk):
    assert Visitor(server).post(link(made.seats[0]), {"2(1)": "1", name: junk}).status == 400


def test_answers_from_paper_are_not_mistaken_for_another_pages(made, open_form):
    paper = {"1(4)": "2", "2(1)": "0.42"}
    made.store.append([Submission("paper", made.seats[0].student, paper, "답안.xlsx 2행")])
    open_form().press("submit", {"1(4)": "②", "2(2)": "0.2"})
    assert filled(submissions(made)[-1]) == {"1(4)": "②", "2(1)": "0.42", "2(2)": "0.2"}


def test_homework_warns_of_unreadable_answers_and_blanks_together(made, open_form):
    change_delivery(made.store, mode="homework")
    page, blanks = open_form(), len(right(made)) - 2
    warning = alert(page.press("submit", {"2(1)": UNREADABLE, "2(2)": "0.2"}))
    assert "읽을 수 없는 답" in warning and f"문항이 {blanks}개" in warning
    assert f"빈칸 {blanks}개" in page.press("confirm").text


def test_confirming_covers_only_the_warnings_that_were_shown(made, open_form):
    change_delivery(made.store, mode="homework")
    page = open_form()
    page.press("submit", right(made) | {"2(1)": UNREADABLE})
    assert "문항이 1개" in alert(page.press("confirm", {"2(2)": ""})) and not submissions(made)


def test_the_receipt_counts_the_blanks_of_what_was_submitted(made, open_form):
    page = open_form()
    page.press("submit", right(made) | {"2(1)": "", "2(3)": ""})
    assert "빈칸 2개</b>: 2(1), 2(3)" in page.press("save", right(made)).text
    assert "모두 답했습니다" in page.press("submit").text


def test_a_score_that_may_change_is_not_shown(made, open_form):
    change_delivery(made.store, mode="homework")
    reply = open_form().press("confirm", right(made) | {"2(1)": UNREADABLE})
    assert "아직 정해지지 않았습니다" in reply.text and "/ 20점" not in reply.text


def test_an_answer_that_differs_from_paper_is_not_said_to_count(made, open_form):
    student = made.seats[0].student
    made.store.append([Submission("paper", student, right(made), "답안.xlsx 2행", origin="table")])
    reply = open_form().press("submit", {"2(1)": "0.01"})
    assert "반영되지 않았습니다:</b> 2(1)" in reply.text and "제출되었습니다" not in reply.text


def test_the_form_says_when_the_teacher_has_picked_an_attempt(made, open_form):
    page = open_form()
    for answer in ("0.1", "0.2"):
        assert "마지막에 낸 답으로" in page.press("submit", {"2(1)": answer}).text
    made.store.append([Ruling(submissions(made)[0].id, "choose", "20301")])
    reply = page.press("submit", {"2(1)": "0.3"})
    assert "선생님이 골랐습니다" in reply.text and "마지막에 낸 답으로" not in reply.text
    assert "반영되지 않았습니다:</b> 2(1)" in reply.text
    assert "제출되었습니다" in open_form(seat=1).press("submit", {"2(1)": "0.1"}).text


def test_a_draft_in_a_released_database_is_kept_and_can_be_changed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "nekan.sqlite3")) as database:
        database.executescript((Path(__file__).parent / "database-1.sql").read_text("utf-8"))
        (token,) = database.execute("SELECT token FROM web_draft").fetchone()
    with Server(tmp_path) as server:
        page = Page(server, f"/s/{token}/")
        assert (page.reply.value("1(1)"), page.reply.value("1(2)")) == ("7/9", "0.2")
        reply = page.press("save", {"1(2)": "0.3"})
        assert (reply.value("1(1)"), reply.value("1(2)")) == ("7/9", "0.3")


@pytest.mark.parametrize(
    ("origin", "is_told"), [("table", True), ("scan", True), ("report", False)]
)
def test_the_form_says_beforehand_that_paper_stands(made, open_form, origin, is_told):
    made.store.append([Submission("one", made.seats[0].student, right(made), "2행", origin=origin)])
    text = open_form().reply.text
    assert ("선생님이 인정해야 반영됩니다" in text) == is_told
    assert ("마지막에 낸 답으로" in text) != is_told
    assert "인정해야" not in open_form(seat=1).reply.text
