"""Reading ZIP files within limits, and the text tables in one, as Google Forms hands them out."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from nekan.model.errors import InputError
from nekan.tables.formats.limits import check_size

DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    RuntimeError,
    OSError,
    EOFError,
    ValueError,
    OverflowError,
)
"""The ways in which `zipfile` reports a file that is damaged, locked or of a kind that it cannot read."""

_MOST_FILES = 100
_MOST_ENTRIES = 10_000
_ENTRY = b"PK\x01\x02"


def open_archive(data: bytes, name: str = "") -> zipfile.ZipFile:
    """Its entries are counted first, because listing half a million takes seconds."""
    if data.count(_ENTRY) > _MOST_ENTRIES:
        cause = f"안에 든 파일이 {_MOST_ENTRIES:,}개가 넘어 읽을 수 없습니다."
        raise InputError(cause, "필요한 표만 새 파일에 저장하세요.", name)
    return zipfile.ZipFile(io.BytesIO(data))


def content(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo | str, most: int | None = None
) -> bytes:
    """No more is unpacked than the entry says it holds, which is the size that callers check.

    `zipfile` can hold only deflate to a size. Spreadsheets and "compress" menus write nothing else.
    """
    entry = archive.getinfo(entry) if isinstance(entry, str) else entry
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError(entry.compress_type)
    with archive.open(entry) as file:
        return file.read(entry.file_size if most is None else most)


def zipped_tables(data: bytes, name: str) -> list[tuple[str, bytes]]:
    """The name and content of each file, if the archive holds CSV or TSV files and nothing else."""
    try:
        archive = open_archive(data, name)
    except DAMAGE:
        return []
    files = [entry for entry in archive.infolist() if not _is_filler(entry)]
    if not all(entry.filename.lower().endswith((".csv", ".tsv")) for entry in files):
        return []
    if len(files) > _MOST_FILES:
        cause = f"압축 파일 하나에 표를 {_MOST_FILES}개까지 담을 수 있습니다."
        raise InputError(cause, "필요한 표만 남기세요.", name)
    check_size(sum(entry.file_size for entry in files), name)
    try:
        return [
            (f"{name} [{entry.filename}]" if len(files) > 1 else name, content(archive, entry))
            for entry in files
        ]
    except DAMAGE:
        cause = "압축 파일이 손상되었거나 암호가 걸려 있거나, 압축 방식이 낯섭니다."
        raise InputError(cause, "압축을 푼 뒤 그 안의 파일을 주세요.", name) from None


def _is_filler(entry: zipfile.ZipInfo) -> bool:
    """A folder, or a hidden file such as those that macOS adds."""
    return entry.filename.endswith("/") or PurePosixPath(entry.filename).name.startswith(".")
