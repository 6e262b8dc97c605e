"""What a teacher typed in one of our score tables is no decision, but must not be written over."""

from datetime import datetime
from pathlib import Path

from nekan.classroom.home.atomic_files import read_limited, write_whole
from nekan.model.errors import InputError
from nekan.tables.formats.writing import was_saved_again


def keep_if_edited(path: Path) -> Path | None:
    """Copy the workbook aside if a spreadsheet has saved it since we wrote it, and say where."""
    try:
        data = read_limited(path)
    except InputError:
        return None
    if not was_saved_again(data):
        return None
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    copy = path.with_stem(f"{path.stem}-고친 것-{saved:%m%d-%H%M%S}")
    write_whole(copy, data)
    return copy
