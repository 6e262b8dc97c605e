import csv
import io

from nekan.classroom.roster.issuing import admit
from nekan.model.classes import Student
from nekan.tables.answers import answers_xlsx
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.keys import key_csv
from tests.tables.builders import HEADER, opened, saved, small_class

CLASS = small_class()
LARGER = admit(CLASS, [Student("20990009", "=한늦봄")])


def parsed(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_text_cannot_run_and_negative_numbers_stay_numbers():
    running = ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "\t=1", " =1"]
    harmless = ["-0.25", "-1/2", "-", "a=b", "80%"]
    assert parsed(csv_bytes([running, harmless])) == [[f"'{text}" for text in running], harmless]


def test_the_key():
    rows = parsed(key_csv(CLASS))
    assert rows[0] == ["student", "number", "question", "part", "answer", "exact", "points"]
    assert rows[8] == ["02990003", "1(2)", "first", "recall", "0.67", "2/3", "2"]
    assert len(rows) == 16


def test_the_answers_table_has_text_cells():
    sheet = opened(answers_xlsx(LARGER)).active
    assert [cell.value for cell in sheet[1]] == HEADER
    assert (sheet["A4"].value, sheet["C4"].number_format) == ("02990003", "@")
    assert (sheet["B7"].value, sheet["B7"].data_type) == ("=한늦봄", "s")


def test_typing_is_carried_over_when_a_student_is_added():
    book = opened(answers_xlsx(CLASS))
    book.active["C2"] = "4/5"
    book.active.append(["청강생", "", 0.5])
    typed = saved(book)
    assert answers_xlsx(CLASS, typed) == typed
    rows = list(opened(answers_xlsx(LARGER, typed)).active.values)
    assert rows[1][2] == "4/5"
    assert [row[0] for row in rows[-2:]] == ["청강생", "20990009"]


def test_a_file_with_more_than_we_can_carry_is_left_alone():
    beside, elsewhere = opened(answers_xlsx(CLASS)), opened(answers_xlsx(CLASS))
    beside.active["H3"] = "지각"
    elsewhere.create_sheet()["A1"] = "메모"
    for data in (saved(beside), saved(elsewhere), b"PK\x03\x04 broken"):
        assert answers_xlsx(LARGER, data) is None
