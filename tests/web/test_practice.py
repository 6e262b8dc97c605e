"""Practice mode and the picker, over every kind and bundled spec that there is."""

import re

import pytest

from nekan.generator.editing.part_titles import part_titles
from nekan.generator.kinds import kind_names
from nekan.generator.spec.bundled import bundled_names
from nekan.web import catalogue
from tests.web.harness import Visitor

RATES = "/practice/kind/rates/"


@pytest.fixture
def student(server):
    return Visitor(server)


def cells(page):
    return [
        int(n.replace(",", "")) for n in re.findall(r'class="cell count">([\d,]+)', page.text)[:4]
    ]


def test_every_topic_can_be_practised_and_gives_its_solution(student):
    paths = re.findall(r'href="(/practice/\w+/[\w-]+/)"', student.get("/practice/").text)
    assert {RATES, "/practice/unit/basic/"} <= set(paths)
    for path in paths:
        marked = student.post(path, {"_round": student.get(path).value("_round")})
        assert marked.status == 200 and "0개를 맞혔습니다" in marked.text, path
        assert "풀이</summary>" in marked.text and ' style="' not in marked.text, path


def test_a_mistake_is_diagnosed_and_practised_again_on_new_numbers(student):
    page = student.get(RATES)
    tp, fn, fp, tn = cells(page)
    answers = [f"{tp}/{tp + fn}", f"{tp}/{tp + fn}", f"{tn}/{tn + fp}", f"{fp}/{tn + fp}"]
    form = {f"1({n})": text for n, text in enumerate(answers, 1)} | {"_round": page.value("_round")}
    assert "읽을 수 없는 답" in student.post(RATES, form | {"1(1)": "80"}).text
    marked = student.post(RATES, form)
    assert "4개 중 3개" in marked.text and "것 같습니다" in marked.text
    more = student.get(re.search(r'href="([^"]*)">틀린 것 더 풀기', marked.text)[1])
    assert "정밀도(precision)" in more.text and "재현율(recall)" not in more.text


def test_no_request_chooses_the_numbers(student):
    pages = [student.get(f"{RATES}?seed=web&question=0&only=nothing") for _ in range(4)]
    assert len({tuple(cells(page)) for page in pages}) > 1
    forged = student.post(RATES, {"_round": "WyJ3ZWIiLDAsW11d:x"}, follow=False)
    borrowed = student.post(
        "/practice/unit/basic/", {"_round": pages[0].value("_round")}, follow=False
    )
    assert (forged.status, borrowed.status) == (302, 302)


@pytest.mark.parametrize("path", ["kind/written/", "kind/custom/", "unit/nothing/", "other/basic/"])
def test_what_is_no_topic_is_not_found(student, path):
    assert student.get(f"/practice/{path}").status == 404


def test_the_picker_lists_all_that_there_is_in_korean():
    assert sorted(catalogue.bundled()) == bundled_names()
    assert set(kind_names()) - set(catalogue.kinds()) == {"custom", "written"}
    for name, kind in catalogue.kinds().items():
        labels = part_titles(name)
        (question,) = kind.spec.questions.values()
        assert re.search("[가-힣]", kind.title)
        assert set(question.asked) <= set(labels), name
        assert len(set(labels.values())) == len(labels), labels


def test_the_explorer_works_without_a_script(student):
    shown = dict(re.findall(r'data-show="(\w+)">([^<]*)', student.get("/explorer/?level=50").text))
    # A score of exactly 0.50 counts as positive.
    assert [shown[name] for name in ("tp", "fn", "fp", "tn", "fpr")] == ["8", "2", "3", "7", "0.30"]
    assert "정의되지 않음</dd>" in student.get("/explorer/?level=100").text
    assert student.get("/explorer/?level=%C2%B2").status == 200


def test_ten_rounds_repeat_no_concept_prompt(student):
    # This part has fifteen prompts, so ten free draws would repeat one 19 times in 20.
    pages = [
        student.get("/practice/unit/chapter-3-rates/?question=1&only=synonym") for _ in range(10)
    ]
    assert len({re.search(r"([\w ]+) 뜻이 같은 것은", page.text)[1] for page in pages}) == 10
    student.cookies["nekan_practised"] = "spoilt"
    assert student.get("/practice/kind/names/").status == 200
