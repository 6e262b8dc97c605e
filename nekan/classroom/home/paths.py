"""The name of everything in a class folder."""

CLASS = "class.json"
RECORDS = "responses/records.jsonl"
PICTURES = "responses/pictures"
LAYOUTS = "layouts.json"
README = "README.txt"

WORKSHEETS = "print/worksheets.pdf"
ANSWER_SHEETS = "print/answer-sheets.pdf"
SECTIONS = "print/sections"
SECTION_WORKSHEETS = "print/sections/{}.pdf"
SECTION_ANSWER_SHEETS = "print/sections/{}.answer-sheets.pdf"
STUDENTS = "students"
SAMPLE_LIST = "students/.samples"

TEACHER = "teacher"
SOLUTIONS = "teacher/solutions"
ALL_SOLUTIONS = "teacher/solutions.pdf"
PRINTED_KEY = "teacher/key.pdf"
KEY_PIECES = "teacher/.key"
KEY = "teacher/key.csv"
ITEMS = "teacher/items.xlsx"
EDITED_ITEMS = "teacher/items-edited-{}.xlsx"
ANSWERS = "teacher/answers.xlsx"
AMENDMENTS = "teacher/amendments.xlsx"
BEFORE_REDRAW = "teacher/before-redraw/{}.json"
LINKS = "teacher/links.csv"
EDITABLE = "teacher/editable"
EDITABLE_WORKSHEETS = "teacher/editable/worksheets"
EDITABLE_SOLUTIONS = "teacher/editable/solutions"

RESULTS = "results"
MARKS = "results/marks.csv"
SCORES = "results/scores.xlsx"
REVIEW = "results/review.xlsx"
REVIEW_DIGEST = "results/.review.sha256"
REPORT = "results/report.html"
FEEDBACK = "results/feedback"
ALL_FEEDBACK = "results/feedback.pdf"

BANKS = "lms"

FOLDERS = ("print", STUDENTS, TEACHER, "responses", RESULTS)
"""Those that making a class would write into."""


def as_html(name: str) -> str:
    """The file that stands in for a class's PDF, on a machine that cannot make one."""
    return f"{name.removesuffix('.pdf')}.html" if name.endswith(".pdf") else name
