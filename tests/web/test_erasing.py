"""A deleted class's files go, even where the system will not delete a file that is open."""

import os
import sys
from contextlib import contextmanager

from tests.web.harness import Server, Teacher, until


@contextmanager
def held_open(path, monkeypatch):
    """As on Windows, where that keeps the file from being deleted."""
    unlink = os.unlink

    def refusing(name, **where):
        if os.fspath(name).endswith(path.name):
            raise PermissionError(name)
        unlink(name, **where)

    with path.open("rb"), monkeypatch.context() as patch:
        if sys.platform != "win32":
            patch.setattr(os, "unlink", refusing)
        yield


def test_a_file_that_was_open_goes_once_it_is_closed(made, monkeypatch):
    from nekan.web.models import Worksheet
    from nekan.web.storage.stores import cache_of, delete_worksheet

    worksheet = Worksheet.objects.get(key=made.path.split("/")[-2])
    cache = cache_of(worksheet.key)
    (cache / "print").mkdir(parents=True)
    (cache / "print/solutions.pdf").write_bytes(b"%PDF")
    with held_open(cache / "print/solutions.pdf", monkeypatch):
        delete_worksheet(worksheet)
        assert cache.exists()
    until(lambda: not cache.exists())


def test_what_a_stopped_server_left_of_a_deleted_class_goes_at_the_next_start(tmp_path):
    cache = tmp_path / "data/cache"
    with Server(tmp_path / "data") as server:
        kept = Teacher(server).join(server.invitation).create().split("/")[-2]
    (cache / "DELETED/print").mkdir(parents=True)
    with Server(tmp_path / "data"):
        assert [folder.name for folder in cache.iterdir()] == [kept]
