"""Every fenced example in the docs, sorted by how it is to be run."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: page.read_text("utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
_FENCE = re.compile(r"^ *(```+|~~~+) *(\w*)[^\n]*\n(.*?)^ *\1", re.DOTALL | re.MULTILINE)

# Each kind of example: its language, and a pattern that its text starts with. The first fit wins.
_KINDS = {
    "spec": ("yaml", ""),
    "override": ("css|jinja", ""),
    "table": ("csv|", "학번,"),
    "python session": ("python", ">>> "),
    "exercise kind": ("python", r"(?s).*^class \w+\([\w.]*Question\)"),
    "synopsis": ("", r"nekan \w+ .*\["),
    "shell": ("sh", ""),
}

# What no test runs, and why: the language, and a pattern for a whole fence or for a shell's line.
NOT_RUN = {
    "a diagram": ("", r".*──▶"),
    "a systemd unit needs root": ("ini", r"\[Unit\]"),
    "nginx needs a certificate and a domain": ("nginx", ""),
    "installing needs the network or root": ("sh", r"pip install |scripts/demo"),
    "backups are made by other programs": ("sh", r"sqlite3 |pg_dump "),
    "runs the tests": ("sh", r"scripts/test"),
}


class Example(NamedTuple):
    page: str
    language: str
    text: str

    def __str__(self):
        return f"{self.page}: {self.text.splitlines()[0][:40]}"

    def first_fit(self, table):
        for name, (language, start) in table.items():
            if re.fullmatch(language, self.language) and re.match(start, self.text, re.MULTILINE):
                return name
        return None


def fences(pages=PAGES):
    return [
        Example(page, language, textwrap.dedent(text))
        for page, source in pages.items()
        for _, language, text in _FENCE.findall(source)
    ]


def examples(kind):
    found = [example for example in fences() if example.first_fit(_KINDS) == kind]
    assert found, f"The docs have no example of the kind '{kind}' any more."
    return found


def shell_lines(example):
    lines = example.text.replace("\\\n", " ").splitlines()
    return [example._replace(text=line) for line in lines if line.strip() and line[0] != "#"]


def is_command(line):
    return line.text.startswith("nekan ")


def left_unrun(pages=PAGES):
    """The fences of no known kind, and the lines of a shell that are not ours."""
    for example in fences(pages):
        kind = example.first_fit(_KINDS)
        if kind is None:
            yield example
        elif kind == "shell":
            yield from (line for line in shell_lines(example) if not is_command(line))
