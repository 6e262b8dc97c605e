"""The docs' links lead somewhere, they name the whole interface, and generated pages are current."""

import inspect
import re

import pytest
import typer

import nekan
from nekan.cli.app import app
from nekan.generator.kinds import kind_named, kind_names
from scripts.refresh_docs import gallery
from tests.docs.fences import PAGES, ROOT

LINKING = PAGES | {"CHANGELOG.md": (ROOT / "CHANGELOG.md").read_text("utf-8")}
# Bold for emphasis. All other bold words in the guide are to be found on a page.
STRESSED = {"학생마다 다른 수로", "컬러"}


def links_in(name):
    """Each link's file and anchor."""
    page = ROOT / name if (ROOT / name).exists() else ROOT / "docs" / name
    text = re.sub(r"`[^`\n]+`", "", LINKING[name])
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text)
    return [(page.parent / file if file else page, anchor) for file, anchor in found]


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", sorted(LINKING))
def test_links_lead_somewhere(name):
    links = links_in(name)
    assert [file for file, _ in links if not file.exists()] == []
    assert [anchor for file, anchor in links if anchor and anchor not in anchors_of(file)] == []


def test_every_page_and_picture_is_linked():
    linked = {file.resolve() for name in PAGES for file, _ in links_in(name)}
    assert set((ROOT / "docs").resolve().rglob("*.*")) - linked == set()


def test_the_gallery_and_the_list_of_kinds_are_current():
    assert PAGES["gallery.md"] == gallery()
    assert [name for name in kind_names() if f"`{name}`" not in PAGES["kinds.md"]] == []


def test_every_command_and_option_is_documented():
    shown = " ".join(PAGES.values())
    for name, command in typer.main.get_command(app).commands.items():
        assert f"nekan {name}" in shown
        for option in command.params:
            if option.param_type_name == "option" and not option.hidden:
                assert any(re.search(rf"{one}(?![\w-])", shown) for one in option.opts), option.opts


def test_every_function_is_documented_with_its_arguments():
    shown = dict(re.findall(r"`(\w+)\(([^)]*)\)`", PAGES["python.md"]))
    for name in filter(str.islower, nekan.__all__):
        arguments = inspect.signature(getattr(nekan, name)).parameters.keys() - {"progress"}
        assert set(re.findall(r"\w+", shown[name])) == arguments, name


def test_the_kinds_tables_ask_only_what_each_kind_can():
    text = PAGES["kinds-tables.md"] + PAGES["kinds-scores.md"].partition("## Difficulty")[0]
    rows = re.findall(r"^\| `(\w+)` \|.*?([^|]*)\|$", text, re.MULTILINE)
    assert {name for name, _ in rows} == set(kind_names()) - {"custom", "written"}
    for name, cell in rows:
        askable = kind_named(name).askable()
        for word in " ".join(re.findall(r"`([^`]+)`", cell)).split():
            assert any(word == one or word.strip("_") in one.split("_") for one in askable), word


def test_the_guide_names_buttons_as_the_pages_do():
    files = [*ROOT.glob("nekan/web/**/*.html"), *ROOT.glob("nekan/web/**/*.js")]
    files += [*ROOT.glob("nekan/web/**/*.py"), *ROOT.glob("nekan/generator/**/*.py")]
    product = "\n".join(file.read_text("utf-8") for file in files)
    # The roster's button is put together from two pieces.
    product += "이 명단으로 수업 만들기" if "이 명단으로 {{ label }}" in product else ""
    bold = re.findall(r"\*\*(.+?)\*\*", PAGES["guide.md"])
    names = {name for words in bold if not words.endswith(".") for name in words.split(" → ")}
    assert [name for name in names - STRESSED if name not in product] == []
