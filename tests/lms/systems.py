"""Stand-ins for Moodle and Canvas: they know only the exported file, and report in their own layouts.

Everyone in them is invented.
"""

import html
import io
import re
import zipfile
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.intake import plan, read_file
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.export import export_bank
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.sizes import unnamed_students
from tests.tables.builders import delimited

THREE_QUESTIONS = str(Path(__file__).with_name("three-questions.yaml"))
AWKWARD = str(Path(__file__).with_name("awkward.yaml"))
GAON = Student("20990001", "김가온", "gaon@example.com")
NARAE = Student("20990002", "이나래", "narae@example.com")
DASOM = Student("02990003", "남궁다솜", "dasom@example.com")
OTHER_GAON = Student("20990007", "김가온", "gaon2@example.com")
PEOPLE = (GAON, NARAE, DASOM, OTHER_GAON)

_BLANK = re.compile(r"\{(\d*):([A-Z_]+):(.*?)\}", re.DOTALL)
_ALTERNATIVE = re.compile(r"(=|%[\d.]+%)?(.+?)(?:(?<!&)#(.*))?", re.DOTALL)
_QTI12 = "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}"


@cache
def class_of(spec=THREE_QUESTIONS, people=4, seed="lms"):
    students = unnamed_students(people) if isinstance(people, int) else people
    return issue(load_spec(spec), students, seed)


def graded(classroom, *files):
    """The grading, and the notices, once these files are added."""
    uploads = [read_file(classroom, f"report{n}.csv", data) for n, data in enumerate(files)]
    intake = plan(classroom, [], uploads)
    return grade(classroom, intake.records), "\n".join(intake.notices)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


class Alternative(NamedTuple):
    share: Fraction
    answer: str
    feedback: str


class Blank(NamedTuple):
    weight: int
    kind: str
    alternatives: list[Alternative]

    def match(self, typed):
        for alternative in self.alternatives:
            centre, _, reach = alternative.answer.partition(":")
            if abs(Fraction(typed) - Fraction(centre)) <= Fraction(reach or 0):
                return alternative
        return Alternative(Fraction(0), "", "")

    @property
    def right(self):
        key = next(one.answer for one in self.alternatives if one.share == 1)
        return {"NUMERICAL": key.partition(":")[0], "SHORTANSWER": ""}.get(self.kind, text_of(key))


class Cloze(NamedTuple):
    code: str
    text: str
    blanks: list[Blank]
    element: ElementTree.Element


def _alternative(source):
    credit, answer, feedback = _ALTERNATIVE.fullmatch(source).groups("")
    share = Fraction(1) if credit == "=" else Fraction(credit.strip("%") or 0) / 100
    return Alternative(share, html.unescape(answer), text_of(html.unescape(feedback)))


def moodle_bank(classroom):
    """Each category's questions."""
    bank = {}
    for element in ElementTree.fromstring(export_bank(classroom, "moodle").data):
        if element.get("type") == "category":
            questions = bank.setdefault(element.findtext("category/text"), [])
            continue
        source = element.findtext("questiontext/text")
        blanks = [
            Blank(int(weight), kind, [*map(_alternative, body.split("~"))])
            for weight, kind, body in _BLANK.findall(source)
        ]
        text = text_of(_BLANK.sub("_____", source))
        questions.append(Cloze(element.findtext("idnumber"), text, blanks, element))
    return bank


def moodle_draw(classroom, pick=0):
    """One question for each random slot, which includes its subcategories."""
    slots = {}
    for path, questions in moodle_bank(classroom).items():
        slots.setdefault(path.split("/")[2], []).extend(questions)
    return [questions[pick % len(questions)] for questions in slots.values()]


def cloze_cell(answers, word="파트"):
    return "; ".join(f"{word} {n}: {text}" for n, text in enumerate(answers, 1)).strip() or "-"


def moodle_row(who, questions, typed=None, time="2 1월 2099  2:38 PM", word="파트"):
    """All is answered rightly, except the questions in `typed`, by their place from 1."""
    state = "진행중" if time == "-" else "종료됨"
    row = [who.name[:-2], who.name[-2:], who.id, who.email, state, "-", time, "-", "0.00"]
    for place, question in enumerate(questions, 1):
        answers = (typed or {}).get(place, [blank.right for blank in question.blanks])
        row += [question.text, answers if isinstance(answers, str) else cloze_cell(answers, word)]
    return row


