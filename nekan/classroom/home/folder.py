"""A class whose home is a folder: `class.json`, and a log of records under `responses/`."""

import hashlib
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import unwritable, write_whole
from nekan.classroom.home.codec import decode_class, decode_records, encode_class, encode_records
from nekan.classroom.home.log import Log
from nekan.classroom.home.stored_layouts import decode_layouts, encode_layouts
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.layouts import Layout
from nekan.model.records import Record

_WAIT_SECONDS = 600
_RECORDS_LOCK = ".records.lock"
_WORK_LOCK = ".work.lock"


class FolderStore:
    """Safe to share between threads, and to use from several processes at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._class_file = folder / paths.CLASS
        self._log = folder / paths.RECORDS
        self._threads = threading.RLock()
        self._processes = FileLock(folder / _RECORDS_LOCK, _WAIT_SECONDS, thread_local=False)
        self._work = FileLock(folder / _WORK_LOCK, _WAIT_SECONDS)
        self._reading = threading.Lock()
        self._loaded: tuple[tuple[int, int, int], Classroom] | None = None
        self._records = Log.of()
        self._read_to = 0

    def exists(self) -> bool:
        return self._class_file.is_file()

    def load(self) -> Classroom:
        if not self.exists():
            raise InputError(
                "학급 폴더가 아닙니다 (class.json이 없습니다).",
                file=str(self.folder),
                code="not_a_class",
            )
        with self._reading:
            stat = self._class_file.stat()
            stamp = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
            if not self._loaded or self._loaded[0] != stamp:
                data = self._class_file.read_bytes()
                self._loaded = stamp, decode_class(data, str(self._class_file))
            return self._loaded[1]

    def save(self, classroom: Classroom) -> None:
        write_whole(self._class_file, encode_class(classroom), durable=True)

    def records(self) -> Sequence[Record]:
        """Each line is one batch. A last line without a newline was cut short, and is ignored."""
        with self._reading:
            if self._log.exists() and self._log.stat().st_size > self._read_to:
                with self._log.open("rb") as log:
                    log.seek(self._read_to)
                    complete, end, _ = log.read().rpartition(b"\n")
                lines = filter(bytes.strip, complete.split(b"\n"))
                name = str(self._log)
                newer = (record for line in lines for record in decode_records(line, name))
                self._records = self._records.extended(newer)
                self._read_to += len(complete) + len(end)
            return self._records

    def append(self, records: Sequence[Record]) -> None:
        if not records:
            return
        with self.locked():
            self.records()
            try:
                self._log.parent.mkdir(exist_ok=True)
                with self._log.open("ab") as log:
                    log.truncate(self._read_to)
                    log.write(encode_records(records) + b"\n")
                    log.flush()
                    os.fsync(log.fileno())
            except OSError as error:
                raise unwritable(self._log, error) from error

    def add_pictures(self, pictures: Mapping[str, bytes]) -> None:
        for id, picture in pictures.items():
            write_whole(self.folder / paths.PICTURES / f"{id}.jpg", picture)

    def picture(self, id: str) -> bytes:
        path = self.folder / paths.PICTURES / f"{id}.jpg"
        # The id may come from an address, and must not lead to another folder.
        return path.read_bytes() if id.isalnum() and len(id) < 99 and path.is_file() else b""

    def layouts(self) -> Mapping[str, Layout]:
        path = self.folder / paths.LAYOUTS
        return decode_layouts(path.read_bytes(), str(path)) if path.exists() else {}

    def add_layouts(self, layouts: Sequence[Layout]) -> None:
        if not layouts:
            return
        with self.locked():
            known = self.layouts()
            if new := [layout for layout in layouts if layout.code not in known]:
                data = encode_layouts([*known.values(), *new])
                write_whole(self.folder / paths.LAYOUTS, data, durable=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with self._threads, self._holding(self._processes):
            yield

    @contextmanager
    def working(self) -> Iterator[None]:
        with self._holding(self._work):
            yield

    def typed_files(self) -> Mapping[str, Path]:
        places = {name: self.folder / name for name in (paths.REVIEW, paths.ANSWERS)}
        if self._is_review_untouched():
            del places[paths.REVIEW]
        return {name: path for name, path in places.items() if path.exists()}

    def wrote_review(self, data: bytes) -> None:
        """Remember review.xlsx as we made it. It lists every mark, so it is slow to read for nothing."""
        write_whole(self.folder / paths.REVIEW_DIGEST, hashlib.sha256(data).hexdigest().encode())

    def _is_review_untouched(self) -> bool:
        with suppress(OSError), (self.folder / paths.REVIEW).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest().encode()
            return digest == (self.folder / paths.REVIEW_DIGEST).read_bytes()
        return False

    def remove_locks(self) -> None:
        """For a folder that never became a class."""
        for name in (_RECORDS_LOCK, _WORK_LOCK):
            # Windows refuses while the lock is held, and removes it on release.
            with suppress(OSError):
                (self.folder / name).unlink()

    @contextmanager
    def _holding(self, lock: FileLock) -> Iterator[None]:
        try:
            _acquire(lock)
        except Timeout:
            raise InputError(
                "다른 nekan이 이 학급을 쓰고 있습니다.",
                "끝난 뒤에 다시 해 보세요.",
                str(self.folder),
            ) from None
        except OSError as error:
            raise unwritable(self.folder, error) from error
        try:
            yield
        finally:
            lock.release()


def _acquire(lock: FileLock, tries: int = 5) -> None:
    """A run that fails to make a class removes its folder, perhaps while another waits there."""
    try:
        Path(lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(poll_interval=0.005)
    except (FileNotFoundError, FileExistsError):
        if tries == 1:
            raise
        _acquire(lock, tries - 1)
