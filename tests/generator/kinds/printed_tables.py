"""Reading a scene as a student must, and scikit-learn's values for what was read."""

import re
from fractions import Fraction

import pytest
from sklearn import metrics

from nekan.generator.draw.sheets import sheet_of
from nekan.grader.marking import mark_sheet
from nekan.model.blocks import Box, Matrix, Text
from nekan.model.errors import InputError
from nekan.model.text.prose import plain
from tests.builders import variants_of

DIFFICULTIES = ["easy", "normal", "hard"]
CELLS = {"tp": (1, 1), "fn": (1, 0), "fp": (0, 1), "tn": (0, 0)}


def blocks(variant, kind):
    return [block for block in variant.scene if isinstance(block, kind)]


def story(variant):
    lines = [line for box in blocks(variant, Box) for line in box.lines]
    return plain(" ".join([*(block.text for block in blocks(variant, Text)), *lines]))


def number(text):
    value = Fraction(text.replace(",", "").removesuffix("%"))
    return value / 100 if text.endswith("%") else value


def percents(text):
    return [number(one) for one in re.findall(r"[\d.]+%", text)]


def grid(variant):
    """The matrix's text, by (actual label, predicted label)."""
    (table,) = blocks(variant, Matrix)
    return {
        (row, column) if table.row_axis == "실제" else (column, row): cell
        for row, cells in zip(table.rows, table.cells, strict=True)
        for column, cell in zip(table.columns, cells, strict=True)
    }


def counts(variant):
    read = {("양성" in a, "양성" in p): int(number(cell)) for (a, p), cell in grid(variant).items()}
    return {name: read[pair] for name, pair in CELLS.items()}


def scores(cells):
    data = [pair[0] for pair in CELLS.values()], [pair[1] for pair in CELLS.values()]
    weight = {"sample_weight": [float(cells[name]) for name in CELLS]}
    (npv, precision), (specificity, recall), (_, f1), _ = metrics.precision_recall_fscore_support(
        *data, **weight
    )
    return {
        "precision": precision,
        "recall": recall,
        "specificity": specificity,
        "npv": npv,
        "f1": f1,
        "fpr": 1 - specificity,
        "fnr": 1 - recall,
        "fdr": 1 - precision,
        "accuracy": metrics.accuracy_score(*data, **weight),
    }


def keys(variant):
    return {part.name: variant.values[part.name] for part in variant.parts if variant.step(part)}


def assert_keys(variant, expected):
    found = {name: float(value) for name, value in keys(variant).items()}
    assert found and found == pytest.approx({name: float(expected[name]) for name in found})


def one(question):
    return variants_of(question, 1)[0]


def chosen(part):
    return part.options[part.key]


def marks(variant, *typed):
    return mark_sheet(sheet_of([variant]), dict(zip(variant.numbers(1), typed, strict=True)))


def verdicts(variant, *typed):
    return [mark.verdict for mark in marks(variant, *typed)]


def refusal(question):
    with pytest.raises(InputError) as caught:
        one(question)
    return str(caught.value)
