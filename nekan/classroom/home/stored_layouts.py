"""The stored form of worksheets' layouts."""

from collections.abc import Sequence

import msgspec

from nekan.model.errors import InputError
from nekan.model.layouts import Layout


def encode_layouts(layouts: Sequence[Layout]) -> bytes:
    return msgspec.json.encode(layouts)


def decode_layouts(data: bytes, name: str) -> dict[str, Layout]:
    """By their codes. `name` says in an error where they were kept."""
    try:
        return {layout.code: layout for layout in msgspec.json.decode(data, type=list[Layout])}
    except ValueError as error:
        raise InputError(
            "인쇄한 학습지의 답란 위치를 적은 파일이 손상되었습니다.",
            "백업에서 되살리거나, 이 파일을 지운 뒤 학습지를 다시 만드세요.",
            name,
        ) from error
