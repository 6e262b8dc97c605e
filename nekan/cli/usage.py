"""Help and usage errors in Korean. Typer words its own in English."""

import re
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

_HELP_WORDS = {
    "Usage:": "사용법:",
    "Arguments:": "인자:",
    "Options:": "옵션:",
    "Commands:": "명령:",
    "[OPTIONS]": "[옵션]",
    "COMMAND [ARGS]...": "명령 [인자]...",
    "[required]": "[필수]",
    " <str>": "",
    " <path>": "",
    " <list[Path]>": "",
    "  [x>=1]": "",
    "{": "",
    "}": "",
    "default:": "기본값:",
    "Show this message and exit.": "이 도움말을 보여 줍니다.",
}


def _korean(text: str) -> str:
    for english, korean in _HELP_WORDS.items():
        text = text.replace(english, korean)
    return text


class KoreanCommand(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _korean(super().get_help(ctx))


class KoreanGroup(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _korean(super().get_help(ctx))


def usage_message(error: typer.TyperException) -> str:
    context = getattr(error, "ctx", None)
    if parameter := getattr(error, "param", None):
        name = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.metavar
        cause = f"값이 알맞지 않습니다: {name}" if error.message else f"빠진 값이 있습니다: {name}"
    elif isinstance(error, typer.BadParameter):
        cause = error.message
    elif option := getattr(error, "option_name", None):
        known = not hasattr(error, "possibilities")
        cause = f"값을 잘못 붙인 옵션입니다: {option}" if known else f"없는 옵션입니다: {option}"
    elif command := re.match(r"No such command ('.*?')", error.message):
        cause = f"없는 명령입니다: {command[1]}"
    else:
        cause = "명령을 이해하지 못했습니다."
    return f"{cause}\n→ 사용법은 '{context.command_path if context else 'nekan'} --help'로 볼 수 있습니다."
