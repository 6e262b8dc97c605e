"""Each page's commands, run in its order and in one folder, as its reader would.

A step for each command supplies the files that the page takes for granted, runs the command, and
checks what came of it. Each source of answers is given a student who has not answered yet.
"""

import csv
import re
import shlex
from fractions import Fraction
from pathlib import Path

import cv2
import openpyxl
import pypdfium2 as pdfium
import pytest
import typer

from benchmarks.paper import forms, hands
from nekan.classroom.home.folder import FolderStore
from nekan.cli.app import app
from nekan.model.numbers import round_half_up
from nekan.render.documents import Printed
from tests.docs.fences import PAGES, examples, is_command, shell_lines
from tests.docs.reader import classroom_in, nekan, pdf_text, results_in
from tests.lms.systems import moodle_draw, moodle_report, moodle_row
from tests.render.editable.readers import text as editable_text
from tests.scan.desk import jpeg, reduced, stack
from tests.scan.worksheet import pile
from tests.tables.builders import delimited
from tests.web.harness import Server, Visitor, key, link

COMMANDS = typer.main.get_command(app).commands
ROSTER = [("20301", "김하늘"), ("20302", "이바다"), ("20303", "박가람")]
EXAM = "answer_sheet: true\nquestions: [{kind: identify}, {kind: rates}]\n"


def sessions():
    by_page = {}
    for example in examples("shell"):
        for line in filter(is_command, shell_lines(example)):
            by_page.setdefault(example.page, []).append(shlex.split(line.text, comments=True)[1:])
    return by_page


@pytest.mark.parametrize("page", sessions())
def test_a_pages_commands_do_what_it_says(page):
    for words in sessions()[page]:
        name, *arguments = words
        assert name in STEPS, f"Add a step that checks what `nekan {name}` does."
        STEPS[name](words, COMMANDS[name].make_context(name, arguments).params)


def demo(words, given):
    nekan(*words)
    folder = Path(given["output"] or "output/demo")
    assert len({result.score for result in results_in(folder).values()}) > 1
    assert (folder / "results/report.html").is_file()


def init(words, given):
    nekan(*words)
    assert Path("roster.csv").is_file() and list(Path().glob("*.yaml"))


def generate(words, given):
    spec = Path(given["spec"])
    if spec.suffix and not spec.exists():
        spec.write_text(EXAM, "utf-8")
    if given["roster"]:
        Path(given["roster"]).write_bytes(delimited([("학번", "이름"), *ROSTER]))
    nekan(*words, "--seed", given["seed"] or "docs")
    folder = Path(given["output"] or f"output/{spec.stem}")
    seats = classroom_in(folder).seats
    assert len(seats) == (given["count"] or len(ROSTER))
    for seat in seats:
        assert seat.sheet in (folder / f"students/{seat.file}.html").read_text("utf-8")
    if given["format"] != "html":
        printed = pdf_text(folder / "print/worksheets.pdf")
        assert all(seat.sheet in printed for seat in seats)


def new_seats(folder):
    results = results_in(folder)
    return [seat for seat in classroom_in(folder).seats if seat.student.id not in results]


def assert_full_marks(folder, seats):
    for seat in seats:
        result = results_in(folder)[seat.student.id]
        assert [mark for mark in result.marks if mark.points != mark.max_points] == []
        assert not result.pending


def grade(words, given):
    if given["spec"]:
        regrade(words, given)
    elif given["files"]:
        grade_an_lms_report(words, given)
    else:
        grade_typed_answers(words, given)


def grade_typed_answers(words, given):
    folder = Path(given["folder"])
    seat = new_seats(folder)[0]
    right = key(classroom_in(folder), seat)
    answers = right | {next(iter(right)): "모름"}
    book = openpyxl.load_workbook(folder / "teacher/answers.xlsx")
    header, *rows = book.active.rows
    (row,) = [row for row in rows if row[0].value == seat.student.id]
    for heading, cell in zip(header, row, strict=True):
        cell.value = answers.get(heading.value, cell.value)
    book.save(folder / "teacher/answers.xlsx")
    nekan(*words)
    first, *rest = results_in(folder)[seat.student.id].marks
    assert (first.points, {mark.verdict for mark in rest}) == (0, {"correct"})
    assert (folder / "results/scores.xlsx").is_file()


def regrade(words, given):
    """The reader has voided the last question."""
    folder, spec = given["folder"], Path(given["spec"])
    before = results_in(folder)
    spec.write_text(spec.read_text("utf-8").rstrip() + "\n    void: true\n", "utf-8")
    nekan(*words)
    assert before
    assert all(results_in(folder)[id].max_score < result.max_score for id, result in before.items())


def grade_an_lms_report(words, given):
    folder, (file,) = given["folder"], given["files"]
    seat = new_seats(folder)[0]
    Path(file).write_bytes(
        moodle_report([moodle_row(seat.student, moodle_draw(classroom_in(folder)))])
    )
    nekan(*words)
    assert_full_marks(folder, [seat])


def undo(words, given):
    """The page lists the imports, and says to add a number to take one back."""
    before = results_in(given["folder"])
    assert "1. [반영됨]" in nekan(*words)
    nekan(*words, 1)
    assert before and not results_in(given["folder"])
    nekan(*words, 1, "--restore")


def followup(words, given):
    before = set(Path().rglob("worksheets.pdf"))
    nekan(*words)
    (made,) = set(Path().rglob("worksheets.pdf")) - before
    (folder,) = given["folders"]
    results = results_in(folder)
    mistaken = {id for id, result in results.items() if result.score < result.max_score}
    assert classroom_in(made.parents[1]).seat_by_id.keys() == mistaken


