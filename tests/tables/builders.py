"""Tables in the formats that teachers save. Everyone in them is invented."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import xlwt

from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Student

STUDENTS = [
    Student("20990001", "김가온", "gaon@example.com", "gaon"),
    Student("20990002", "이나래"),
    Student("02990003", "남궁다솜"),
    Student("20990007", "김가온"),
    Student("20990008", "박똠솔"),
]
# Precision is 0.8, recall 2/3 and specificity 0.75 on every sheet.
SPEC = """
title: 시험
questions:
  - id: first
    kind: rates
    given: {tp: 40, fn: 20, fp: 10, tn: 30}
    ask: [precision, recall]
    points: 2
  - id: second
    kind: rates
    given: {tp: 45, fn: 5, fp: 20, tn: 60}
    ask: [specificity]
    points: 1
"""
HEADER = ["학번", "이름", "1(1)", "1(2)", "2"]
RIGHT = ["0.8", "2/3", "0.75"]


def spec(text=SPEC):
    return parse_spec(text, "spec.yaml")


def small_class(text=SPEC, students=STUDENTS):
    return issue(spec(text), students, seed="s")


def delimited(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for index, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"{index}반")
        for row in rows:
            sheet.append(row)
    return saved(book)


def ods(rows, tail=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(text)) for text in row)}</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{body}{tail}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    for line, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(line, column, value)
    return saved(book)


def html(rows):
    body = "".join(f"<tr>{''.join(f'<td>{escape(text)}' for text in row)}" for row in rows)
    return f"<html><body><table>{body}</table></body></html>".encode("cp949")


FORMATS = {
    "csv": delimited,
    "bom": lambda rows: delimited(rows, encoding="utf-8-sig"),
    "cp949": lambda rows: delimited(rows, encoding="cp949"),
    "semicolons": lambda rows: delimited(rows, ";"),
    "utf16-tabs": lambda rows: delimited(rows, "\t", "utf-16"),
    "xlsx": xlsx,
    "xls": xls,
    "ods": ods,
    "html": html,
}
