"""Short codes that people read off a page and type."""

import hashlib
import secrets

import msgspec

# No vowels or look-alikes, and a letter first: no words, and nothing Excel takes for a number.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
ALPHABET = _LETTERS + "23456789"


def _spell(number: int, length: int) -> str:
    number, first = divmod(number, len(_LETTERS))
    code = _LETTERS[first]
    for _ in range(length - 1):
        number, index = divmod(number, len(ALPHABET))
        code += ALPHABET[index]
    return code


def content_code(content: object, length: int) -> str:
    """The same code for the same content, on any machine."""
    digest = hashlib.sha256(msgspec.json.encode(content, enc_hook=str, order="sorted")).digest()
    return _spell(int.from_bytes(digest), length)


def is_form_name(code: str) -> bool:
    """Whether a sheet's code names a shared form, as A or AB. Other codes have six characters."""
    return len(code) < 6


def secret_code(length: int) -> str:
    return _spell(secrets.randbits(256), length)
