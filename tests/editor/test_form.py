"""The form comes from the schema: every field has its Korean label, and a new one needs no editor code."""

import json
import re
from pathlib import Path
from typing import Annotated, Literal

import pytest

import nekan.web
from nekan.classroom.verbs.editor import facts, previews
from nekan.generator.editing.controls import group_of
from nekan.generator.editing.form import spec_form
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.loading import Outline, parse_spec
from nekan.generator.topics import kit


def inside(control):
    yield control
    for inner in control.fields or filter(None, [control.item]):
        yield from inside(inner)


def test_every_field_and_every_choice_has_a_label():
    form = spec_form()
    assert sorted(form.kinds) == kind_names()
    for outer in (form.top, form.pool, *(kind.control for kind in form.kinds.values())):
        for control in inside(outer):
            # FPR and IoU are called so in Korean too.
            assert not control.key or re.search("[가-힣A-Z]", control.title), control.key
            for option in control.options or ():
                assert not re.fullmatch("[a-z_0-9]+", option.title), (control.key, option)


def test_only_the_fields_that_other_pages_set_are_left_out():
    def left_out(model, control):
        keys = {field.alias or name for name, field in model.model_fields.items()}
        return keys - {one.key for one in control.fields}

    assert left_out(Outline, spec_form().top) == {"questions", "templates"}
    for name, kind in spec_form().kinds.items():
        rulings = {"void", "full_credit", "accept"}
        assert left_out(kind_named(name), kind.control) == {"kind", *rulings}, name


def test_a_new_common_field_is_in_every_kind_that_inherits_it():
    class Hint(kit.Settings):
        text: Annotated[str, kit.Label("도움말", lines=True)]
        cost: Annotated[kit.Share, kit.Label("감점", advanced=True)] = 0

    class Common(kit.Question):
        hints: Annotated[tuple[Hint, ...], kit.Label("힌트", item="단계")] = ()
        tone: Annotated[
            Literal["a", "b"], kit.Label("말투", options={"a": "반말", "b": "존댓말"})
        ] = "a"

    class Kind(Common):
        tone: Literal["b"] = "b"
        recall: kit.Share | None = None

    fields = {one.key: one for one in group_of(Kind).fields}
    hints, tone = fields["hints"], fields["tone"]
    assert (hints.type, hints.title, hints.item_name) == ("list", "힌트", "단계")
    assert [(one.title, one.type, one.required, one.advanced) for one in hints.item.fields] == [
        ("도움말", "text", True, False),
        ("감점", "number", False, True),
    ]
    assert (tone.title, [one.title for one in tone.options], tone.default) == (
        "말투",
        ["존댓말"],
        "b",
    )
    assert (fields["recall"].title, fields["recall"].type) == ("재현율", "number")


def test_the_script_names_no_kind():
    scripts = list((Path(nekan.web.__file__).parent / "static/editor").glob("*.js"))
    quoted = {word for one in scripts for word in re.findall(r'"(\w+)"', one.read_text("utf-8"))}
    # `names` is a type of control too, and `totals` an element of the page.
    assert scripts and quoted & set(kind_names()) == {"names", "totals"}


@pytest.mark.parametrize("choices", [0, 5])
def test_every_question_that_can_be_added_is_sound_as_it_starts(choices):
    questions = [
        {"kind": name, **settings}
        for name, kind in spec_form().kinds.items()
        for settings in [start.settings for start in kind.starts] or [{}]
    ]
    spec = parse_spec(json.dumps({"choices": choices, "questions": questions}), "")
    preview = previews.preview_new(spec, "seed")
    assert all(one.numbers for one in facts.question_facts(preview))
    assert len(preview.sheet.variants) == len(questions) > 30
    assert all(line.answer for line in facts.key_lines(preview))
