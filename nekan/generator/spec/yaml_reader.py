"""YAML text as plain data, with the line of every value.

Scalars stay text until the schema types them, so `no`, `010` and `1e-3` mean what was written.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from nekan.generator.spec.faults import Fault, Place, SpecError
from nekan.model.errors import InputError

MAX_CHARACTERS = 500_000
MAX_DEPTH = 20
MAX_VALUES = 100_000
# A text counts as one more value for every ten characters, since an alias can repeat a long text.
_CHARACTERS_IN_A_VALUE = 10

_SYNTAX_FIXES = {
    "mapping values are not allowed": "값에 쌍점(:)이 들어 있으면 따옴표로 감싸고, 들여쓰기가 윗줄과 맞는지 확인하세요.",
    "could not find expected ':'": "'이름: 값'처럼 이름 뒤에 쌍점과 빈칸을 넣으세요.",
    "','": "대괄호 [ ]나 중괄호 { }의 짝이 맞는지 확인하세요.",
    "end of stream": "따옴표의 짝이 맞는지 확인하세요.",
    "escape": "역슬래시(\\)가 든 글은 작은따옴표로 감싸세요.",
    "cannot start any token": "%, @ 같은 기호로 시작하는 값은 따옴표로 감싸세요.",
    "alphabetic or numeric": "*나 &로 시작하는 값은 따옴표로 감싸세요.",
}
_INDENT_FIX = (
    "들여쓰기가 윗줄과 맞는지 확인하세요. {, [, 따옴표로 시작하는 글은 전체를 따옴표로 감싸세요."
)
# Word processors and chat programs put these where a space was typed.
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u3000": "  ", "\ufeff": "", "\u200b": ""})
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass
class YamlFile:
    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line(self, place: Place) -> int:
        """The line of the value, or of the nearest thing that holds it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def error(self, place: Place, cause: str, fix: str = "") -> SpecError:
        return SpecError(self.name, [Fault(place, self.line(place), cause, fix)])


def normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_ODD_SPACES)


def read_document(text: str, name: str) -> YamlFile:
    if len(text) > MAX_CHARACTERS:
        raise InputError("파일이 너무 깁니다.", f"{MAX_CHARACTERS:,}자 안으로 줄이세요.", name)
    text = normalised(text)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(
            "보이지 않는 제어 문자가 있습니다.", "이 줄을 다시 입력하세요.", name, line
        )
    document = YamlFile(name)
    try:
        _Builder(document, yaml.parse(text, Loader=yaml.CBaseLoader)).build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    return document


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> InputError:
    problem = error.problem or ""
    # An unclosed bracket or quote is noticed far below the place where it opened.
    opened = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if opened else error.problem_mark
    lines = text.splitlines() or [""]
    index = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[index]):
        return InputError("들여쓰기에 탭이 있습니다.", "탭 대신 빈칸을 쓰세요.", name, index + 1)
    fix = next((fix for sign, fix in _SYNTAX_FIXES.items() if sign in problem), _INDENT_FIX)
    return InputError(
        f"YAML 문법에 맞지 않습니다: {lines[index].strip()[:60]}", fix, name, index + 1
    )


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    """Builds the data one parser event at a time, to refuse deep nesting and huge aliases early."""

    def __init__(self, document: YamlFile, events: Iterator[Any]) -> None:
        self._document = document
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def build(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self._events)
                value = self._value(first, ())
                if value is not None and self._document.data is not None:
                    raise self._refuse(first, "문서가 둘 이상 있습니다.", "구분선(---)을 지우세요.")
                self._document.data = self._document.data if value is None else value

    def _refuse(self, event: Any, cause: str, fix: str) -> InputError:
        return InputError(cause, fix, self._document.name, _line(event))

    def _value(self, event: Any, place: Place) -> Any:
        self._document.lines.setdefault(place, _line(event))
        if len(place) > MAX_DEPTH:
            raise self._refuse(event, "너무 깊이 겹쳐 있습니다.", f"{MAX_DEPTH}겹 안으로 줄이세요.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"앞에서 정의하지 않은 별칭입니다: *{event.anchor}"
                raise self._refuse(event, cause, "*로 시작하는 글은 따옴표로 감싸세요.")
            value, size = self._anchors[event.anchor or ""]
            self._count(event, size)
            return value
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self._refuse(event, "YAML 태그(!)는 쓸 수 없습니다.", "값만 적으세요.")
        before = self._size
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1 + len(event.value) // _CHARACTERS_IN_A_VALUE)
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            self._count(event, 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._list(place) if is_list else self._mapping(place)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _count(self, event: Any, size: int) -> None:
        self._size += size
        if self._size > MAX_VALUES:
            fix = f"별칭(*)을 펼친 뒤의 값이 {MAX_VALUES:,}개를 넘지 않게 줄이세요."
            raise self._refuse(event, "값이 너무 많습니다.", fix)

    def _list(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refuse(event, "항목의 이름이 와야 할 자리입니다.", _INDENT_FIX)
            key = event.value
            if key in found:
                first = self._document.line((*place, key))
                cause = f"'{key}' 항목이 {first}번째 줄에 이미 있습니다."
                raise self._refuse(
                    event, cause, "하나를 지우세요. 새 문제라면 앞에 '- '를 붙이세요."
                )
            self._document.lines[*place, key] = _line(event)
            found[key] = self._value(next(self._events), (*place, key))
        merged = found.pop("<<") if isinstance(found.get("<<"), dict) else {}
        return merged | {key: value for key, value in found.items() if value is not None}
