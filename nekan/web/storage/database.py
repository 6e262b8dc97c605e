"""A class whose home is the database."""

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from django.db import connection, transaction

from nekan.classroom.home.codec import decode_class, decode_records, encode_class, encode_records
from nekan.classroom.home.log import Log
from nekan.classroom.home.store import Reader
from nekan.classroom.home.stored_layouts import decode_layouts, encode_layouts
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.layouts import Layout
from nekan.model.records import Record
from nekan.web.models import Access, Issue, Picture, Printing, Worksheet

_NAME = "데이터베이스"
_PICTURES_AT_ONCE = 100


class _Transaction(threading.local):
    """Whether this thread's transaction has added records, which may yet be rolled back."""

    has_appended = False


_transaction = _Transaction()


class _Unchanged(NamedTuple):
    classroom: Classroom
    log: Log

    def load(self) -> Classroom:
        return self.classroom

    def records(self) -> Sequence[Record]:
        return self.log


class DatabaseStore:
    """Safe to share between threads, and to use from several processes at once.

    The lock is a transaction: what is written under it is committed when it is let go.
    """

    def __init__(self, key: str) -> None:
        self.key = key
        self._issue = Issue.objects.filter(worksheet_id=key)
        self._threads = threading.RLock()
        self._depth = 0
        self._decoding = threading.Lock()
        self._loaded: tuple[str, Classroom] | None = None
        self._reading = threading.Lock()
        self._committed = 0, Log.of()

    def exists(self) -> bool:
        return self._issue.exists()

    def load(self) -> Classroom:
        stamps = rows_of("SELECT stamp FROM web_issue WHERE worksheet_id = %s", self.key)
        with self._decoding:
            if not self._loaded or (self._loaded[0],) not in stamps:
                row = self._issue.values_list("stamp", "data").first()
                if row is None:
                    raise _gone()
                self._loaded = row[0], decode_class(bytes(row[1]), _NAME)
            return self._loaded[1]

    def save(self, classroom: Classroom) -> None:
        fields = {"stamp": secrets.token_hex(16), "data": encode_class(classroom)}
        wanted = {secret for s in classroom.seats for secret in (s.token, s.passcode) if secret}
        with self.locked():
            Issue(worksheet_id=self.key, **fields).save()
            known = Access.objects.filter(worksheet_id=self.key).values_list("secret", flat=True)
            Access.objects.bulk_create(
                Access(secret=secret, worksheet_id=self.key) for secret in wanted - set(known)
            )
            Worksheet.objects.filter(key=self.key).update(size=len(classroom.seats))

    def records(self) -> Sequence[Record]:
        newer = "SELECT id, data FROM web_batch WHERE worksheet_id = %s AND id > %s ORDER BY id"
        is_committed = not (connection.in_atomic_block and _transaction.has_appended)
        rows = rows_of(newer, self.key, self._committed[0])
        with self._reading:
            # Another thread may have read some of these meanwhile, and each is decoded only once.
            last, log = self._committed
            if unread := [row for row in rows if row[0] > last]:
                batches = (decode_records(bytes(data), _NAME) for _, data in unread)
                log = log.extended(chain.from_iterable(batches))
                if is_committed:
                    self._committed = unread[-1][0], log
        return log

    def as_of(self, stamp: str, batch: int) -> Reader:
        """For a caller who has just read the class's stamp and the id of its last batch."""
        loaded, (last, log) = self._loaded, self._committed
        return (
            _Unchanged(loaded[1], log) if loaded and (loaded[0], last) == (stamp, batch) else self
        )

    def append(self, records: Sequence[Record]) -> None:
        if records:
            insert = "INSERT INTO web_batch (worksheet_id, data) VALUES (%s, %s)"
            with self.locked(), connection.cursor() as cursor:
                _transaction.has_appended = True
                cursor.execute(insert, [self.key, encode_records(records)])

    def add_pictures(self, pictures: Mapping[str, bytes]) -> None:
        rows = [Picture(worksheet_id=self.key, name=id, data=data) for id, data in pictures.items()]
        # A few at a time, so that students' submissions never wait long.
        for start in range(0, len(rows), _PICTURES_AT_ONCE):
            with self.locked():
                batch = rows[start : start + _PICTURES_AT_ONCE]
                Picture.objects.bulk_create(batch, ignore_conflicts=True)

    def picture(self, id: str) -> bytes:
        query = "SELECT data FROM web_picture WHERE worksheet_id = %s AND name = %s"
        rows = rows_of(query, self.key, id) if id.isalnum() else []
        return bytes(rows[0][0]) if rows else b""

    def layouts(self) -> Mapping[str, Layout]:
        layouts: dict[str, Layout] = {}
        for data in Printing.objects.filter(worksheet_id=self.key).values_list("data", flat=True):
            layouts |= decode_layouts(bytes(data), _NAME)
        return layouts

    def add_layouts(self, layouts: Sequence[Layout]) -> None:
        known = self.layouts() if layouts else {}
        if new := [layout for layout in layouts if layout.code not in known]:
            with self.locked():
                Printing.objects.create(worksheet_id=self.key, data=encode_layouts(new))

    @contextmanager
    def locked(self) -> Iterator[None]:
        _transaction.has_appended &= connection.in_atomic_block
        # Threads queue here rather than in SQLite, which waits by sleeping.
        with self._threads, transaction.atomic(savepoint=False):
            if not self._depth:
                # SQLite has locked the whole database by now.
                lock = " FOR NO KEY UPDATE" if connection.vendor == "postgresql" else ""
                if not rows_of(f"SELECT 1 FROM web_worksheet WHERE key = %s{lock}", self.key):
                    raise _gone()
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1

    def working(self) -> AbstractContextManager[object]:
        return nullcontext()

    def typed_files(self) -> Mapping[str, Path]:
        return {}


def key_for(secret: str) -> str | None:
    """The class that has this token or passcode."""
    rows = rows_of("SELECT worksheet_id FROM web_access WHERE secret = %s", secret)
    return rows[0][0] if rows else None


def is_listed(key: str) -> bool:
    return bool(rows_of("SELECT 1 FROM web_worksheet WHERE key = %s", key))


class Version(NamedTuple):
    """How a worksheet stands. One in a `folder` has no `stamp` and no last `batch`."""

    key: str
    folder: str
    stamp: str | None
    batch: int


def versions_beside(key: str) -> list[Version]:
    """Those of the other worksheets in this one's course, in one query however many they are."""
    query = """
        SELECT other.key, other.folder, issue.stamp,
            (SELECT COALESCE(MAX(id), 0) FROM web_batch WHERE worksheet_id = other.key)
        FROM web_worksheet own
        JOIN web_worksheet other ON other.course_id = own.course_id AND other.key <> own.key
        LEFT JOIN web_issue issue ON issue.worksheet_id = other.key
        WHERE own.key = %s
    """
    return [Version(*row) for row in rows_of(query, key)]


def rows_of(query: str, *values: str | int) -> list[tuple[Any, ...]]:
    """Every submission makes these queries, and the ORM takes far longer to build one than to run it."""
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def _gone() -> InputError:
    return InputError("삭제된 학급입니다.")
