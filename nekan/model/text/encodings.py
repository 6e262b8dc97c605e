"""Bytes to text, in the encodings that Korean users' programs write."""

from typing import NamedTuple

from charset_normalizer import from_bytes

from nekan.model.errors import InputError

UTF8, UTF8_WITH_BOM, UTF16, CP949 = "utf_8", "utf_8_sig", "utf_16", "cp949"


class Decoded(NamedTuple):
    """`text.encode(encoding)` writes the file again, with a byte-order mark if it had one."""

    text: str
    encoding: str


def decode(data: bytes, name: str, fix: str = "UTF-8 텍스트 파일로 저장하세요.") -> Decoded:
    best = from_bytes(data, cp_isolation=[UTF8, UTF16, CP949], threshold=1).best()
    if best is None:
        raise InputError("글자로 읽을 수 없는 파일입니다.", fix, name)
    encoding = UTF8_WITH_BOM if best.encoding == UTF8 and best.bom else best.encoding
    return Decoded(str(best).lstrip("\ufeff"), encoding)
