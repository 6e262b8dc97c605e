"""Which servers are running on a data folder.

Each writes a note there and holds a lock beside it. The system frees the lock however the process
ends, so a note whose lock is free was left by a server that is gone.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from nekan.classroom.home.atomic_files import write_whole
from nekan.model.errors import InputError
from nekan.web.site import Site

_FOLDER = "running"


class _Note(msgspec.Struct):
    """Other versions read this, so the site stays undecoded until the version is known."""

    version: str
    site: msgspec.Raw


@contextmanager
def recorded(site: Site) -> Iterator[None]:
    """Only one process at a time may enter this, or call `running_on`."""
    folder = Path(site.data, _FOLDER)
    folder.mkdir(exist_ok=True)
    _live_notes(folder)
    note = folder / f"{secrets.token_hex(4)}.json"
    with _lock_of(note):
        said = _Note(version("nekan"), msgspec.Raw(msgspec.json.encode(site)))
        write_whole(note, msgspec.json.encode(said))
        yield


def running_on(data: Path) -> Site | None:
    for path in _live_notes(data / _FOLDER):
        note = msgspec.json.decode(path.read_bytes(), type=_Note)
        # Opening the database would upgrade it under that server's feet.
        if note.version != version("nekan"):
            fix = "먼저 켠 네 칸의 창을 닫은 뒤 다시 시작하세요. 자료는 그대로 이어집니다."
            raise InputError(f"다른 버전({note.version})의 네 칸이 켜져 있습니다.", fix)
        return msgspec.json.decode(note.site, type=Site)
    return None


def _lock_of(note: Path) -> FileLock:
    return FileLock(note.with_suffix(".lock"), 0, thread_local=False)


def _live_notes(folder: Path) -> list[Path]:
    """The others are thrown away."""
    live = []
    for note in sorted(folder.glob("*.json")):
        try:
            with _lock_of(note):
                note.unlink()
        except Timeout:
            live.append(note)
        else:
            with suppress(OSError):
                note.with_suffix(".lock").unlink()
    return live
