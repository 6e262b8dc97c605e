"""Rendering that depends on what a real kind draws."""

import re

from nekan.generator.draw.sheets import draw_sheet
from nekan.model.classes import Heading, Student
from nekan.render import pages
from nekan.render.content.chains import worked
from nekan.render.content.conventions import marking_rules
from nekan.render.targets.target import PRINT
from tests.builders import spec_of, variants_of


def test_the_key_has_fewer_columns_for_long_numbers():
    cells = {"tp": 1234567, "fn": 2345678, "fp": 3456789, "tn": 4567890}
    spec = spec_of(*[{"kind": "totals", "given": cells}] * 4)
    document = pages.key(Heading("시험"), [(Student("1", "가"), draw_sheet(spec, "s", "1"))])
    assert '<col span="6">' in document.body


def test_marking_rules_name_runs_of_questions():
    spec = spec_of(*[{"kind": "ner"}] * 3, {"kind": "totals"}, {"kind": "rag"})
    sheet = draw_sheet(spec, "s", "1")
    rules = marking_rules(sheet, sheet.posed())
    assert any(rule.startswith("[1~3, 5번] 앞에서 틀린 답") for rule in rules)


def test_chains_end_on_a_decimal_without_a_detour():
    def links(question, name):
        (variant,) = variants_of(question)
        step = next(step for step in variant.steps if step.name == name)
        html = PRINT.write(worked(variant, step, asked=False))
        return re.sub("<[^>]*>", "", html).split(" =\xa0")[-2:]

    rates = {"precision": 0.67, "recall": 0.31}
    assert links({"kind": "f_score", "given": rates}, "mean") == ["0.98/2", "0.49"]
    cells = {"tp": 15, "fn": 5, "fp": 25, "tn": 9}
    assert links({"kind": "rates", "given": cells}, "precision") == ["3/8", "0.375"]
