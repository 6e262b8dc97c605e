"""Records as they read after a student's id was corrected. What is stored is never rewritten."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.records import IdChange, Record

# A record's fields of these names hold student ids: one, several, or the keys of a table.
_ID_FIELDS = {"student", "students", "suspects", "blanks", "extensions"}


def renumbered(records: tuple[Record, ...], newer: Iterable[Record]) -> tuple[Record, ...]:
    """All these records. Those that came before a correction speak of the new ids.

    Later ones are left alone, since by then the old id may be somebody else's.
    """
    added: list[Record] = []
    for record in newer:
        if isinstance(record, IdChange):
            senders = dict(record.senders)
            records, added = _renumbered((*records, *added), record.new_ids, senders), []
        added.append(record)
    return records + tuple(added)


def _renumbered(value: Any, new_ids: dict[str, str], senders: dict[Student, str]) -> Any:
    if isinstance(value, Student):
        return replace(value, id=senders[value]) if value in senders else value
    if isinstance(value, tuple):
        return tuple(_renumbered(one, new_ids, senders) for one in value)
    if not isinstance(value, Struct) or isinstance(value, IdChange):
        return value
    changed = {}
    for name in value.__struct_fields__:
        old = getattr(value, name)
        changed[name] = (
            _ids(old, new_ids) if name in _ID_FIELDS else _renumbered(old, new_ids, senders)
        )
    return replace(value, **changed)


def _ids(value: Any, new_ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {new_ids.get(id, id): held for id, held in value.items()}
    if isinstance(value, tuple):
        return tuple(new_ids.get(id, id) for id in value)
    return new_ids.get(value, value)
