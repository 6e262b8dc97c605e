"""A teacher's template overrides, through the real command."""

import re
from pathlib import Path

import pytest

from nekan.render.targets.target import TEMPLATES
from tests.cli.processes import run, started, status_of

SPEC = "title: 평가\ntemplates: mine\nquestions:\n  - kind: rates\n  - kind: roc\n"


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(overrides, formats, count, folder="class"):
    Path(folder + "-spec/mine").mkdir(parents=True)
    for name, source in overrides.items():
        Path(folder + "-spec/mine", name).write_text(source, "utf-8")
    Path(folder + "-spec/s.yaml").write_text(SPEC, "utf-8")
    options = ["--format", formats, "--count", str(count), "--seed", "1", "-o", folder]
    return ["generate", folder + "-spec/s.yaml", *options]


def graded_pages(overrides, folder):
    assert run(command(overrides, "pdf,html", 1, folder)) == 0
    Path("답.csv").write_text("학번,1(1),1(2)\nS001,0.5,0.25\n", "utf-8")
    assert run(["grade", folder, "답.csv"]) == 0
    assert Path(folder, "teacher/key.pdf").is_file()
    names = ["students/S001.html", "teacher/solutions/S001.html", "results/feedback/S001.html"]
    pages = [Path(folder, name).read_text("utf-8") for name in names]
    return [page.partition("<body>")[2].split() for page in pages]


def test_every_bundled_template_can_be_copied_or_extended():
    plain = graded_pages({"custom.css": ""}, "plain")
    copies = {path.name: path.read_text("utf-8") for path in TEMPLATES.glob("*.*")}
    assert graded_pages(copies, "copied") == plain
    extending = {name: f'{{% extends "default/{name}" %}}' for name in copies if ".html" in name}
    assert graded_pages(extending, "extended") == plain


def test_the_documented_override_is_printed():
    manual = (Path(__file__).parents[2] / "docs/printing.md").read_text("utf-8")
    example = re.search(r"```jinja\n(.*?)```", manual, re.DOTALL)[1]
    assert run(command({"worksheet.html": example}, "pdf,html", 2)) == 0
    assert "학생, 수고했습니다." in Path("class/students/S002.html").read_text("utf-8")
    assert Path("class/print/worksheets.pdf").is_file()


def test_a_kept_worker_writes_into_the_class_after_a_change_of_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("nekan.processes.can_fork", lambda: False)
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        assert run(command({"header.html": name}, "html", 1)) == 0
        assert name in Path("class/students/S001.html").read_text("utf-8")
    assert not list(tmp_path.rglob(".staging*"))


FAULTS = {
    "syntax": ("feedback.html", "{% for %}", "서식의 문법"),
    "filter": ("worksheet.html", "{{ code|nothing }}", "서식의 문법"),
    "name": ("solution.html", "{{ nothing }}", "서식에서 쓸 수 없는 이름"),
    "name in the key": ("key.html", "{{ student.name }}", "서식에서 쓸 수 없는 이름"),
    "argument of our filter": ("header.html", "{{ 3|blocks }}", "서식을 채우지 못했습니다"),
    "tag": ("header.html", "<script></script>", "서식에는 <script>"),
    "endless loop": (
        "header.html",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "서식이 너무 많이",
    ),
    "memory": ("header.html", "{{ code.center(300000000)|length }}", "서식이 너무 많이"),
    "length": ("worksheet.html", "{{ code.center(5000001) }}", "서식이 너무 많이"),
    "half a character": ("header.html", '{{ "\\ud800" }}', "서식에 글자가 아닌"),
    "macro's arguments": (
        "parts.html",
        "{% macro title() %}{% endmacro %}{% macro prompt(part) %}{% endmacro %}",
        "서식을 채우지 못했습니다",
    ),
}


@pytest.mark.parametrize(("name", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_by_file_and_line_from_a_worker(name, line, cause):
    arguments = command({name: f"<p>첫 줄</p>\n{line}"}, "pdf", 5)
    assert status_of(started(arguments, saying=f"{name} 2번째 줄: {cause}")) == 1
    assert not Path("class").exists()


@pytest.mark.parametrize("count", [1, 5])
def test_a_style_that_the_pdf_engine_fails_on_is_named_by_its_file(count):
    arguments = command({"custom.css": "body { font-size: 9999999px }"}, "pdf", count)
    saying = "custom.css: 이 서식으로는 PDF를 만들지 못했습니다"
    assert run(arguments, saying) == 1
    assert run(["check", arguments[1]], saying) == 1


def test_filters_that_pad_and_replace_text_can_be_used():
    source = (
        '{{ "%03d"|format(7) }} {{ "가나"|replace("가", "다")|center(4) }} {{ "{}점".format(2) }}'
    )
    assert run(command({"header.html": source}, "html", 1)) == 0
    assert "007  다나  2점" in Path("class/students/S001.html").read_text("utf-8")


def test_a_missing_macro_is_blamed_on_the_override_that_lacks_it():
    arguments = command({"header.html": "머리", "parts.html": "빈 서식"}, "html", 1)
    assert run(arguments, saying="parts.html 1번째 줄: 서식에서 쓸 수 없는 이름") == 1
