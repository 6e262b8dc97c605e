"""Bytes to text, in the encodings that Korean users' programs write."""

from charset_normalizer import from_bytes

from nekan.model.errors import InputError


def decode_text(data: bytes, name: str, fix: str = "UTF-8 텍스트 파일로 저장하세요.") -> str:
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp949"], threshold=1).best()
    if decoded is None:
        raise InputError("글자로 읽을 수 없는 파일입니다.", fix, name)
    return str(decoded).lstrip("\ufeff")