def term(words, given):
    nekan(*words)
    table = Path(given["folders"][0]).with_name("term") / "term.csv"
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    listed = {(row["assignment"], row["student"]): row["score"] for row in rows}
    for folder in map(Path, given["folders"]):
        for id, result in results_in(folder).items():
            assert listed[folder.name, id] == ("" if result.pending else str(result.score))


def scan(words, given):
    folder = Path(given["folder"])
    sheets = folder / "print/answer-sheets.pdf"
    spec = Path(f"{folder.name}.yaml")
    if not (sheets.exists() or spec.exists()):
        scan_worksheets(words, given)
        return
    if not sheets.exists():
        spec.write_text("answer_sheet: true\n" + spec.read_text("utf-8"), "utf-8")
        nekan("generate", spec, "-o", folder)
    classroom, printed = classroom_in(folder), pdfium.PdfDocument(sheets)
    seats, length = new_seats(folder)[: len(given["files"])], len(printed) // len(classroom.seats)
    for file, seat in zip(map(Path, given["files"]), seats, strict=True):
        start = classroom.seats.index(seat) * length
        pages = [printed[index] for index in range(start, start + length)]
        papers = [filled(page, key(classroom, seat)) for page in pages]
        is_pdf = file.suffix == ".pdf"
        file.write_bytes(stack(map(reduced, papers), "PDF") if is_pdf else jpeg(papers[0]))
    nekan(*words)
    assert_full_marks(folder, seats)


def scan_worksheets(words, given):
    """One student's pages, a page to each file. What is handwritten waits to be confirmed."""
    folder = Path(given["folder"])
    seat, layouts = new_seats(folder)[0], FolderStore(folder).layouts().values()
    [layout] = [one for one in layouts if one.student == seat.student.id]
    printed = Printed((folder / f"students/{seat.file}.pdf").read_bytes(), layout)
    answers = key(classroom_in(folder), seat)
    for number, file in enumerate(map(Path, given["files"]), 1):
        paper = pile.filled(printed, number, answers)
        file.write_bytes(stack([reduced(paper)], "PDF") if file.suffix == ".pdf" else jpeg(paper))
    nekan(*words)
    result = results_in(folder)[seat.student.id]
    assert result.pending and {mark.number: mark.typed for mark in result.marks} == answers


def filled(page, answers):
    """The page with neat, solid marks. Doubtful ones are for the tests of the reader."""
    paper = forms.render(page)
    for number, question in forms.questions_on(page).items():
        for place in hands.places(question, answers.get(number, "")):
            centre = [round(mm * forms.PER_MM) for mm in place]
            cv2.circle(paper, centre, round(1.9 * forms.PER_MM), 30, cv2.FILLED)
    return paper


def export(words, given):
    nekan(*words)
    if given["to"] in ("hwpx", "docx"):
        for name in ("worksheets", "solutions"):
            file = Path(given["folder"], "teacher", "editable", f"{name}.{given['to']}")
            assert ("빠른정답" in editable_text(file.read_bytes())) == (name == "solutions")
        return
    (bank,) = Path(given["folder"], "lms").iterdir()
    assert bank.stem == given["to"] and bank.stat().st_size


def gradebook(words, given):
    """The file is a Moodle gradebook, since the pages export to Moodle. It shows no maximum."""
    file, results = Path(given["file"]), results_in(given["folder"])
    file.write_bytes(
        delimited([("id 번호", "퀴즈: 학습지 (실점수)"), *((id, "-") for id in results)])
    )
    nekan(*words, typing="50\n")
    _, *rows = csv.reader(file.with_stem(f"{file.stem}-nekan").read_text("utf-8").splitlines())
    points = Fraction(given["points"] or 50)
    assert {id: Fraction(score) for id, score in rows} == {
        id: round_half_up(points * result.score / result.max_score, 2)
        for id, result in results.items()
    }


def serve(words, given):
    """On a free port and with its own data. A test never opens it to the network."""
    folder = given["folder"]
    if folder and not Path(folder).exists():
        nekan("generate", "basic", "--count", 1, "--format", "html", "-o", folder)
    arguments = [word.replace("0.0.0.0", "127.0.0.1") for word in words[1:]]
    with Server(Path("data").resolve(), *arguments) as server:
        assert Visitor(server).get(server.invitation).status == 200
        if folder:
            classroom = classroom_in(folder)
            seat = classroom.seats[0]
            Visitor(server).post(link(seat), key(classroom, seat) | {"_name": "가하나"})
            assert_full_marks(folder, [seat])


STEPS = {
    step.__name__: step
    for step in (demo, init, generate, grade, undo, followup, term, scan, export, gradebook, serve)
}


def options_of(name):
    return {option for parameter in COMMANDS[name].params for option in parameter.opts}


@pytest.mark.parametrize("example", examples("synopsis"), ids=str)
def test_a_synopsis_lists_every_option_of_its_command(example):
    for line in example.text.splitlines():
        name, shown = line.split()[1], set(re.findall(r"(?<=[\[ ])--?[a-z-]+", line))
        options = [set(p.opts) for p in COMMANDS[name].params if p.param_type_name == "option"]
        assert shown <= options_of(name)
        assert all(spellings & shown for spellings in options)


@pytest.mark.parametrize("page", PAGES)
def test_commands_in_running_text_exist_with_their_options(page):
    for name, rest in re.findall(r"`nekan ([a-z]+)([^`\n]*)`", PAGES[page]):
        assert set(re.findall(r"(?<=[\[ ])--?[a-z][a-z-]*", rest)) <= options_of(name) | {"--help"}
