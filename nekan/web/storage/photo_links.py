"""The short-lived links through which a phone adds photos to a class, and can do nothing else.

Each teacher has at most one for a class. It is a file in the class's cache, and goes with the class.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from hmac import compare_digest
from pathlib import Path

import msgspec
from django.contrib.auth.models import User
from filelock import FileLock

from nekan.classroom.home.atomic_files import write_whole
from nekan.model.codes import secret_code
from nekan.web.models import Worksheet
from nekan.web.storage.courses import courses_of
from nekan.web.storage.stores import cache_of, served_worksheets

IDLE = timedelta(minutes=15)
LONGEST = timedelta(hours=2)
MOST_PHOTOS = 3000
_SECRET_LENGTH = 24


class PhotoLink(msgspec.Struct, frozen=True):
    """`token` is the class's key followed by a secret. `unread` counts the photos to take again."""

    key: str
    teacher: int
    token: str
    opened: datetime
    used: datetime
    photos: int = 0
    unread: int = 0

    @property
    def closes(self) -> datetime:
        return min(self.used + IDLE, self.opened + LONGEST)

    def is_open(self, now: datetime) -> bool:
        return now < self.closes and self.photos < MOST_PHOTOS


def _file(key: str, teacher: int) -> Path:
    return cache_of(key) / "phones" / f"{teacher}.json"


def _locked(key: str) -> FileLock:
    """Windows cannot replace a file that is being read, and two phones may share a link."""
    return FileLock(cache_of(key) / "phones.lock")


def _read(path: Path) -> PhotoLink | None:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=PhotoLink)
    return None


def open_link(key: str, teacher: User, now: datetime) -> None:
    """It takes the place of the teacher's earlier one."""
    link = PhotoLink(key, teacher.pk, key + secret_code(_SECRET_LENGTH), now, now)
    with _locked(key):
        write_whole(_file(key, teacher.pk), msgspec.json.encode(link))


def close_link(key: str, teacher: User) -> None:
    with _locked(key):
        _file(key, teacher.pk).unlink(missing_ok=True)


def link_of(key: str, teacher: User) -> PhotoLink | None:
    with _locked(key):
        return _read(_file(key, teacher.pk))


def find_link(token: str, now: datetime) -> tuple[PhotoLink, Worksheet] | None:
    """The link, while it is open and its teacher may still mark the class."""
    worksheet = served_worksheets().filter(key=token[:-_SECRET_LENGTH]).first()
    if worksheet is None:
        return None
    with _locked(worksheet.key):
        links = [*map(_read, (cache_of(worksheet.key) / "phones").glob("*.json"))]
    for link in filter(None, links):
        if compare_digest(link.token, token) and link.is_open(now):
            teacher = User.objects.filter(pk=link.teacher, is_active=True).first()
            if teacher and courses_of(teacher).filter(worksheet=worksheet).exists():
                return link, worksheet
    return None


def count_photo(link: PhotoLink, now: datetime, *, is_read: bool) -> None:
    """Each photo keeps the link open for longer."""
    path = _file(link.key, link.teacher)
    # The class may have been deleted meanwhile, and a lock would make its folder again.
    if not path.exists():
        return
    with _locked(link.key):
        if (latest := _read(path)) and latest.token == link.token:
            counts = {"photos": latest.photos + 1, "unread": latest.unread + (not is_read)}
            write_whole(
                path, msgspec.json.encode(msgspec.structs.replace(latest, used=now, **counts))
            )
