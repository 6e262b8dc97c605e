"""The same spec and seed give the same sheets as before. `golden.py` says how to rewrite them."""

import pytest

from tests.generator.golden import FILES, FOLDER, drawn_now


def test_every_kind_and_bundled_spec_has_golden_draws():
    assert {path.name for path in FOLDER.iterdir()} == set(FILES)


@pytest.mark.parametrize("file", FILES)
def test_draws_are_unchanged(file):
    assert drawn_now(file).splitlines() == (FOLDER / file).read_text("utf-8").splitlines()
