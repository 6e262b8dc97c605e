"""The docs' links lead somewhere, and their generated pages are current."""

import re

import pytest

from nekan.generator.kinds import kind_names
from scripts.refresh_docs import gallery
from tests.docs.fences import PAGES, ROOT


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
