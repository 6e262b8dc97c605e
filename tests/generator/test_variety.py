"""Stories without replacement on a sheet, and concept prompts that are seldom met twice."""

from collections import Counter
from itertools import count

import pytest

from benchmarks import variety
from nekan.generator.draw.rounds import CONCEPT_PARTS, unseen_seed
from nekan.generator.draw.sheets import draw_practice, draw_sheet
from nekan.generator.scenarios import every_story
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import load_spec
from tests.builders import spec_of


def sheets(spec, students=12):
    return [draw_sheet(spec, "variety", str(n)).variants for n in range(students)]


def rates(id, *stories):
    return {"kind": "rates", "id": id, "ask": ["recall"], "scenario": list(stories)}


@pytest.mark.parametrize("name", [name for name in bundled_names() if name != "real-model"])
def test_no_bundled_sheet_tells_a_story_twice(name):
    assert not any(map(variety.repeats_a_story, sheets(load_spec(name), 4)))


def test_the_measure_sees_the_repeats_of_undealt_sheets():
    assert any(
        variety.repeats_a_story(variety.undealt(load_spec("adsp"), str(n))) for n in range(4)
    )


@pytest.mark.parametrize("kind", ["hypothesis", "collapse", "bleu", "rag", "metric_choice"])
def test_each_sort_of_story_is_dealt(kind):
    for sheet in sheets(spec_of(*({"kind": kind, "id": str(n)} for n in range(5))), 3):
        assert all(map(variety.stories_in, sheet)) and not variety.repeats_a_story(sheet)


def test_an_earlier_question_leaves_a_later_one_its_only_story():
    spec = spec_of(
        rates("a", "spam", "fire", "rain"), rates("b", "spam", "fire"), rates("c", "spam")
    )
    assert {tuple(v.title for v in sheet) for sheet in sheets(spec)} == {
        ("비 예보", "화재경보", "스팸 필터")
    }


def test_too_few_stories_are_repeated_evenly():
    for sheet in sheets(spec_of(*(rates(str(n), "spam", "fire") for n in range(5))), 4):
        assert sorted(Counter(variant.title for variant in sheet).values()) == [2, 3]


def test_a_question_changes_only_if_another_takes_its_story():
    own, other = rates("own", "spam", "fire", "rain"), rates("other", "spam", "fire", "rain")
    alone = [sheet[0] for sheet in sheets(spec_of(own), 20)]
    assert alone == [sheet[0] for sheet in sheets(spec_of(own, other), 20)]
    kept = [(was == now, was.title != first.title)
            for was, (first, now) in zip(alone, sheets(spec_of(other, own), 20), strict=True)]  # fmt: skip
    assert set(kept) == {(True, True), (False, False)}


def test_a_practice_sheet_is_dealt_too():
    spec = spec_of(*(rates(id, "spam", "fire", "rain") for id in "abc"))
    for student in "12345":
        sheet = draw_sheet(spec, "s", student)
        again = draw_practice(spec, "t", student, sheet, {(id, "recall") for id in "abc"})
        assert len({variant.title for variant in again.variants}) == 3


def test_few_neighbours_share_a_case_in_basic():
    assert variety.pairs_sharing(sheets(load_spec("basic"), 80), "identify") < 0.10


@pytest.mark.parametrize("name", bundled_names())
def test_ten_rounds_of_a_bundled_sheet_repeat_no_concept_prompt(name):
    assert not variety.repeats_in_practice(load_spec(name), 0)


@pytest.mark.parametrize("kind", CONCEPT_PARTS)
def test_each_concept_part_has_ten_prompts(kind):
    for part in CONCEPT_PARTS[kind]:
        spec = spec_of({"kind": kind, "ask": [part], "difficulty": "easy"})
        assert not variety.repeats_in_practice(spec, 0), part


def test_a_story_that_has_run_out_still_gives_a_round():
    spec = spec_of({"kind": "identify", "ask": ["cost"], "scenario": "spam"})
    (question,), seeds, seen = spec.questions.values(), map(str, count()), set()
    for _ in range(6):
        seen.update(unseen_seed(spec, question, (), seeds, seen).prompts)
    assert len(seen) == 4


def test_every_story_has_its_own_cases_and_harm_both_ways():
    cases = [case for story in every_story() for own in story.stories.values() for case in own]
    assert len(set(cases)) == len(cases) >= 12 * len(every_story())
    assert all(
        {one.costlier for one in story.situations} == {"fp", "fn"} for story in every_story()
    )


def test_a_bundled_essay_has_a_story_of_its_own():
    essays = [q for q in load_spec("school-exam").questions.values() if q.kind == "written"]
    positives = [story.actual_positive.removeprefix("실제 ") for story in every_story()]
    assert essays and not [word for one in essays for word in positives if word in one.text]
