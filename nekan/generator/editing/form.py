"""The whole form of a spec: its top level, a pool, and every kind."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nekan.generator.editing.controls import Control, Name, group_of, labelled
from nekan.generator.editing.part_titles import part_titles
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.questions import INHERITED_KEYS, Common, Question
from nekan.generator.spec.faults import Place
from nekan.generator.spec.fields import Settings
from nekan.generator.spec.labels import Starter
from nekan.generator.spec.loading import Outline, Pool


class Start(Struct, frozen=True):
    """A `Starter`, with a control for each place that it shows."""

    title: str
    summary: str
    settings: Mapping[str, Any]
    shows: list[tuple[Place, Control]]
    hides: tuple[str, ...]


class KindForm(Struct, frozen=True):
    """`asked` is its usual `ask`. A kind with no `starts` needs nothing from the teacher."""

    title: str
    summary: str
    control: Control
    asked: tuple[str, ...]
    starts: list[Start]


class SpecForm(Struct, frozen=True):
    """`kinds` are in the order of teaching."""

    top: Control
    pool: Control
    kinds: dict[str, KindForm]


@cache
def spec_form() -> SpecForm:
    names = sorted(kind_names(), key=lambda name: kind_named(name).teaching_order)
    kinds = {name: kind_form(name) for name in names}
    return SpecForm(_own_fields_first(Outline, Common), group_of(Pool), kinds)


def kind_form(name: str) -> KindForm:
    kind = kind_named(name)
    control = _own_fields_first(kind, Question)
    fields = {
        one.key: replace(one, inherited=one.key in INHERITED_KEYS) for one in control.fields or ()
    }
    if titles := part_titles(name):
        options = tuple(Name(part, title) for part, title in titles.items())
        fields = {"ask": replace(fields.pop("ask"), options=options)} | fields
    control = replace(control, fields=tuple(fields.values()))
    starts = [_start(starter, control) for starter in kind.starters]
    return KindForm(kind.label, kind.summary, control, kind.model_fields["ask"].default, starts)


def _own_fields_first(model: type[Settings], base: type[Settings]) -> Control:
    control = group_of(model)
    fields = sorted(control.fields or (), key=lambda one: one.key in base.model_fields)
    return replace(control, fields=tuple(fields))


def _start(starter: Starter, kind: Control) -> Start:
    shows = [(place, labelled(_at(kind, place), label)) for place, label in starter.shows.items()]
    return Start(starter.title, starter.summary, starter.settings, shows, starter.hides)


def _at(control: Control, place: Place) -> Control:
    for key in place:
        control = control.item or next(one for one in control.fields or () if one.key == key)
    return control
