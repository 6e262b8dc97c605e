"""A class in the database, from its printed worksheets to their pictures, and on to its folder."""

from nekan.render.documents import Printed
from tests.scan.worksheet.pile import filled, jpeg
from tests.web.harness import key
from tests.web.test_teaching import SHORT, made_file


def test_a_worksheet_printed_on_the_web_is_read_there(make_class, teacher, tmp_path):
    made = make_class(SHORT)
    page = teacher.finished(teacher.post(f"{made.path}print/").path)
    seat, classroom = made.seats[0], made.store.load()
    [layout] = [one for one in made.store.layouts().values() if one.student == seat.student.id]
    paper = filled(Printed(made_file(teacher, page, "print").body, layout), 1, key(classroom, seat))
    teacher.finished(
        teacher.post(f"{made.path}scans/", files=[("files", "a.jpg", jpeg(paper))]).path
    )
    scanned = made.store.records()[-1]
    assert (scanned.who, scanned.answers) == (seat.student, key(classroom, seat))
    folder = teacher.downloaded(made.path, tmp_path)
    assert folder.layouts() == made.store.layouts()
    [picture, *_] = (writing.picture for writing in scanned.writings.values())
    assert folder.picture(picture) == made.store.picture(picture) != b""
