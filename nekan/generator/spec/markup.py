"""Markup in a spec that we cannot set, which would otherwise reach students as it was typed."""

import re
from collections.abc import Container, Iterator
from typing import Any

from nekan.generator.spec.faults import Fault, Place
from nekan.generator.spec.yaml_reader import YamlFile
from nekan.model.formulas import is_formula
from nekan.model.text.prose import PLACEHOLDER, masked, runs, spans

# These hold data, names or answers, and no sentences.
_NOT_SENTENCES = frozenset({"given", "data", "accept", "id", "image", "logo", "templates"})
# These are printed as they are typed.
_NAMES = frozenset({"title", "subtitle", "school"})
_LONGEST = 5000
_AS_TYPED = "글자 그대로 찍으려면 `…`처럼 역따옴표로 감싸세요."
_DOLLARS = "수식은 $\\frac{a}{b}$처럼 $ 사이에 쓰세요."

_UNSET = [
    (re.compile(pattern, re.MULTILINE), cause, fix)
    for pattern, cause, fix in [
        (r"!\[[^\[\]\n]*\]\([^()\n]*\)", "글 속에는 그림을 넣을 수 없습니다", "문제의 그림(image)으로 넣으세요."),
        (r"(?<!!)\[[^\[\]\n]+\]\((?:https?://|www\.)[^()\s]+\)", "링크는 만들 수 없습니다", "주소만 적으세요."),
        (r"```", "여러 줄의 코드 상자는 만들 수 없습니다", "줄마다 `…`처럼 감싸세요."),
        (r"\\[(\[].+?\\[)\]]|\\(?:[dt]?frac|sqrt|text\w*|begin|hat|bar)\{|\\(?:sum|times|cdot|alpha|beta)(?![A-Za-z\\])",
         "$ 밖에는 LaTeX 명령을 쓸 수 없습니다", _DOLLARS),
        (r"(?<![\w$])\$[A-Za-zα-ω][\w{}]* ?= ?[^$\n]*$", "수식을 닫는 $ 기호가 없습니다", "돈을 뜻하면 \\$로 쓰세요."),
        (r"(?i:<(su[bp]|math)>.*?</\1>)", "HTML 태그는 쓸 수 없습니다", "첨자는 $x_1$, $x^2$처럼 쓰세요."),
        (r"(?i:<br ?/?>)", "HTML 태그는 쓸 수 없습니다", "줄을 바꾸려면 새 줄에 쓰세요."),
        (r"^ *\|? *:?-{3,}:? *\|.*", "글 속에는 표를 그릴 수 없습니다", "직접 만든 문제의 표(table)로 넣으세요."),
        (r"^#{2,6} +\S+", "글 속에는 제목을 넣을 수 없습니다", "**굵게** 쓰세요."),
        (r"~~[^~\s][^~\n]*~~", "취소선은 그을 수 없습니다", "기호를 지우세요."),
        (r"(?<!\S)\*[^\W\d][^*\n]*(?<=\w)\*(?![*\dA-Za-z(])", "기울임꼴은 쓸 수 없습니다", "**굵게**나 __밑줄__을 쓰세요."),
    ]
]  # fmt: skip
_UNCLOSED_BOLD = re.compile(r"(?<!\S)\*\*[^\W\d]\S*")


def markup_faults(document: YamlFile, source: str, issued: Container[str] = ()) -> list[Fault]:
    """`source` is the document's text. Texts that a class was `issued` with are let through."""
    lines = source.splitlines()
    return [
        Fault(place, _line_of(typed, lines, document.line(place)), f"{cause}: {typed[:60]}", fix)
        for place, text in texts_of(document.data)
        # A longer one is refused for its length.
        if text not in issued and len(text) <= _LONGEST
        for typed, cause, fix in _faults(text, is_name=_is_name(place))
    ]


def texts_of(value: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, list | dict):
        for key, inner in enumerate(value) if isinstance(value, list) else value.items():
            if key not in _NOT_SENTENCES or place[-1:] in (("parts",), ("steps",), ("wording",)):
                yield from texts_of(inner, (*place, key))


def _is_name(place: Place) -> bool:
    return place[-1] in _NAMES and "misconceptions" not in place


def _faults(text: str, *, is_name: bool) -> Iterator[tuple[str, str, str]]:
    """What was typed, what is wrong with it, and the fix."""
    if not re.search(r"[$`*\\<\[|#~]", text) or is_formula(text):
        return
    # As it will be once it is filled: `{recall:%}` is no part of an equation's grammar.
    filled = PLACEHOLDER.sub(lambda found: "{" + "0" * (len(found[0]) - 2) + "}", text)
    for span in spans(filled):
        typed = text[span.start : span.end]
        if span.fault:
            yield typed, span.fault.removesuffix("."), f"돈을 뜻하는 $는 \\$로 쓰세요. {_AS_TYPED}"
        elif is_name and span.style == "formula" and re.search(r"[=\\^_]", span.text):
            yield (
                typed,
                "제목에는 수식을 넣을 수 없습니다",
                "F₁처럼 글자로 쓰거나 지문으로 옮기세요.",
            )
    # Not `#`, which begins a heading.
    outside = "".join("\0" if a != b else a for a, b in zip(filled, masked(filled), strict=True))
    for pattern, cause, fix in _UNSET:
        if found := pattern.search(outside):
            yield text[found.start() : found.end()], cause, f"{fix} {_AS_TYPED}"
    for style, run in runs(text):
        if style == "text" and (found := _UNCLOSED_BOLD.search(run)):
            yield found[0], "굵은 글씨를 닫는 ** 기호가 없습니다", _AS_TYPED


def _line_of(typed: str, lines: list[str], first: int) -> int:
    """A text may run over many lines from its `first`."""
    start = typed.splitlines()[0]
    later = range(first, min(first + 200, len(lines)) + 1)
    return next((number for number in later if start in lines[number - 1]), first)
