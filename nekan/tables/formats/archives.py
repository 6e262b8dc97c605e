"""Text tables inside a ZIP file, as Google Forms hands out its responses."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from nekan.model.errors import InputError
from nekan.tables.formats.limits import check_size

_MOST_FILES = 100


def zipped_tables(data: bytes, name: str) -> list[tuple[str, bytes]]:
    """The name and content of each file, if the archive holds CSV or TSV files and nothing else."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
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
            (f"{name} [{entry.filename}]" if len(files) > 1 else name, _content(archive, entry))
            for entry in files
        ]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        cause = "압축 파일이 손상되었거나 암호가 걸려 있습니다."
        raise InputError(cause, "압축을 푼 뒤 그 안의 파일을 주세요.", name) from None


def _is_filler(entry: zipfile.ZipInfo) -> bool:
    """A folder, or a hidden file such as those that macOS adds."""
    return entry.filename.endswith("/") or PurePosixPath(entry.filename).name.startswith(".")


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the size that was checked."""
    with archive.open(entry) as file:
        return file.read(entry.file_size)
