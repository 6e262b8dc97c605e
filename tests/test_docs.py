"""The docs' examples run, their links lead somewhere, and their generated pages are current."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

from nekan.cli import main
from nekan.cli.app import app
from nekan.generator.draws import draw_variant
from nekan.generator.kinds import kind_names
from nekan.generator.sheets import draw_sheet, sheet_of
from nekan.generator.specs import parse_spec
from nekan.generator.streams import Stream
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Student
from nekan.render import pages
from scripts.refresh_docs import gallery

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(language, *names):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for name in names or sorted(PAGES) for block in fence.findall(PAGES[name])]


def commands(*names):
    lines = (line for block in blocks("sh", *names) for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("nekan ")]


@pytest.mark.parametrize(
    "text", [block for block in blocks("yaml") if "questions:" in block], ids=lambda _: ""
)
def test_each_spec_prints_and_its_key_earns_full_marks(text):
    spec = parse_spec(text, "example", assets=False)
    sheet = draw_sheet(spec, "docs", "1")
    assert spec.heading.title in pages.solution(spec.heading, Student("1"), sheet).body
    marks = mark_sheet(sheet, {n: variant.answer(part) for n, variant, part in sheet.numbered()})
    assert all(mark.verdict == "correct" for mark in marks if mark.typed)


@pytest.mark.parametrize("name", [name for name in sorted(PAGES) if ">>>" in PAGES[name]])
def test_python_sessions_give_what_they_show(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks("python", name)), {}, name, name, 0
    )
    failed, tried = doctest.DocTestRunner().run(session)
    assert tried and not failed


@pytest.mark.parametrize("arguments", commands(), ids=" ".join)
def test_each_command_is_understood(arguments):
    name, *rest = arguments
    assert typer.main.get_command(app).commands[name].make_context(name, rest).args == []


def test_the_readmes_commands_lead_to_a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in commands("README.md"):
        if arguments != ["serve"]:
            assert main(arguments) == 0
    assert (tmp_path / "output/basic/print/worksheets.pdf").read_bytes().startswith(b"%PDF")


def test_the_worked_example_is_a_whole_kind():
    module = {}
    exec(*blocks("python", "architecture.md"), module)
    module["Balanced"].model_rebuild(_types_namespace=module)
    variant = draw_variant(module["Balanced"](kind="balanced", id="example"), Stream("docs"))
    tp, fn, fp, tn = (variant.values[cell] for cell in ("tp", "fn", "fp", "tn"))
    assert float(variant.values["balanced"]) == pytest.approx((tp / (tp + fn) + tn / (tn + fp)) / 2)
    (mark,) = mark_sheet(sheet_of([variant]), {"1": f"{tp + tn}/{tp + fn + fp + tn}"})
    assert mark.misconceptions == ("plain-accuracy",)


@pytest.mark.parametrize("name", sorted(PAGES))
def test_links_lead_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    targets = re.findall(
        r'(?:\]\(|src=")(?!https?:)([^)"#]+)', re.sub(r"`[^`\n]+`", "", PAGES[name])
    )
    assert [target for target in targets if not (folder / target).exists()] == []


def test_the_gallery_and_the_list_of_kinds_are_current():
    assert PAGES["gallery.md"] == gallery()
    assert [name for name in kind_names() if f"`{name}`" not in PAGES["kinds.md"]] == []
