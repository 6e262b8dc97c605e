"""One class from start to finish, told through the command line, Python and the web.

Each step must leave the same marks, and say the same things, in all three.
"""

import contextlib
import csv
import io
import re

import pytest

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.cli import main
from tests.classroom.grading_builders import filled
from tests.tables.builders import delimited
from tests.web.harness import Visitor, link

SPEC = """
title: 이야기
questions:
  - {id: first, kind: rates, ask: [precision, recall], points: 2}
  - {id: second, kind: rates, ask: [specificity], points: 1}
"""
NUMBERS = ["1(1)", "1(2)", "2"]
ROSTER = [("20301", "강하늘"), ("20302", "고은솔"), ("20303", "김누리")]
LATE = ("20304", "문새벽")


class Python:
    """Each verb gives what it told the teacher."""

    def __init__(self, root):
        self.root, self.folder, self._sent = root, root / "class", 0

    def file(self, name, data):
        (self.root / name).write_bytes(data)
        return self.root / name

    def roster(self, students):
        return self.file("명단.csv", delimited([("학번", "이름"), *students]))

    def classroom(self):
        return FolderStore(self.folder).load()

    def result_file(self, name):
        return (self.folder / "results" / name).read_bytes()

    def generate(self, students):
        spec = self.file("spec.yaml", SPEC.encode())
        return nekan.generate(
            spec, self.folder, roster=self.roster(students), formats=["html"]
        ).notices

    def add(self, students):
        return nekan.generate(self.folder, roster=self.roster(students)).notices

    def upload(self, name, data):
        graded = nekan.grade(self.folder, self.file(name, data))
        return [*graded.intake.summary, *graded.intake.notices]

    def submit(self, id, answers):
        """A student's own answers reach a folder in a form's report."""
        self._sent += 1
        rows = [["타임스탬프", "학번", *NUMBERS], [f"2099-03-01 09:{self._sent:02}", id, *answers]]
        self.upload("설문.csv", delimited(rows))
        return []

    def undo(self, name):
        number = max(one.number for one in nekan.imports(self.folder) if one.name == name)
        return nekan.undo(self.folder, number).notices[2:]

    def follow_up(self):
        return nekan.followup(self.folder).notices

    def practice(self):
        return FolderStore(self.root / "class-followup").load()

    def regrade(self, text):
        revision = nekan.grade(self.folder, spec=self.file("spec.yaml", text.encode())).revision
        return [revision.summary, *revision.warnings]


class CommandLine(Python):
    def run(self, *arguments):
        said = io.StringIO()
        with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
            assert main([*map(str, arguments)]) == 0, said.getvalue()
        return said.getvalue()

    def generate(self, students):
        spec, roster = self.file("spec.yaml", SPEC.encode()), self.roster(students)
        return self.run("generate", spec, "--roster", roster, "--format", "html", "-o", self.folder)

    def add(self, students):
        return self.run("generate", self.folder, "--roster", self.roster(students))

    def upload(self, name, data):
        return self.run("grade", self.folder, self.file(name, data))

    def undo(self, name):
        number = re.findall(rf"(\d+)\. .* {name} ", self.run("undo", self.folder))[-1]
        return self.run("undo", self.folder, number)

    def follow_up(self):
        return self.run("followup", self.folder)

    def regrade(self, text):
        return self.run("grade", self.folder, "--spec", self.file("spec.yaml", text.encode()))


class Web:
    def __init__(self, root, server, teacher):
        self.root, self.server, self.teacher, self._copies = root, server, teacher, 0

    def downloaded(self, path):
        self._copies += 1
        return self.teacher.downloaded(path, self.root / str(self._copies)).load()

    def classroom(self):
        return self.downloaded(self.path)

    def result_file(self, name):
        return self.teacher.get(f"{self.path}files/{name}").body

    def post(self, page, *form):
        reply = self.teacher.post(f"{self.path}{page}/", *form)
        assert reply.status == 200, reply.text
        return reply

    def generate(self, students):
        self.path = self.teacher.create(yaml=SPEC, names="\n".join(map(" ".join, students)))
        return ""

    def add(self, students):
        return self.post("students", {"names": "\n".join(map(" ".join, students))}).text

    def upload(self, name, data):
        return self.post("responses", (), [("files", name, data)]).text

    def submit(self, id, answers):
        address = link(self.classroom().seat_by_id[id])
        assert (
            "접수 번호"
            in Visitor(self.server).post(address, dict(zip(NUMBERS, answers, strict=True))).text
        )
        return ""

    def undo(self, name):
        number = re.search(rf"(\d+)\. {name}<", self.teacher.get(f"{self.path}files/").text)[1]
        return self.post("undo", {"number": number}).text

    def follow_up(self):
        reply = self.post("followup")
        self.practice_path = reply.path
        self.teacher.finished(reply.path)
        return reply.text

    def practice(self):
        return self.downloaded(self.practice_path)

    def regrade(self, text):
        return self.post("regrade", {"yaml": text}).text


