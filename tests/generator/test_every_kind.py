"""What must hold for every kind, whatever it asks."""

import inspect
import re
from collections import Counter
from functools import cache

import msgspec
import pytest

from nekan.classroom.home.codec import decode_class, encode_class
from nekan.generator.draw.sheets import sheet_of, substance
from nekan.generator.kinds import kind_named, kind_names
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Classroom, Heading
from nekan.model.numbers import is_tie
from nekan.model.text.prose import fill
from nekan.model.variants import CIRCLED
from tests.builders import variants_of

# The teacher supplies the content of these two, and they have tests of their own.
KINDS = [name for name in kind_names() if name not in ("custom", "written")]
SETTINGS = {
    "normal": {},
    "easy": {"difficulty": "easy"},
    "hard": {"difficulty": "hard"},
    "choices": {"choices": 5},
}
UNRESOLVED = re.compile(r"은\(는\)|이\(가\)|을\(를\)|과\(와\)|\(으\)로|\(이\)|\{[a-z]|None")


@cache
def drawn(kind, setting="normal", count=25):
    return variants_of({"kind": kind, **SETTINGS[setting]}, count)


@cache
def each_part(kind):
    return [variants_of({"kind": kind, "ask": [name]}, 3) for name in kind_named(kind).askable()]


def everything(kind):
    by_setting = [drawn(kind, setting) for setting in SETTINGS]
    return [variant for group in by_setting + each_part(kind) for variant in group]


def mark(variant, part, typed):
    index = variant.parts.index(part)
    return mark_sheet(sheet_of([variant]), {variant.numbers(1)[index]: typed})[index]


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


def test_each_printed_answer_earns_full_marks(kind):
    for variant in everything(kind):
        sheet = sheet_of([variant])
        for text in (variant.answer, lambda part, v=variant: v.exact(part) or v.answer(part)):
            marks = mark_sheet(sheet, {number: text(part) for number, _, part in sheet.numbered()})
            for part, got in zip(variant.parts, marks, strict=True):
                if part.form != "written":
                    assert (got.verdict, got.points) == ("correct", got.max_points), got


def test_no_misconception_earns_credit_and_each_is_named(kind):
    for variant in [*drawn(kind)[:10], *drawn(kind, "hard")[:5], *(g[0] for g in each_part(kind))]:
        for part in variant.parts:
            if part.form != "number":
                continue
            for known, value in variant.mistakes(part):
                got = mark(variant, part, variant.step(part).text(value, variant.decimals))
                assert not got.points, (known.id, got)
                # A bare number above 1 for a rate goes to the teacher instead.
                assert known.id in got.misconceptions or got.verdict == "unreadable", (
                    known.id,
                    got,
                )


def test_each_wrong_option_is_wrong_and_explained(kind):
    for variant in [*drawn(kind, "choices"), *(group[0] for group in each_part(kind))]:
        for part in variant.parts:
            assert len({option.text for option in part.options}) == len(part.options)
            for index, option in enumerate(part.options):
                if index != part.key:
                    got = mark(
                        variant, part, CIRCLED[index] if part.form == "choice" else option.text
                    )
                    assert got.verdict == "wrong" and got.diagnosis, (part.name, option)
                    assert variant.misconception(option.misconception), (part.name, option)


def test_keys_are_off_rounding_ties_and_zero_does_not_pass(kind):
    for variant in drawn(kind) + drawn(kind, "hard"):
        for part in variant.parts:
            if part.form == "number" and (key := variant.values[part.name]):
                assert not is_tie(key, variant.decimals)
                assert mark(variant, part, "0").verdict == "wrong"


def test_parts_are_the_names_in_ask(kind):
    for name, group in zip(kind_named(kind).askable(), each_part(kind), strict=True):
        assert [part.name for part in group[0].parts] == [name]


def test_an_id_names_one_misconception(kind):
    for variant in [
        *everything(kind),
        *variants_of({"kind": kind, "ask": kind_named(kind).askable()[-6:]}),
    ]:
        ids = [known.id for known in variant.misconceptions]
        assert len(set(ids)) == len(ids), ids


def test_text_is_finished(kind):
    for variant in everything(kind):
        sentences = [
            fill(text, variant.steps, variant.values, variant.decimals)
            for step in variant.steps
            for text in (step.why, step.meaning)
        ]
        shown = [
            variant.intent,
            variant.scene,
            variant.working,
            variant.parts,
            variant.misconceptions,
        ]
        text = msgspec.json.encode([shown, sentences], enc_hook=str).decode()
        assert not UNRESOLVED.search(text), UNRESOLVED.search(text)


def test_neighbours_differ(kind):
    assert len(set(map(substance, drawn(kind)))) >= 22


def test_no_position_is_the_usual_key(kind):
    parts = [part for variant in drawn(kind, "choices", 120) for part in variant.parts]
    # 알 수 없다 is printed last, and is never the key.
    places = [
        (sum(option.text != "알 수 없다" for option in part.options), part.key)
        for part in parts
        if part.form == "choice"
    ]
    size, total = Counter(size for size, _ in places).most_common(1)[0]
    keys = Counter(key for count, key in places if count == size)
    assert all(0.45 < keys[index] * size / total < 1.7 for index in range(size)), keys


def test_variants_are_stored_whole(kind):
    sheets = tuple({s.code: s for s in (sheet_of([one]) for one in everything(kind))}.values())
    classroom = Classroom("id", "seed", "", Heading("제목"), (), sheets=sheets)
    assert decode_class(encode_class(classroom), "class.json") == classroom


def test_it_imports_from_one_place(kind):
    source = inspect.getsource(inspect.getmodule(kind_named(kind)))
    assert re.findall(r"^(?:from|import) (nekan\S*)", source, re.M) == ["nekan.generator.topics"]


def test_each_kind_has_its_own_label_and_place_in_the_teaching():
    for attribute in ("label", "teaching_order"):
        assert len({getattr(kind_named(name), attribute) for name in KINDS}) == len(KINDS)
