"""The files and the Python that the docs show do what they say, through the real command."""

import csv
import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import yaml

from tests.docs.fences import NOT_RUN, ROOT, examples, left_unrun
from tests.docs.reader import (
    assert_all_right,
    classroom_in,
    nekan,
    pdf_text,
    results_in,
    write_right_answers,
)
from tests.tables.builders import delimited

# The numbers 1(1), 1(2) and 2.
SMALL_SPEC = """
questions:
  - {kind: rates, given: {tp: 8, fn: 4, fp: 2, tn: 6}, ask: [precision, recall]}
  - {kind: identify, ask: [case1]}
"""


def test_every_fence_is_run_or_has_a_reason_not_to_be():
    reasons = {example: example.first_fit(NOT_RUN) for example in left_unrun()}
    assert [str(example) for example, reason in reasons.items() if not reason] == []
    assert set(reasons.values()) == NOT_RUN.keys()


def test_a_new_sort_of_example_is_noticed():
    page = "1. In a list:\n\n   ```toml\n   a = 1\n   ```\n\n```sh\nnekan kinds\nmake all\n```\n"
    assert [example.text for example in left_unrun({"new.md": page})] == ["a = 1\n", "make all"]


def whole_spec(text):
    """A fragment is a list of questions, one question, or settings that lack the questions."""
    content = yaml.safe_load(text)
    if isinstance(content, list):
        return f"questions:\n{text}"
    if "kind" in content:
        return yaml.safe_dump({"questions": [content]}, allow_unicode=True, sort_keys=False)
    return text if "questions" in content else text + SMALL_SPEC


@pytest.mark.parametrize("example", examples("spec"), ids=str)
def test_a_spec_prints_and_its_key_is_marked_right(example):
    Path("spec.yaml").write_text(whole_spec(example.text), "utf-8")
    nekan("generate", "spec.yaml", "--count", 2, "--seed", "docs", "--format", "html", "-o", "c")
    assert classroom_in("c").heading.title in Path("c/students/S002.html").read_text("utf-8")
    write_right_answers("c", "answers.csv")
    nekan("grade", "c", "answers.csv", "--format", "html")
    assert_all_right("c")


def worksheet_with(overrides, folder):
    """One student's worksheet, as HTML and as PDF."""
    Path(folder, "mine").mkdir(parents=True)
    for name, text in overrides.items():
        Path(folder, "mine", name).write_text(text, "utf-8")
    spec, output = Path(folder, "spec.yaml"), Path(folder, "class")
    spec.write_text(f"templates: mine{SMALL_SPEC}", "utf-8")
    nekan("generate", spec, "--count", 1, "--seed", "docs", "--format", "pdf,html", "-o", output)
    return (output / "students/S001.html").read_text("utf-8"), output / "students/S001.pdf"


def pixels(pdf):
    return [page.render(0.5).to_pil().tobytes() for page in pdfium.PdfDocument(pdf)]


@pytest.mark.parametrize("example", examples("override"), ids=str)
def test_an_override_shows_in_the_html_and_in_the_pdf(example):
    extended = re.search(r'extends "default/(.+?)"', example.text)
    html, pdf = worksheet_with({extended[1] if extended else "custom.css": example.text}, "changed")
    plain_html, plain_pdf = worksheet_with({"custom.css": ""}, "plain")
    assert html != plain_html
    assert pixels(pdf) != pixels(plain_pdf)
    for word in re.findall("[가-힣]+", example.text):
        assert word in html and word in pdf_text(pdf)


@pytest.mark.parametrize("example", examples("table"), ids=str)
def test_a_table_of_answers_is_read_cell_for_cell(example):
    rows = list(csv.DictReader(example.text.splitlines()))
    people = [(row.pop("학번"), row.pop("이름")) for row in rows]
    Path("roster.csv").write_bytes(delimited([("학번", "이름"), *people]))
    Path("spec.yaml").write_text(SMALL_SPEC, "utf-8")
    Path("answers.csv").write_text(example.text, "utf-8")
    nekan("generate", "spec.yaml", "--roster", "roster.csv", "--format", "html", "-o", "c")
    nekan("grade", "c", "answers.csv", "--format", "html")
    for (id, _), answers in zip(people, rows, strict=True):
        result = results_in("c")[id]
        assert {mark.number: mark.typed for mark in result.marks} == answers
        assert not result.pending


@pytest.mark.parametrize("page", sorted({example.page for example in examples("python session")}))
def test_a_pages_python_session_gives_what_it_shows(page):
    text = "\n".join(example.text for example in examples("python session") if example.page == page)
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(session)
    assert tried and not failed


def test_the_example_kind_works_once_its_file_is_in_the_package():
    (example,) = examples("exercise kind")
    shutil.copytree(ROOT / "nekan", "nekan")
    Path("nekan/generator/kinds/balanced.py").write_text(example.text, "utf-8")

    def copy_of_nekan(*arguments):
        command, here = [sys.executable, "-m", "nekan", *arguments], {"PYTHONPATH": str(Path.cwd())}
        subprocess.run(command, check=True, env=os.environ | here)

    Path("spec.yaml").write_text("questions: [{kind: balanced}]", "utf-8")
    options = ["--count", "2", "--seed", "docs", "--format", "html", "-o", "c"]
    copy_of_nekan("generate", "spec.yaml", *options)
    first, second = (
        [sheet.variants[0].values[cell] for cell in ("tp", "fn", "fp", "tn")]
        for sheet in map(classroom_in("c").sheet_of, classroom_in("c").seats)
    )
    tp, fn, fp, tn = first
    balanced = (tp / (tp + fn) + tn / (tn + fp)) / 2
    tp, fn, fp, tn = second
    accuracy = (tp + tn) / (tp + fn + fp + tn)
    Path("a.csv").write_bytes(delimited([("학번", "1"), ("S001", balanced), ("S002", accuracy)]))
    copy_of_nekan("grade", "c", "a.csv", "--format", "html")
    (right,), (mistaken,) = (result.marks for result in results_in("c").values())
    assert (right.verdict, mistaken.misconceptions) == ("correct", ("plain-accuracy",))