def story(teller):
    """After each step: its name, what the teacher was told, and how things stand."""

    def answers(id, wrong=()):
        classroom = teller.classroom()
        numbered = classroom.sheet_of(classroom.seat_by_id[id]).numbered()
        return ["-0.5" if n in wrong else variant.answer(part) for n, variant, part in numbered]

    def table(**rows):
        return delimited([["학번", *NUMBERS], *([id[1:], *row] for id, row in rows.items())])

    def totals():
        found = {}
        for row in csv.DictReader(io.StringIO(teller.result_file("marks.csv").decode("utf-8-sig"))):
            found.setdefault(row["student"], []).append(row["points"] or "?")
        return {id: " ".join(points) for id, points in found.items()}

    def practice():
        made = teller.practice()
        return {
            s.student.id: [p.name for _, _, p in made.sheet_of(s).numbered()] for s in made.seats
        }

    yield "generate", teller.generate(ROSTER), list(teller.classroom().seat_by_id)
    yield "late student", teller.add([*ROSTER[1:], LATE]), list(teller.classroom().seat_by_id)
    yield "submit", teller.submit("20304", answers("20304", ["2"])), totals()
    half = table(
        s20301=answers("20301", ["1(1)"]),
        s20302=[answers("20302")[0], "", ""],
        s20303=answers("20303"),
    )
    yield "type", teller.upload("답안.csv", half), totals()
    whole = table(s20301=answers("20301"), s20302=answers("20302", ["1(2)"]), s20303=["", "", ""])
    yield "correct", teller.upload("답안.csv", whole), totals()
    slip = table(s20301=answers("20301", ["2"]), s20302=answers("20302", ["1(2)"]))
    yield "slip", teller.upload("답안.csv", slip), totals()
    yield "follow up", teller.follow_up(), practice()
    yield "undo", teller.undo("답안.csv"), totals()
    yield "follow up again", teller.follow_up(), practice()
    yield "resubmit", teller.submit("20304", answers("20304")), totals()
    review = filled(teller.result_file("review.xlsx"), "확인할 것", 2, {"결정": "인정"})
    yield "decide", teller.upload("검토표.xlsx", review), totals()
    yield "regrade", teller.regrade(SPEC.replace("points: 2", "points: 3")), totals()


EXPECTED = {
    "generate": ([], ["20301", "20302", "20303"]),
    "late student": (["not_on_roster"], ["20301", "20302", "20303", "20304"]),
    "submit": ([], {"20304": "2 2 0"}),
    "type": (
        ["answers_read"],
        {"20301": "0 2 1", "20302": "2 ? ?", "20303": "2 2 1", "20304": "2 2 0"},
    ),
    "correct": (
        ["answers_read", "answers_replaced", "answers_removed"],
        {"20301": "2 2 1", "20302": "2 0 1", "20304": "2 2 0"},
    ),
    "slip": (
        ["answers_read", "answers_replaced"],
        {"20301": "2 2 0", "20302": "2 0 1", "20304": "2 2 0"},
    ),
    "follow up": (
        ["followup_missing"],
        {"20301": ["specificity"], "20302": ["recall"], "20304": ["specificity"]},
    ),
    "undo": (["answers_replaced"], {"20301": "2 2 1", "20302": "2 0 1", "20304": "2 2 0"}),
    "follow up again": (
        ["followup_withdrawn", "followup_unneeded", "followup_missing"],
        {"20302": ["recall"], "20304": ["specificity"]},
    ),
    "resubmit": ([], {"20301": "2 2 1", "20302": "2 0 1", "20304": "2 2 ?"}),
    "decide": (["decisions_read"], {"20301": "2 2 1", "20302": "2 0 1", "20304": "2 2 1"}),
    "regrade": (["revised"], {"20301": "3 3 1", "20302": "3 0 1", "20304": "3 3 1"}),
}


@pytest.fixture(scope="module")
def in_python(tmp_path_factory):
    return {
        step: (said, state) for step, said, state in story(Python(tmp_path_factory.mktemp("api")))
    }


def test_in_python(in_python):
    assert {
        step: ([n.code for n in said], state) for step, (said, state) in in_python.items()
    } == EXPECTED


@pytest.mark.parametrize("interface", ["command line", "web"])
def test_the_others_mark_and_say_the_same(in_python, interface, tmp_path, server, teacher):
    teller = Web(tmp_path, server, teacher) if interface == "web" else CommandLine(tmp_path)
    for step, said, state in story(teller):
        notices, expected = in_python[step]
        assert state == expected, step
        # An import's number differs where a submission by link is none.
        assert [n.code for n in notices if re.sub(r"^\d+번 ", "", n) not in said] == [], step
