"""A preview is the page that will be printed, however it was hurried."""

import io

import numpy as np
import psutil
import pytest
from PIL import Image

from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.editor import facts, previews
from nekan.generator.spec.bundled import bundled_text
from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from nekan.model.sizes import unnamed_students
from nekan.processes.limits import kill
from nekan.render import pdf
from nekan.render.proofs import Pages, pictures, proof_of
from nekan.render.proofs.browser import kept_browser

POOL = """questions:
- {id: first, kind: rates, ask: [f1]}
- pool: [{id: a, kind: rates}, {id: b, kind: totals}, {id: c, kind: roc}]
"""


def pixels(pages, index):
    return np.asarray(Image.open(io.BytesIO(pictures(pages, [index])[index])), int)


@pytest.mark.parametrize("name", ["basic", "school-exam"])
def test_a_page_among_stand_ins_is_the_printed_page(name):
    def preview_of(text):
        return previews.preview_new(parse_spec(text, name), "seed")

    def worksheet(text):
        return preview_of(text).worksheet("http://localhost")

    proof_of(worksheet(bundled_text(name))).pages([0], exact=True)
    # Longer instructions push every question down, and some onto the next page.
    changed = worksheet(f"{bundled_text(name)}\nschool: {'가온 ' * 60}\n")
    hurried = proof_of(changed).pages([1], exact=False)
    ((data, layout),) = pdf.print_documents([changed])
    assert not hurried.is_exact and hurried.layout == layout
    printed = Pages(layout, list(range(len(layout.pages))), data)
    assert hurried.spots().keys() - {""} == {
        n for n, _, _ in preview_of(bundled_text(name)).sheet.numbered()
    }
    assert np.array_equal(pixels(hurried, 1), pixels(printed, 1))


def test_a_browser_that_was_ended_is_started_again(monkeypatch):
    monkeypatch.setenv("NEKAN_PDF", "browser")
    worksheet = previews.preview_new(parse_spec(POOL, ""), "seed").worksheet("http://localhost")
    others = psutil.Process().children()
    first = proof_of(worksheet).pages([0], exact=False)
    (ours,) = set(psutil.Process().children()).difference(others)
    kill(ours.pid)
    with pytest.raises(InputError):
        proof_of(worksheet)
    again = proof_of(worksheet).pages([0], exact=False)
    kept_browser.close()
    assert pixels(again, 0).min() < 50 and np.array_equal(pixels(first, 0), pixels(again, 0))
    assert set(psutil.Process().children()) <= set(others)


def test_the_preview_is_form_a_of_its_seed():
    spec = parse_spec(POOL, "")
    for forms in (1, 3):
        issued = issue(spec, unnamed_students(4), "seed", forms=forms)
        assert issued.sheets[0] == previews.preview_new(spec, "seed").sheet


def test_a_question_that_its_pool_left_out_comes_with_a_seed_that_draws_it():
    spec = parse_spec(POOL, "")
    left_out = [
        one for one in facts.question_facts(previews.preview_new(spec, "s")) if not one.numbers
    ]
    assert len(left_out) == 2
    for one in left_out:
        assert previews.preview_new(spec, one.seed).sheet.variants[1].question == one.id


def test_our_sentences_as_they_are_offered_for_rewording_change_nothing():
    one_story = "questions: [{id: a, kind: threshold, scenario: spam}]"
    plain = previews.preview_new(parse_spec(one_story, ""), "s")
    wording = {one.name: one.start for one in facts.question_facts(plain)[0].names["sentences"]}
    assert "{number1}" in wording["text"]
    text = one_story.replace("id: a", f"id: a, wording: {wording}")
    reworded = previews.preview_new(parse_spec(text, ""), "s")
    assert reworded.sheet.posed() == plain.sheet.posed() and not facts.notices(reworded)

    any_story = previews.preview_new(parse_spec(text.replace(", scenario: spam", ""), ""), "s")
    assert facts.question_facts(any_story)[0].names["sentences"][1].start == "{original}"
    assert {notice.code for notice in facts.notices(any_story)} == {"wording_across_stories"}
