"""Shared code words a message for every interface. Flags and buttons belong in their advice."""

import ast
import re
from pathlib import Path

import nekan
from nekan.cli.advice import ADVICE as COMMAND_LINE_ADVICE
from nekan.web.advice import ADVICE as WEB_ADVICE

ROOT = Path(nekan.__file__).parent
SHARED = [p for p in ROOT.rglob("*.py") if p.relative_to(ROOT).parts[0] not in ("cli", "web")]
COMMAND_LINE = re.compile(r"--[a-z]|(?<!\w)-o\b|nekan [a-z]|실행하세요|\w/\w+\.(xlsx|csv|pdf)")
BUTTON = re.compile(r"‘[^’]+’(을|를)? (누르|눌러)|단추|버튼")


def texts(path):
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and id(node) not in docstrings:
            yield node.value


def test_no_shared_module_names_a_flag_a_command_a_file_to_open_or_a_button():
    korean = [text for path in SHARED for text in texts(path) if re.search("[가-힣]", text)]
    assert len(korean) > 1000
    assert [text for text in korean if COMMAND_LINE.search(text) or BUTTON.search(text)] == []


def test_the_browser_gives_no_advice_for_the_command_line():
    assert [text for text in WEB_ADVICE.values() if COMMAND_LINE.search(text)] == []


def test_all_advice_is_for_a_code_that_is_used():
    used = {text for path in SHARED for text in texts(path)}
    assert {*COMMAND_LINE_ADVICE, *WEB_ADVICE} - used == set()


def test_no_page_names_a_flag_or_a_command():
    pages = list((ROOT / "web/templates").glob("*.html"))
    assert pages
    assert [page.name for page in pages if COMMAND_LINE.search(page.read_text("utf-8"))] == []
