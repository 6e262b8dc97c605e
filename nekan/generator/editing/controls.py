"""A form's fields, worked out from the classes that validate a spec."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from annotated_types import MaxLen
from msgspec import Struct, structs
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from nekan.generator.spec.labels import USUAL, Label
from nekan.model.numbers import short_text
from nekan.model.subject.cells import CELL_NAMES
from nekan.model.subject.metrics import METRICS

ControlType = Literal[
    "text", "number", "flag", "choice", "file", "names", "series", "list", "map", "group", "by_part"
]

_USUAL = (
    {name: Label(metric.label) for name, metric in METRICS.items()}
    | {cell: Label(f"{name}({cell.upper()})") for cell, name in CELL_NAMES.items()}
    | USUAL
)


class Name(Struct, frozen=True, omit_defaults=True):
    """Something to choose. `start` is what an entry under this name holds at first."""

    name: str
    title: str
    start: str = ""


class Control(Struct, frozen=True, omit_defaults=True):
    """How one value is edited. Most fields are explained in `Label`.

    `names` is a set ticked from the options, and `by_part` one `item` or one for each part. A list
    has up to `most` items, or always `size`. An `inherited` field's default is the top level's.
    """

    type: ControlType
    key: str = ""
    title: str = ""
    help: str = ""
    required: bool = False
    default: str = ""
    inherited: bool = False
    advanced: bool = False
    lines: bool = False
    formula: bool = False
    ordered: bool = False
    file: str = ""
    needs: str = ""
    names: str = ""
    answer: str = ""
    column_of: str = ""
    head: str = ""
    options: tuple[Name, ...] | None = None
    starts: Mapping[str, Any] | None = None
    item: "Control | None" = None
    item_name: str = ""
    most: int | None = None
    size: int | None = None
    fields: "tuple[Control, ...] | None" = None
    bare: str = ""


def group_of(model: type[BaseModel]) -> Control:
    labels = {name: _field_label(model, name) for name in model.model_fields}
    shown = {
        name: _field(name, info, labels[name])
        for name, info in model.model_fields.items()
        if not labels[name].hidden
    }
    bare = next((name for name in labels if labels[name].bare), next(iter(labels)))
    return Control("group", fields=tuple(shown.values()), bare=bare)


def labelled(control: Control, label: Label) -> Control:
    """Under this label's title and help, where it has them."""
    return structs.replace(
        control, title=label.title or control.title, help=label.help or control.help
    )


def _field_label(model: type[BaseModel], name: str) -> Label:
    """The usual label of its key, then what each class from the base down adds."""
    label = _USUAL.get(name, Label())
    for owner in reversed(model.__mro__):
        if info := vars(owner).get("__pydantic_fields__", {}).get(name):
            label = _merged(label, [*_unwrapped(info.annotation)[1], *info.metadata])
    return label


def _merged(label: Label, notes: list[Any]) -> Label:
    for later in (note for note in notes if isinstance(note, Label)):
        given = {one.name: getattr(later, one.name) for one in fields(later)}
        # A field that is called something else is not what the usual help is about.
        dropped: dict[str, Any] = {"help": ""} if later.title else {}
        label = replace(label, **dropped | {name: one for name, one in given.items() if one})
    return label


def _field(name: str, info: FieldInfo, label: Label) -> Control:
    return structs.replace(
        _control(info.annotation, label, info.metadata),
        key=info.alias or name,
        title=label.title or name,
        help=label.help,
        required=info.is_required(),
        default=_default_text(info.default),
        advanced=label.advanced,
        needs=label.needs,
    )


def _default_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Fraction):
        return short_text(value)
    return value if isinstance(value, str) else ""


def _unwrapped(annotation: Any) -> tuple[list[Any], list[Any]]:
    """The types that it allows, apart from None, and all that they are annotated with."""
    if get_origin(annotation) is Annotated:
        inner, *notes = get_args(annotation)
        types, inner_notes = _unwrapped(inner)
        return types, inner_notes + notes
    if get_origin(annotation) in (Union, UnionType):
        members = [_unwrapped(one) for one in get_args(annotation) if one is not NoneType]
        return [one for types, _ in members for one in types], members[0][1]
    return [annotation], []


def _inner(annotation: Any, label: Label | None = None) -> Control:
    return _control(annotation, _merged(label or Label(), _unwrapped(annotation)[1]), [])


def _options(types: list[Any], label: Label) -> tuple[Name, ...] | None:
    titles = (label.options() if callable(label.options) else label.options) or {}
    listed = [str(one) for kind in types if get_origin(kind) is Literal for one in get_args(kind)]
    names = (
        Name(one, titles.get(one) or _USUAL.get(one, Label(one)).title) for one in listed or titles
    )
    return tuple(names) or None


def _limits(notes: list[Any]) -> Iterator[int]:
    for note in notes:
        if isinstance(note, FieldInfo):
            yield from _limits(note.metadata)
        elif isinstance(note, MaxLen):
            yield note.max_length


def _control(annotation: Any, label: Label, outer_notes: list[Any]) -> Control:
    types, notes = _unwrapped(annotation)
    first, origin, arguments = types[0], get_origin(types[0]), get_args(types[0])
    if len(types) > 1 and get_origin(types[-1]) is dict:
        item = _inner(get_args(types[-1])[1], replace(label, names=""))
        return Control("by_part", item=item, names=label.names)
    if origin is dict:
        return Control(
            "map",
            item=_inner(arguments[1], Label(item=label.item, lines=label.lines)),
            item_name=label.item or label.title,
            options=_options(_unwrapped(arguments[0])[0], label),
            names=label.names,
            starts=label.starts,
            ordered=label.ordered,
            formula=label.formula,
        )
    if origin in (tuple, list):
        most = min(_limits(notes + outer_notes), default=None)
        return _list(arguments, label, most, is_fixed=origin is tuple and ... not in arguments)
    if isinstance(first, type) and issubclass(first, BaseModel):
        return group_of(first)
    if label.file:
        return Control("file", file=label.file)
    if (options := _options(types, label)) or label.names:
        return Control("choice", options=options, names=label.names)
    if first is bool:
        return Control("flag")
    if first in (int, float, Fraction):
        return Control("number")
    return Control("text", lines=label.lines, formula=label.formula, column_of=label.column_of)


def _list(arguments: tuple[Any, ...], label: Label, most: int | None, *, is_fixed: bool) -> Control:
    if (options := _options(_unwrapped(arguments[0])[0], label)) or label.names:
        return Control("names", options=options, names=label.names, ordered=label.ordered)
    item = _inner(arguments[0])
    if label.series or item.type in ("number", "flag"):
        return Control("series")
    return Control(
        "list",
        item=item,
        item_name=label.item or label.title,
        most=most,
        size=len(arguments) if is_fixed else None,
        answer=label.answer,
        head=label.head,
    )
