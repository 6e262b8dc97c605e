"""The stored form of a class and its records, and its format version.

Variants share most of their steps, parts, misconceptions and blocks, so each distinct one is
stored once and named by its index. A picture's bytes are stored only in its attachment.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from nekan.classroom.home.old_records import upgraded
from nekan.model.blocks import Block, Frozen, Picture
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.records import Record
from nekan.model.steps import Misconception, Step
from nekan.model.subject.tagging import tagged
from nekan.model.variants import Part, Scheme, Sheet, Variant

FORMAT = 2

_T = TypeVar("_T")


class _Version(Frozen, frozen=True):
    format: int


class _StoredVariant(Frozen, frozen=True):
    question: str
    kind: str
    code: str
    title: str
    intent: str
    decimals: int
    scheme: int
    scene: list[int]
    working: list[int]
    steps: list[int]
    parts: list[int]
    misconceptions: list[int]
    replaced: tuple[tuple[str, str], ...] = ()
    is_practice: bool = False
    numbered_as: tuple[int | str, tuple[str, ...]] | None = None


class _StoredClass(_Version, frozen=True):
    classroom: Classroom
    sheets: dict[str, list[_StoredVariant]]
    schemes: list[Scheme]
    blocks: list[Block]
    steps: list[Step]
    parts: list[Part]
    misconceptions: list[Misconception]


def _fraction(kind: type, text: str) -> Fraction:
    numerator, _, denominator = str(text).partition("/")
    return Fraction(int(numerator), int(denominator or 1))


_ENCODER = msgspec.json.Encoder(enc_hook=str)
_CLASS = msgspec.json.Decoder(_StoredClass, dec_hook=_fraction)
_RECORDS = msgspec.json.Decoder(list[Record], dec_hook=_fraction)


def _indexes(table: dict[_T, int], values: Iterable[_T]) -> list[int]:
    return [table.setdefault(value, len(table)) for value in values]


def encode_class(classroom: Classroom) -> bytes:
    schemes: dict[Scheme, int] = {}
    blocks: dict[Block, int] = {}
    steps: dict[Step, int] = {}
    parts: dict[Part, int] = {}
    misconceptions: dict[Misconception, int] = {}
    sheets = {
        sheet.code: [
            _StoredVariant(
                variant.question,
                variant.kind,
                variant.code,
                variant.title,
                variant.intent,
                variant.decimals,
                schemes.setdefault(variant.scheme, len(schemes)),
                _indexes(blocks, variant.scene),
                _indexes(blocks, variant.working),
                _indexes(steps, variant.steps),
                _indexes(parts, variant.parts),
                _indexes(misconceptions, variant.misconceptions),
                variant.replaced,
                variant.is_practice,
                variant.numbered_as,
            )
            for variant in sheet.variants
        ]
        for sheet in classroom.sheets
    }
    bare = replace(classroom, sheets=())
    files = {(file.name, file.data) for file in classroom.attachments}
    light = [
        replace(block, data=b"")
        if isinstance(block, Picture) and (block.file, block.data) in files
        else block
        for block in blocks
    ]
    return _ENCODER.encode(
        _StoredClass(FORMAT, bare, sheets, [*schemes], light, [*steps], [*parts], [*misconceptions])
    )


def decode_class(data: bytes, name: str) -> Classroom:
    """`name` says in an error which class it was."""
    try:
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise InputError(
                "더 새로운 버전의 nekan으로 만든 학급입니다.", "nekan을 업데이트한 뒤 여세요.", name
            )
        stored = _CLASS.decode(data)
        files = {file.name: file.data for file in stored.classroom.attachments}
        stored.blocks[:] = [
            replace(block, data=block.data or files[block.file])
            if isinstance(block, Picture)
            else block
            for block in stored.blocks
        ]
        sheets = tuple(
            Sheet(code, tuple(_variant(entry, stored) for entry in entries))
            for code, entries in stored.sheets.items()
        )
    except (ValueError, LookupError, ZeroDivisionError) as error:
        raise _damaged(name) from error
    return replace(stored.classroom, sheets=sheets)


def _variant(entry: _StoredVariant, stored: _StoredClass) -> Variant:
    variant = Variant(
        entry.question,
        entry.kind,
        entry.code,
        entry.title,
        entry.intent,
        tuple(stored.blocks[index] for index in entry.scene),
        tuple(stored.steps[index] for index in entry.steps),
        tuple(stored.parts[index] for index in entry.parts),
        tuple(stored.misconceptions[index] for index in entry.misconceptions),
        tuple(stored.blocks[index] for index in entry.working),
        entry.decimals,
        stored.schemes[entry.scheme],
        replaced=entry.replaced,
        is_practice=entry.is_practice,
        numbered_as=entry.numbered_as,
    )
    # Format 1 stored neither concepts nor families.
    return tagged(variant) if stored.format == 1 else variant


def encode_records(records: Sequence[Record]) -> bytes:
    """One line of JSON."""
    return _ENCODER.encode(records)


def decode_records(data: bytes, name: str) -> list[Record]:
    try:
        return upgraded(_RECORDS.decode(data))
    except (ValueError, ZeroDivisionError) as error:
        raise _damaged(name) from error


def _damaged(name: str) -> InputError:
    return InputError(
        "파일이 손상되어 읽을 수 없습니다.",
        "직접 고치지 말고, 백업해 둔 학급 폴더에서 이 파일을 되살리세요.",
        name,
    )
