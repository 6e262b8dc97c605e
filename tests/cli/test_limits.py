"""Just past each limit in docs/limits.md, under a cap on memory and on CPU time."""

import json
import zipfile
from pathlib import Path

import pytest

from tests.cli.processes import run, started, status_of
from tests.tables.builders import SPEC


def capped():
    import resource

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + 2**30,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def generate(spec, *options, saying=""):
    Path("s.yaml").write_text(spec, "utf-8")
    arguments = ["generate", "s.yaml", "--format", "html", "-o", "class", *options]
    return status_of(started(arguments, capped, saying))


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def questions(count):
    return "questions:\n" + "  - kind: rates\n" * count


def custom(steps, **more):
    variables = {"a": {"from": 1001, "to": 9000}}
    question = {"kind": "custom", "variables": variables, "steps": steps, "parts": {"s0": "값은?"}}
    return json.dumps({"questions": [question | more]}, ensure_ascii=False)


def repeated(formula, times):
    return {f"s{index}": formula for index in range(times)}


def product(levels):
    return f"({product(levels - 1)}*{product(levels - 1)})" if levels else "x"


def multiplied(first, levels):
    lists = (f"k{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 10)}]" for i in range(levels))
    return "\n".join([f"k0: &a0 {first}", *lists])


LONG = {"x": "(a / 997) ^ 100 * (a / 991) ^ 50"}
MISTAKES = {
    "misconceptions": {f"m{i}": {"title": "실수", "wrong": {"a": f"{i + 2}"}} for i in range(30)}
}
SPECS = {
    "questions": (questions(201), "200"),
    "characters": (SPEC + "#" * (500_001 - len(SPEC)), "500,000자"),
    "nesting": ("title: " + "[" * 21 + "]" * 21, "20겹"),
    "endless nesting": ("title: " + "[" * 400_000, "1번째 줄"),
    "aliases": (multiplied("x", 5), "100,000개"),
    "aliases of a long text": (multiplied("x" * 1000, 3), "100,000개"),
    "formula length": (custom({"s0": "a" + " " * 998 + "+1"}), "1000자"),
    "formula depth": (custom({"s0": "-" * 61 + "a"}), "너무 복잡합니다"),
    "roots": (custom(repeated("+".join(["a^0.37"] * 50), 50), **MISTAKES), "너무 많은 문제"),
    "redraws": (custom(LONG | repeated(product(7), 30), require=["a < 0"]), "· a < 0 ("),
    "redraws in a follow-up": (
        custom(LONG | repeated(product(7), 30), require=["a < 0"], given={"a": 1001}),
        "너무 많은 문제",
    ),
    "long powers": (custom(LONG | repeated("x ^ 100", 45), require=["a < 0"]), "2,000번 뽑아도"),
}


@pytest.mark.parametrize(("spec", "words"), SPECS.values(), ids=SPECS)
def test_a_spec_past_a_limit_is_refused(spec, words):
    assert generate(spec, saying=words) == 1
    assert not Path("class").exists()


def test_check_refuses_a_costly_question_too():
    Path("s.yaml").write_text(SPECS["roots"][0], "utf-8")
    assert status_of(started(["check", "s.yaml"], capped, "s.yaml 1번째 줄: 계산이 너무 많은")) == 1


def test_a_question_with_a_rare_condition_or_much_text_is_taken():
    table = {"head": ["칸"] * 15, "rows": [["{a}" * 3] * 15] * 40}
    assert generate(custom({"s0": "a"}, table=table, require=["a % 200 == 0"]), "--seed", "1") == 0


def test_a_formula_of_the_greatest_length_is_taken():
    assert generate(custom({"s0": "a" + " " * 997 + "+1"})) == 0


@pytest.mark.parametrize(
    ("count", "options", "words"),
    [
        (1, ["--count", "10001"], "10,000명"),
        (1, ["--variants", "10001"], "10,000명"),
        (200, ["--count", "501"], "100,000문제"),
        (11, ["--variants", "9091"], "100,000문제"),
    ],
)
def test_a_class_past_a_limit_is_refused(count, options, words):
    assert generate(questions(count), *options, saying=words) == 1


def test_late_students_count_towards_the_limit():
    assert generate(questions(11), "--count", "1") == 0
    assert generate(questions(11), "--count", "9091", saying="100,000문제") == 1


def write_sparse(path):
    with path.open("wb") as file:
        file.truncate(50 * 2**20 + 1)


def write_packed(path):
    archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/worksheets/sheet1.xml", "w") as part:
        part.writelines([b" " * 2**20] * 200 + [b" "])


def writing(make):
    return lambda path: path.write_text(make(), "utf-8")


TABLES = {
    "file size": (write_sparse, "50MB"),
    "unpacked size": (write_packed, "200MB"),
    "rows": (writing(lambda: "학번\n" + "1\n" * 200_000), "200,000행"),
    "columns": (writing(lambda: "학번" + ",x" * 10_000), "10,000열"),
    "one endless row": (writing(lambda: "학번" + ",가나" * 7_000_000), "10,000열"),
    "cell": (writing(lambda: "학번\n" + "1" * 131_073), "너무 깁니다"),
    "students": (writing(lambda: "학번\n" + "\n".join(map(str, range(10_001)))), "10,000명"),
    "name": (writing(lambda: "학번,이름\n1," + "가" * 101), "100자"),
}


@pytest.mark.parametrize(("write", "words"), TABLES.values(), ids=TABLES)
def test_a_table_past_a_limit_is_refused(write, words):
    write(Path("table"))
    assert generate(SPEC, "--roster", "table", saying=words) == 1


def test_an_answer_past_its_limit_waits_for_the_teacher():
    assert generate(SPEC) == 0
    longest = "0.8" + " " * 496 + "."
    Path("답.csv").write_text(f"학번,1(1),1(2)\nS001,{longest},{longest}.\n", "utf-8")
    assert run(["grade", "class", "답.csv"], saying="답 확인 1건") == 0
    marks = Path("class/results/marks.csv").read_text("utf-8")
    assert ",correct," in marks and "500자 안으로" in marks
