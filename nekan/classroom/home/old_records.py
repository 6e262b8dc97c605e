"""Records of format 1, which knew neither their origin nor their import. They are never rewritten."""

import re

from msgspec.structs import replace

from nekan.model.records import Import, Origin, Problem, Record, Ruling, Submission

_PLACE = re.compile(r"( \[[^\]]*\])? \d+[행쪽]$")


def upgraded(batch: list[Record]) -> list[Record]:
    """One batch of records as format 2 would have stored it.

    Format 1 stored only the new rows of a table, and marked them as it did a report's. They keep
    that origin, and so their marks, until a new version of the table replaces them.
    """
    records: list[Record] = []
    imports: dict[str, Import] = {}
    for record in batch:
        if isinstance(record, Submission | Problem) and not record.imported:
            record = _with_origin(record)
            if not (isinstance(record, Submission) and record.origin == "web"):
                found = _import_of(record)
                if found.digest not in imports:
                    records.append(imports.setdefault(found.digest, found))
                record = replace(record, imported=imports[found.digest].id)
        elif isinstance(record, Ruling) and (scan := imports.get("")) and scan.origin == "scan":
            # A rescan settles the problems of earlier pages.
            record = replace(record, imported=scan.id)
        records.append(record)
    return records


def _with_origin(record: Submission | Problem) -> Submission | Problem:
    if isinstance(record, Problem) or record.origin != "report":
        return record
    if record.id.startswith("scan."):
        return replace(record, origin="scan")
    is_web = record.whole and record.source.startswith("웹 제출")
    return replace(record, origin="web") if is_web and not record.drawn else record


def _import_of(record: Submission | Problem) -> Import:
    """The id of a file's row ended in the file's hash, and its source began with the file's name."""
    name, digest = _PLACE.sub("", record.source), record.id.rpartition("-")[2]
    origin: Origin = "table"
    if record.id.startswith("scan."):
        origin = "scan"
    elif isinstance(record, Submission) and (record.time or record.drawn):
        origin = "report"
    return Import(record.id, name, origin, digest="" if digest == record.id else digest)
