"""One contract, kept by a folder, SQLite and PostgreSQL; and the database's format version."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from fractions import Fraction
from pathlib import Path

import pytest
from django.utils.timezone import now
from msgspec.structs import replace

from nekan.classroom.home.codec import encode_class
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import admit, issue, with_access
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.layouts import Area, Layout, PageLayout
from nekan.model.records import Delivery, Doubt, FeedbackShown, Override, Problem, Submission
from nekan.web.startup import migrate
from nekan.web.storage.connection import database_settings
from tests.web.harness import PASSWORD, Server, Teacher

SAMPLE = Path(__file__).parent / "database-1.sql"


@contextmanager
def connected(url, folder):
    from django.db import connections

    usual = connections.settings["default"]

    def use(settings):
        connections["default"].close()
        del connections["default"]
        connections.settings["default"] = settings

    use(usual | database_settings(url, folder))
    try:
        yield
    finally:
        use(usual)


@pytest.fixture(params=["folder", "sqlite", "postgresql"])
def open_store(request, tmp_path):
    """Opens the same home anew at each call, as another process would."""
    if request.param == "folder":
        yield lambda: FolderStore(tmp_path)
        return
    request.getfixturevalue("django_here")
    from nekan.web.models import Course, Worksheet
    from nekan.web.storage.database import DatabaseStore

    url = request.getfixturevalue("postgresql") if request.param == "postgresql" else ""
    with connected(url, tmp_path):
        migrate()
        Worksheet.objects.create(key="KEY", course=Course.objects.create(key="KEY"))
        yield lambda: DatabaseStore("KEY")


@pytest.fixture(scope="module")
def classroom():
    return with_access(issue(load_spec("basic"), [Student("007", "강하늘")], "store"))


def test_a_class_comes_back_as_saved_and_another_process_sees_changes(open_store, classroom):
    writer, reader = open_store(), open_store()
    assert not reader.exists()
    with pytest.raises(InputError):
        reader.load()
    writer.save(classroom)
    assert reader.exists()
    assert reader.load() == classroom
    assert reader.load() is reader.load()
    larger = admit(classroom, [Student("008")])
    writer.save(larger)
    assert reader.load() == larger


def test_records_come_back_whole_and_in_order(open_store, classroom):
    writer, reader = open_store(), open_store()
    writer.save(classroom)
    records = [
        Submission(
            "A", Student("007"), {"1(1)": "널\x00 '; --\n😀"}, "웹", whole=True, origin="web"
        ),
        Problem("B", "스캔", Doubt("흐림", picture=b"\x89PNG\x00\xff"), imported="C"),
        Override("007", "1(1)", "x", share=Fraction(1, 3)),
        FeedbackShown(("007",), on_web=True),
        Delivery(extensions={"007": "2030-01-01T00:00:00+09:00"}),
    ]
    writer.append(records[:2])
    writer.append([])
    assert list(reader.records()) == records[:2]
    with writer.locked(), writer.locked():
        writer.append(records[2:])
        assert list(writer.records()) == records
    assert list(reader.records()) == list(writer.records()) == records


def test_pictures_and_layouts_are_kept_once(open_store, classroom):
    writer, reader = open_store(), open_store()
    writer.save(classroom)
    page = PageLayout(210, 297, (Area("box", 160.5, 80, 32, 12, "1(1)", "ratio"),))
    first, second = (Layout(code, "007", "BCDFGH", (page,)) for code in "AB")
    for layouts in ([first], [], [second, first]):
        writer.add_layouts(layouts)
        writer.add_pictures({"a1": b"\xff\xd8\x00"})
    assert reader.layouts() == {"A": first, "B": second}
    assert [reader.picture(id) for id in ("a1", "a2", "\0")] == [b"\xff\xd8\x00", b"", b""]


def test_the_lock_keeps_writers_apart(open_store, classroom):
    stores = [open_store(), open_store()]
    stores[0].save(classroom)

    def count(turn):
        store = stores[turn % 2]
        for _ in range(10):
            with store.locked():
                store.append([Delivery(attempts=len(store.records()))])
        if not isinstance(store, FolderStore):
            from django.db import connection

            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(4)))
    assert [record.attempts for record in open_store().records()] == list(range(40))


def test_after_a_failure_a_store_remembers_only_what_its_home_holds(open_store, classroom):
    store = open_store()
    store.save(classroom)
    with pytest.raises(ZeroDivisionError), store.locked():
        store.append([Delivery(attempts=1)])
        store.save(replace(classroom, url="http://127.0.0.1"))
        store.records(), store.load()
        raise ZeroDivisionError
    store.append([Delivery(attempts=2)])
    assert store.records() == open_store().records()
    assert store.load() == open_store().load()


def restored(folder, *statements):
    folder.mkdir()
    with closing(sqlite3.connect(folder / "nekan.sqlite3")) as database:
        database.executescript(SAMPLE.read_text("utf-8") + "".join(statements))
    return folder


def test_a_stored_database_of_format_1_opens(tmp_path):
    with Server(restored(tmp_path / "data")) as server:
        assert "/join/" not in server.log
        teacher = Teacher(server)
        teacher.post("/teacher/login/", {"username": "teacher", "password": PASSWORD})
        page = teacher.get(f"{teacher.only_class()}student/?id=20301").text
    assert "강하늘" in page
    assert "<b>1</b> / 2점" in page


@pytest.mark.parametrize("home", ["sqlite", "postgresql"])
def test_a_class_from_before_courses_becomes_one(home, request, django_here, tmp_path, classroom):
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from nekan.web.models import Worksheet
    from nekan.web.storage.roster import roster_of
    from nekan.web.storage.stores import find_seat

    url, key = request.getfixturevalue("postgresql") if home == "postgresql" else "", home.upper()
    (seat,) = classroom.seats
    with connected(url, tmp_path):
        old = MigrationExecutor(connection).migrate([("web", "0001_initial")]).apps
        owner = old.get_model("auth", "User").objects.create(username="old", last_login=now())
        row = old.get_model("web", "Course").objects.create(key=key, owner=owner, title="3반")
        old.get_model("web", "Issue").objects.create(course=row, data=encode_class(classroom))
        old.get_model("web", "Access").objects.create(course=row, secret=seat.passcode)
        migrate()
        course = Worksheet.objects.get(key=key).course
        assert (course.title, course.owner.username) == ("3반", "old")
        assert roster_of(course) == [seat.student]
        assert find_seat(seat.passcode, "passcode").seat == seat


def test_a_newer_database_is_refused(tmp_path):
    later = "INSERT INTO django_migrations (app, name, applied) VALUES ('web', '9999_later', '2030-01-01');"
    with Server(restored(tmp_path / "data", later)) as server:
        assert server.process.wait() == 1
    assert "더 새로운 버전" in server.log
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "url", ["mysql://localhost/db", "postgresql://localhost", "postgres://[", "x"]
)
def test_an_unusable_database_address_is_explained(url, tmp_path):
    with pytest.raises(InputError, match="DATABASE_URL"):
        database_settings(url, tmp_path)
