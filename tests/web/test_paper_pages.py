"""Around the confirming screen: naming unnamed sheets, the phone's link, and where pictures go."""

import io
import json
import re
import zipfile
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from nekan.classroom.verbs.review import grading_of
from nekan.model.classes import Student
from nekan.model.records import Doubt, ScannedPage
from tests.confirming.papers import RIGHT, SPEC, assess, jpeg, mark_of, scan, scanned
from tests.web.harness import Teacher, Visitor

ROSTER = [Student("20301", "강하늘"), Student("20302", "김누리"), Student("20303", "김누리")]
SPARES = [Student("S001", unnamed=True), Student("S002", unnamed=True)]


def scan_spare(made, spare, *, asks=True):
    """Its two pages, of which the first has the written name."""
    sheet = made.classroom.seat_by_id[spare.id].sheet
    for number, (boxes, name) in enumerate([(RIGHT, jpeg("name")), ({"2": ""}, b"")], 1):
        entry, page = scanned(made.store, spare.id, boxes, sheet=sheet)
        doubt = Doubt("누구의 것인지 고르세요.", picture=name) if asks else None
        where = ScannedPage(number, spare.id, b"" if asks else name)
        made.store.append([entry, replace(page, who=spare, who_doubt=doubt, page=where)])


def pick(teacher, made, **fields):
    page = teacher.get(f"{made.path}names/")
    first = {name: page.value(name) for name in ("sheet", "seen")}
    return teacher.post(page.path, first | fields)


def marked(made):
    return [result.student.id for result in grading_of(made.store).results]


def test_a_name_gives_every_page_to_its_student_and_a_slip_can_be_mended(make_class, teacher):
    made = make_class(SPEC, ROSTER + SPARES)
    scan_spare(made, SPARES[0])
    assert teacher.get(f"{made.path}names/").text.count("학습지에 적힌 이름") == 1
    assert json.loads(teacher.get(f"{made.path}confirm/answers/").body)["unplaced"] == 1
    for typed, words in (("김누리", "이름이 같은"), ("박없음", "찾지 못했"), (" ", "적으세요")):
        refused = pick(teacher, made, student=typed)
        assert (refused.status, words in refused.text, marked(made)) == (422, True, [])
    pick(teacher, made, student="강하늘")
    assert len(grading_of(made.store).results[0].writings) == 4
    assess(made.store, "20301", "1(1)", reading="0.80")

    assert "그사이에" in pick(teacher, made, student="20303", seen="").text
    pick(teacher, made, word="")
    pick(teacher, made, student="20302 김누리")
    assert marked(made) == ["20302"]
    assert mark_of(made.store, "20302", "1(1)").points == 1

    scan_spare(made, SPARES[1])
    assert "이미 다른 학습지를" in pick(teacher, made, student="20302").text
    pick(teacher, made, student="20302", sure="on")
    assert "골라야 할 학습지가 없습니다" in teacher.get(f"{made.path}names/").text


def test_without_a_roster_a_sheet_may_be_given_an_id_after_it_was_confirmed(make_class, teacher):
    made = make_class(SPEC, SPARES)
    scan_spare(made, SPARES[0], asks=False)
    assess(made.store, "S001", "1(1)", reading="0.8")
    pick(teacher, made, student="20315 새봄")
    assert marked(made) == ["20315"]
    assert mark_of(made.store, "20315", "1(1)").points == 1


def test_pictures_go_with_their_class_and_only_to_its_teachers(
    make_class, teacher, server, tmp_path
):
    from nekan.web.models import Picture

    made, other = make_class(SPEC), make_class(SPEC)
    scan(made.store, "20301", RIGHT)
    writing = grading_of(made.store).results[0].writings["1(1)"]
    address = f"pictures/{writing.page}"
    assert teacher.get(made.path + address).body == made.store.picture(writing.page)
    assert teacher.get(other.path + address).status == 404
    assert Visitor(server).get(made.path + address, follow=False).status == 302

    copy = teacher.downloaded(made.path, tmp_path)
    assert all(copy.picture(id) == made.store.picture(id) for id in (writing.page, writing.picture))
    review = zipfile.ZipFile(io.BytesIO(teacher.get(f"{made.path}files/review.xlsx").body))
    assert sum(name.startswith("xl/media/") for name in review.namelist()) == 3

    teacher.post(f"{made.path}delete/", {"confirm": "삭제"})
    assert not Picture.objects.filter(name__in=(writing.page, writing.picture)).exists()


@pytest.mark.parametrize("sent", ["", "[{}]", "[1", '{"student": "20301"}'])
def test_a_change_that_makes_no_sense_is_refused(made, teacher, sent):
    assert teacher.post(f"{made.path}confirm/change/", {"json": sent}).status == 400
    assert not made.store.records()


def photo_link(teacher, made):
    return re.search(r"/photos/\w+/", teacher.post(f"{made.path}phone/").text)[0]


def upload(server, link, data):
    return Visitor(server)._request("POST", link, data, {})


def test_a_phone_s_link_takes_photos_and_nothing_else(made, teacher, server):
    link = photo_link(teacher, made)
    page = Visitor(server).get(link)
    assert page.status == 200
    assert not any(seat.student.name in page.text or seat.token in page.text for seat in made.seats)
    for data in (b"%PDF-1.4", "학번,1\n20301,3".encode(), b"", b"\xff\xd8\xff broken"):
        assert json.loads(upload(server, link, data).body)["isRead"] is False
    assert not made.store.records()
    assert "읽지 못한 4장" in teacher.get(f"{made.path}phone/").text


def test_a_phone_s_link_is_short_lived(made, teacher, server):
    from nekan.web.storage import photo_links

    old, link = photo_link(teacher, made), photo_link(teacher, made)
    token, now = link.split("/")[2], timezone.now()
    assert (Visitor(server).get(old).status, upload(server, old, jpeg("")).status) == (410, 410)
    assert not photo_links.find_link(token, now + timedelta(minutes=16))
    for minutes in range(10, 120, 10):
        found, _ = photo_links.find_link(token, now + timedelta(minutes=minutes))
        photo_links.count_photo(found, now + timedelta(minutes=minutes), is_read=True)
    assert not photo_links.find_link(token, now + timedelta(minutes=121))
    teacher.post(f"{made.path}phone/", {"close": ""})
    assert Visitor(server).get(link).status == 410


def test_a_marker_s_link_ends_with_their_place_in_the_course(made, teacher, server):
    from nekan.web.models import Worksheet

    helper = Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "scanner")
    course = Worksheet.objects.get(key=made.path.split("/")[3]).course.key
    teacher.post(f"/teacher/course/{course}/markers/", {"username": "scanner"})
    link = photo_link(helper, made)
    assert Visitor(server).get(link).status == 200
    teacher.post(f"/teacher/course/{course}/markers/remove/", {"username": "scanner"})
    assert Visitor(server).get(link).status == 410
