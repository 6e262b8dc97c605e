"""The name of everything in a term's folder."""

RECIPE = "term.json"
TABLE = "term.xlsx"
REPORT = "report.html"
STUDENTS = "students.html"
SCORES = "term.csv"
CONCEPTS = "concepts.csv"