MOODLE_HEADINGS = {
    "ko": "성,이름,id 번호,이메일 주소,상태,시작,종료,소비 시간,성적/10.00,질문,응답",
    "old ko": "이름,성,id 번호,이메일 주소,상태,시작,종료,소비 시간,성적/10.00,질문,응답",
    "en": "Last name,First name,ID number,Email address,Status,Started,Completed,Duration,"
    "Grade/10.00,Question,Response",
    "old en": "Surname,First name,ID number,Email address,State,Started on,Completed,Time taken,"
    "Grade/10.00,Question,Response",
}


def moodle_table(rows, language="ko", without=()):
    *lead, question, response = MOODLE_HEADINGS[language].split(",")
    count = (len(rows[0]) - len(lead)) // 2
    header = lead + [f"{word} {n}" for n in range(1, count + 1) for word in (question, response)]
    kept = [column for column, text in enumerate(header) if not text.startswith(without)]
    return [[row[column] for column in kept] for row in [header, *rows]]


def moodle_report(rows, language="ko", without=()):
    return delimited(moodle_table(rows, language, without), encoding="utf-8-sig")


class CanvasItem(NamedTuple):
    """`scored` holds each range, or the text of the option, that earns the points."""

    ident: str
    kind: str
    markup: str
    scored: list
    solution: str

    @property
    def text(self):
        return text_of(self.markup)

    @property
    def right(self):
        if self.kind == "numerical_question":
            return f"{float(sum(self.scored[0]) / 2):.4f}"
        return self.scored[0] if self.scored else ""


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _canvas_item(item):
    options = {
        label.get("ident"): text_of(label.findtext(".//{*}mattext") or "")
        for label in item.iter(f"{_QTI12}response_label")
    }
    scored = [
        options.get(condition.findtext(".//{*}varequal"))
        or tuple(Fraction(condition.findtext(f".//{{*}}{end}")) for end in ("vargte", "varlte"))
        for condition in item.iter(f"{_QTI12}respcondition")
        if condition.find("{*}setvar") is not None
    ]
    return CanvasItem(
        item.get("ident"),
        item.findtext(".//{*}fieldentry"),
        item.findtext("{*}presentation/{*}material/{*}mattext"),
        scored,
        item.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext"),
    )


def canvas_quiz(classroom):
    """Each group's points and items, by its title."""
    files = unzipped(export_bank(classroom, "canvas").data)
    quiz = ElementTree.fromstring(files[f"nekan_{classroom.id}/nekan_{classroom.id}.xml"])
    return {
        group.get("title"): (
            Fraction(group.findtext(".//{*}points_per_item")),
            [_canvas_item(item) for item in group.findall("{*}item")],
        )
        for group in quiz.findall("{*}assessment/{*}section/{*}section")
    }


def canvas_draw(classroom, pick=0):
    """Each group draws another variant. Every item is paired with its right answer."""
    groups = enumerate(canvas_quiz(classroom).items(), pick)
    drawn = {title: items[n % len(items)] for n, (title, (_, items)) in groups}
    return {title: (item, item.right) for title, item in drawn.items()}


CANVAS_HEADINGS = {
    "en": "name,id,sis_id,section,section_id,section_sis_id,submitted,attempt",
    "ko": "이름,ID,SIS ID,섹션,섹션 ID,섹션 SIS ID,제출됨,시도",
    "new": "Name,ID,SISID,SectionNames,SectionIDs,SectionSISIDs,Submitted,Attempt",
}


def canvas_table(attempts, layout="en"):
    """`attempts` holds (student, what `canvas_draw` gave), newest first."""
    items = {item.ident: item for _, drawn in attempts for item, _ in drawn.values()}
    header = CANVAS_HEADINGS[layout].split(",")
    for id, item in enumerate(items.values(), 9000):
        new = ["ItemID", "ItemType", item.text, "EarnedPoints", "Status"]
        header += new if layout == "new" else [f"{id}: {item.text}", "2.0"]
    rows = [[*header, "score"]]
    for age, (who, drawn) in enumerate(attempts):
        number = 500 + [person.name for person in PEOPLE].index(who.name)
        time = f"2099-03-10 05:{59 - age:02}:12 UTC"
        row = [who.name, number, who.id, "01분반", "71", "ML-01", time, "1"]
        typed = {item.ident: text for item, text in drawn.values()}
        for id, ident in enumerate(items, 9000):
            cells = [typed[ident], "0.0"] if ident in typed else ["", ""]
            row += [id, "numeric", *cells, "Graded"] if layout == "new" else cells
        rows.append([*row, "0.0"])
    return rows


def canvas_report(attempts, layout="en"):
    return delimited(canvas_table(attempts, layout))
