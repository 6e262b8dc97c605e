"""What a class's last few regrades changed, kept so that the teacher can read it again."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from nekan.classroom.home.atomic_files import write_whole
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.storage.stores import cache_of

_FILE = "regrades.json"
_MOST_KEPT = 5


class Regrade(msgspec.Struct, frozen=True):
    time: datetime
    summary: str
    details: tuple[str, ...]


def regrades_of(key: str) -> list[Regrade]:
    """The newest first."""
    try:
        return msgspec.json.decode((cache_of(key) / _FILE).read_bytes(), type=list[Regrade])
    except FileNotFoundError:
        return []


def remember_regrade(key: str, time: datetime, lines: Sequence[str]) -> None:
    summary, *details = (advised(line, ADVICE) for line in lines)
    kept = [Regrade(time, summary, tuple(details)), *regrades_of(key)][:_MOST_KEPT]
    write_whole(cache_of(key) / _FILE, msgspec.json.encode(kept), durable=True)
