"""The name of everything in a class folder."""

CLASS = "class.json"
RECORDS = "responses/records.jsonl"
PICTURES = "responses/pictures"
README = "README.txt"

WORKSHEETS = "print/worksheets.pdf"
ANSWER_SHEETS = "print/answer-sheets.pdf"
SECTIONS = "print/sections"
SECTION_WORKSHEETS = "print/sections/{}.pdf"
SECTION_ANSWER_SHEETS = "print/sections/{}.answer-sheets.pdf"
STUDENTS = "students"

TEACHER = "teacher"
SOLUTIONS = "teacher/solutions"
ALL_SOLUTIONS = "teacher/solutions.pdf"
PRINTED_KEY = "teacher/key.pdf"
KEY_PIECES = "teacher/.key"
KEY = "teacher/key.csv"
ANSWERS = "teacher/answers.xlsx"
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
