"""Reading the score, detection and language questions back from what the student sees."""

import re
from fractions import Fraction

import pytest

from nekan.model.blocks import Table, Text, Tokens
from nekan.model.errors import InputError
from nekan.model.text.prose import plain
from nekan.render.blocks import blocks_html
from tests.builders import spec_of, variants_of
from tests.generator.kinds.printed_tables import blocks, marks

every_difficulty = pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])


def prose(variant):
    return " ".join(plain(block.text) for block in blocks(variant, Text))


def number(text):
    return Fraction(text.replace("−", "-"))


def stated(pattern, text):
    """The number that stands for # in the pattern."""
    return number(
        re.search(pattern.replace("#", r"(−?\d+(?:,\d{3})*(?:\.\d+)?)"), text)[1].replace(",", "")
    )


def row(variant, head):
    """One row of a table of cases, across its folds."""
    rows = (cells for table in blocks(variant, Table) for cells in (table.head, *table.rows))
    return [cell for cells in rows if cells[0] == head for cell in cells[1:]]


def labels_and_scores(variant):
    """For the `spam` scenario."""
    labels = [{"스팸": 1, "정상": 0}[label] for label in row(variant, "실제")]
    return labels, [number(score) for score in row(variant, "점수")]


def sentences(variant):
    rows = [one for block in blocks(variant, Tokens) for one in block.rows]
    return {label: " ".join(span.text for span in spans) for label, spans in rows}


def fixed(kind, ask, given, **settings):
    """The question on given data. It must render, and its printed answers must earn full marks."""
    (variant,) = variants_of({"kind": kind, "ask": ask, "given": given, **settings})
    assert blocks_html((*variant.scene, *variant.working))
    answers = [variant.answer(part) for part in variant.parts]
    assert {mark.verdict for mark in marks(variant, *answers)} == {"correct"}
    return variant


def keys(variant):
    return [variant.values[part.name] for part in variant.parts]


def floats(variant):
    return {part.name: float(variant.values[part.name]) for part in variant.parts}


def wrong_values(variant, name):
    (part,) = (part for part in variant.parts if part.name == name)
    return {known.id: value for known, value in variant.mistakes(part)}


def refusal(kind, given, **settings):
    with pytest.raises(InputError) as error:
        spec_of({"kind": kind, "given": given, **settings})
    return str(error.value)
