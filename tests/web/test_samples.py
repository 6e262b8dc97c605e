"""Downloading one's rows of a real model's predictions."""

import base64
import re
from datetime import UTC, datetime, timedelta

from nekan.generator.spec.bundled import bundled_text
from nekan.model.records import Delivery
from nekan.model.samples import sample_in
from tests.web.harness import Visitor, link


def test_a_student_downloads_their_own_rows_once_the_worksheet_is_open(server, make_class):
    made, visitor = make_class(bundled_text("real-model")), Visitor(server)
    for seat in made.seats[:2]:
        assert 'href="?data=3"' in visitor.get(link(seat)).text
        file = visitor.get(f"{link(seat)}?data=3")
        assert file.body == sample_in(made.classroom.sheet_of(seat).variants[2].scene).csv
        assert f'"{seat.student.id}.report.csv"' in file.headers["Content-Disposition"]
    assert [visitor.get(f"{link(seat)}?data={at}").status for at in ("0", "5", "x")] == [404] * 3
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    made.store.append([Delivery(opens=tomorrow)])
    assert visitor.get(f"{link(seat)}?data=3").status == 404


def test_a_practice_question_carries_its_file(server):
    (address,) = re.findall(
        r'href="(/practice/\w+/real-model/)"', Visitor(server).get("/practice/").text
    )
    page = Visitor(server).get(f"{address}?question=2")
    (file,) = re.findall(r'href="data:text/csv;base64,([^"]+)"', page.text)
    assert len(base64.b64decode(file).splitlines()) == 501
