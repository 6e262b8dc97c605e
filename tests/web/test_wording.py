"""Shared code words its advice for the command line. None of that may reach a web page."""

import ast
import re
from pathlib import Path

import nekan

ROOT = Path(nekan.__file__).parent
# The browser never calls what these say, or it is for whoever installed the server.
ELSEWHERE = re.compile(
    r"cli/|web/|render/(browser|pdf)\.py"
    r"|classroom/(checking|demonstration|folder|followups|generating|grading|samples|signposts)\.py"
)
COMMAND_LINE = re.compile(r"--[a-z]|(?<!\w)-o|nekan [a-z]|(results|teacher|print)/")


def korean_texts(path):
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and id(node) not in docstrings and re.search("[가-힣]", node.value):
            yield node.value


def test_no_option_command_or_folder_is_named_in_the_browser(django_here):
    from nekan.web.pages import reworded

    shared = [p for p in ROOT.rglob("*.py") if not ELSEWHERE.match(p.relative_to(ROOT).as_posix())]
    advice = [text for path in shared for text in korean_texts(path) if COMMAND_LINE.search(text)]
    assert advice
    assert [text for text in map(reworded, advice) if COMMAND_LINE.search(text)] == []
