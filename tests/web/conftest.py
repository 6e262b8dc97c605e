"""One server for most tests, with this process on its database, to make classes without printing."""

import logging
import os
import time
from typing import NamedTuple

import pytest

from nekan.classroom.home.store import Store
from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.loading import load_spec, parse_spec
from nekan.model.classes import Student
from nekan.web.site import Site
from nekan.web.startup import prepare
from tests.web.harness import Server, Teacher, scratch_database

STUDENTS = [Student("20301", "강하늘"), Student("20302", "고은솔"), Student("20303", "김누리")]


class Made(NamedTuple):
    path: str
    store: Store

    @property
    def classroom(self):
        return self.store.load()

    @property
    def seats(self):
        return self.classroom.seats


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web") / "data") as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def django_here(server):
    """Django's set-up changes the time zone and the root logger, which other tests must not feel."""
    root = logging.getLogger()
    level, handlers = root.level, root.handlers[:]
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("DATABASE_URL", raising=False)
        patch.setenv("TZ", os.environ.get("TZ", "UTC"))
        prepare(Site(str(server.data), server.address))
    getattr(time, "tzset", lambda: None)()
    root.level, root.handlers = level, handlers


@pytest.fixture(scope="session")
def teacher(server):
    return Teacher(server).join(server.invitation)


@pytest.fixture
def make_class(django_here, teacher):
    from django.contrib.auth.models import User

    from nekan.web.storage.stores import create_course, create_worksheet, store_of

    def make(spec="", students=STUDENTS, forms=0, course=None):
        parsed = parse_spec(spec, "spec") if spec else load_spec("basic")
        classroom = issue(parsed, students, "web", forms=forms)
        course = course or create_course(User.objects.get(username="teacher"), "2학년 3반")
        key = create_worksheet(course, classroom, "2학년 3반").key
        return Made(f"/teacher/class/{key}/", store_of(key))

    return make


@pytest.fixture
def made(make_class):
    return make_class()


@pytest.fixture
def postgresql():
    url = os.environ.get("NEKAN_TEST_DATABASE_URL")
    if not url:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("NEKAN_TEST_DATABASE_URL does not name a PostgreSQL server")
    with scratch_database(url) as scratch:
        yield scratch


@pytest.fixture
def fresh_guesses(django_here):
    """Every test comes from one address."""
    from nekan.web.models import Guess

    yield
    Guess.objects.all().delete()
