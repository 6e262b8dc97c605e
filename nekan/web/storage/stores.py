"""Finding a class's home, whether the database or the published folder, and the seats in it."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Reader, Store
from nekan.classroom.verbs.add_students import give_links, save_with_links
from nekan.classroom.verbs.deliver import delivery_of
from nekan.model.classes import Classroom, Seat
from nekan.model.codes import content_code, secret_code
from nekan.model.records import Delivery
from nekan.web.models import Course, Worksheet
from nekan.web.site import this_site
from nekan.web.storage.database import DatabaseStore, is_listed, key_for, versions_beside
from nekan.web.storage.erasing import erase_folder

_KEY_LENGTH = 10


class SeatInClass(NamedTuple):
    """A student's seat, and the class that it is in."""

    key: str
    store: Store
    classroom: Classroom
    seat: Seat


@lru_cache(maxsize=1)
def folder_key(folder: str) -> str:
    return content_code(folder, _KEY_LENGTH)


@lru_cache(maxsize=64)
def store_of(key: str) -> Store:
    """A store remembers what it has read, so the recent ones are kept."""
    folder = this_site().folder
    return FolderStore(Path(folder)) if key == folder_key(folder) else DatabaseStore(key)


def cache_of(key: str) -> Path:
    """For files that can be made again, such as PDFs."""
    return Path(this_site().data, "cache", key)


def served_worksheets() -> QuerySet[Worksheet]:
    """All that can be opened, oldest first. A class folder can only while it is the one served."""
    return Worksheet.objects.filter(folder__in=("", this_site().folder)).order_by("created", "key")


def stores_beside(key: str) -> Iterator[Reader]:
    """Those of the other worksheets in this one's course. Nothing is asked until they are needed."""
    for other in versions_beside(key):
        if other.folder in ("", this_site().folder):
            store = store_of(other.key)
            if other.stamp and isinstance(store, DatabaseStore):
                yield store.as_of(other.stamp, other.batch)
            elif store.exists():
                yield store


def find_seat(secret: str, by: Literal["token", "passcode"]) -> SeatInClass | None:
    for key in _candidates(secret):
        store = store_of(key)
        classroom = store.load()
        if (seat := classroom.seat_by_secret.get(secret)) and getattr(seat, by) == secret:
            return SeatInClass(key, store, classroom, seat)
    return None


def _candidates(secret: str) -> Iterator[str]:
    if not (secret.isascii() and secret.isalnum()):
        return
    published = folder_key(this_site().folder)
    # The teacher may have taken the class off the web, or moved its folder away.
    if this_site().folder and store_of(published).exists() and is_listed(published):
        yield published
    if key := key_for(secret):
        yield key


def create_course(owner: User | None, title: str) -> Course:
    return Course.objects.create(key=secret_code(_KEY_LENGTH), owner=owner, title=title)


def create_worksheet(
    course: Course,
    classroom: Classroom,
    title: str,
    follows: Worksheet | None = None,
    *,
    is_practice: bool = False,
    delivery: Delivery | None = None,
) -> Worksheet:
    with transaction.atomic():
        worksheet = Worksheet.objects.create(
            key=secret_code(_KEY_LENGTH),
            course=course,
            title=title,
            follows=follows,
            is_practice=is_practice or follows is not None,
        )
        save_with_links(store_of(worksheet.key), classroom)
        on_paper = starts_hidden(worksheet, classroom)
        # In the same transaction, or students could open it before its time.
        if (delivery := replace(delivery or Delivery(), on_paper=on_paper)) != Delivery():
            store_of(worksheet.key).append([delivery])
    return worksheet


def starts_hidden(worksheet: Worksheet, classroom: Classroom) -> bool:
    """An exam paper does when it joins a course, whose students may hold their links already."""
    return bool(classroom.heading.exam) and not worksheet.is_practice


def _fingerprint(classroom: Classroom) -> Iterator[str]:
    """Hashes of its first links, which outlast a redraw, and which no other class has."""
    return (content_code(seat.token, 8) for seat in classroom.seats[:20])


def is_still_of(worksheet: Worksheet, classroom: Classroom) -> bool:
    """False once another class has been put in the place of the worksheet's folder."""
    known = set(worksheet.folder_class.split())
    return not known or not known.isdisjoint(_fingerprint(classroom))


def publish_folder(folder: str) -> FolderStore:
    """Give each seat of a class folder its private link, and list the class."""
    store = FolderStore(Path(folder))
    give_links(store)
    classroom, key = store.load(), folder_key(folder)
    title = classroom.heading.title
    listing = {
        "size": len(classroom.seats),
        "folder": folder,
        "folder_class": " ".join(_fingerprint(classroom)),
    }
    with transaction.atomic():
        known = Worksheet.objects.filter(key=key)
        # Another class in the same place may use the same ids for other people.
        if (earlier := known.first()) and not is_still_of(earlier, classroom):
            earlier.delete()
        Course.objects.filter(owner=None, worksheet=None).delete()
        if not known.update(**listing):
            course = create_course(None, title)
            is_archived = delivery_of(store.records()).archived
            Worksheet.objects.create(
                key=key, course=course, title=title, is_archived=is_archived, **listing
            )
    return store


def delete_worksheet(worksheet: Worksheet) -> None:
    """Erase all that the server holds of a class. A class folder is the teacher's to delete."""
    key = worksheet.key
    store = store_of(key)
    # A class folder that is not being served has no store to lock.
    with store.locked() if store.exists() else nullcontext():
        worksheet.delete()
    store_of.cache_clear()
    erase_folder(cache_of(key))
    scrub()


def erase_orphaned_caches() -> None:
    """Those of deleted classes, left by a server that was stopped while their files were open."""
    # Listed first, so that a class which another process is making is not taken for a deleted one.
    cached = {folder.name for folder in cache_of("").glob("*") if folder.is_dir()}
    for key in cached.difference(Worksheet.objects.values_list("key", flat=True)):
        erase_folder(cache_of(key))


def scrub() -> None:
    """After a deletion: earlier versions of the erased pages linger in SQLite's write-ahead log."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
