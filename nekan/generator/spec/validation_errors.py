"""Checks part of a document against its schema, and words each fault for a teacher."""

import re
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from nekan.generator.spec.faults import MOST_SHOWN, Fault, Place, SpecError
from nekan.generator.spec.fields import FaultAt, suggestion
from nekan.generator.spec.yaml_reader import YamlFile

_Model = TypeVar("_Model", bound=BaseModel)

_MAPPING = "'이름: 값' 꼴의 항목들이 와야 합니다.", "쌍점 뒤의 빈칸과 들여쓰기를 확인하세요."
_LIST = "목록이 와야 합니다.", "[가, 나]처럼 쓰거나 줄마다 '- '를 붙이세요."
_BOOLEAN = "참이나 거짓이 와야 합니다.", "true 또는 false로 쓰세요."
_PLAIN = {
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "tuple_type": _LIST,
    "list_type": _LIST,
    "bool_type": _BOOLEAN,
    "bool_parsing": _BOOLEAN,
    "string_type": ("글이 와야 합니다.", "{ 나 [ 로 시작하거나 쌍점이 든 글은 따옴표로 감싸세요."),
    "string_too_short": ("비어 있습니다.", "내용을 적으세요."),
}


def validated(
    model: type[_Model], data: object, document: YamlFile, place: Place, context: object = None
) -> _Model:
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        errors = _root_causes(error.errors())[: MOST_SHOWN + 1]
        raise SpecError(
            document.name, [_fault(e, model, document, place) for e in errors]
        ) from None


def _root_causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """Without the errors that only follow from another.

    A misspelt key is also reported as a missing one, and a list whose only item is wrong as too short.
    """
    misspelt_in = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    holders = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    return [
        error
        for error in errors
        if not (error["type"] == "missing" and error["loc"][:-1] in misspelt_in)
        and not (error["type"] == "too_short" and error["loc"] in holders)
    ]


def _fault(error: ErrorDetails, model: type[BaseModel], document: YamlFile, at: Place) -> Fault:
    if isinstance(inner := error.get("ctx", {}).get("error"), FaultAt):
        error["loc"] += inner.place
    place = (*at, *error["loc"])
    line, (cause, fix, key) = document.line(place), _worded(error, model)
    # A check of a whole mapping starts its message with the key at fault, as in "ask: …".
    named, colon, rest = cause.partition(": ")
    if colon and not key and named in model.model_fields:
        return Fault((*place, named), line, rest, fix, named)
    is_empty = error["type"] in ("too_short", "string_too_short") and not error["input"]
    return Fault(place, line, cause, fix, key, error["type"] == "missing" or is_empty)


def _worded(fault: ErrorDetails, model: type[BaseModel]) -> tuple[str, str, str]:
    """The cause, the fix, and the key if the cause does not name it."""
    keys = [step for step in fault["loc"] if isinstance(step, str) and step != "[key]"]
    key = keys[-1] if keys else ""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "extra_forbidden" if ":" in key:
            return f"알 수 없는 항목입니다: '{key}'", "쌍점(:) 뒤에 빈칸을 넣으세요.", ""
        case "extra_forbidden":
            fix = suggestion(key, _keys_at(model, keys[:-1]))
            return f"알 수 없는 항목입니다: '{key}'", fix, ""
        case "missing" if isinstance(fault["loc"][-1], str):
            return f"'{key}' 항목이 없습니다.", f"'{key}: …'처럼 값을 적어 주세요.", ""
        case "missing":
            cause, fix = "값의 개수가 모자랍니다.", "빠진 값을 채우세요."
        case "literal_error":
            word = str(fault["input"])[:40]
            known = re.findall(r"'([^']*)'", limits["expected"])
            cause, fix = f"쓸 수 없는 값입니다: '{word}'", suggestion(word, known)
        case "value_error" | "assertion_error":
            cause, fix = str(limits["error"]), ""
        case "too_short":
            cause, fix = "항목이 모자랍니다.", f"{limits['min_length']}개 이상 적으세요."
        case "too_long":
            cause, fix = "항목이 너무 많습니다.", f"{limits['max_length']}개 안으로 줄이세요."
        case "string_too_long":
            cause, fix = "글이 너무 깁니다.", f"{limits['max_length']}자 안으로 줄이세요."
        case other:
            cause, fix = _PLAIN.get(other, ("이 자리에 쓸 수 없는 값입니다.", ""))
    return cause, fix, key


def _keys_at(model: type[BaseModel], keys: list[str]) -> list[str]:
    for key in keys:
        if key in model.model_fields:
            model = _model_in(model.model_fields[key].annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
