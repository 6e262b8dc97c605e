"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import secrets
from pathlib import Path

from nekan.model.errors import InputError

MAX_FILE_BYTES = 500_000_000
"""No file of any kind is read past this. Each reader has a limit of its own below it."""


def read_limited(path: Path) -> bytes:
    """A file that a user named."""
    try:
        if not path.is_file():
            raise InputError(
                "파일을 찾을 수 없습니다.", "경로와 파일 이름을 확인하세요.", str(path)
            )
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError("파일이 너무 큽니다.", "맞는 파일인지 확인하세요.", str(path))
        return path.read_bytes()
    except OSError as error:
        fix = "다른 프로그램에서 열어 두었다면 닫은 뒤 다시 해 보세요."
        raise InputError(f"파일을 읽을 수 없습니다 ({error.strerror}).", fix, str(path)) from error


def storable(argument: str) -> str:
    """A file name or an argument, with U+FFFD for any bytes in it that are not text."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def write_whole(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Replace the file with `data`, or leave it as it was. `durable` also outlasts a power cut."""
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        if draft.exists():
            draft.unlink()


def unwritable(path: Path, error: OSError) -> InputError:
    if isinstance(error, PermissionError):
        fix = "엑셀 같은 프로그램에서 열어 두었다면 닫은 뒤 다시 해 보세요."
    else:
        fix = "저장 위치가 맞는지, 디스크에 빈 공간이 있는지 확인한 뒤 다시 해 보세요."
    return InputError(f"파일을 쓸 수 없습니다 ({error.strerror}).", fix, str(path))
