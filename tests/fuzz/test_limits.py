"""Small files that would take far more time or memory than their size suggests, or lose part of themselves."""

import io
import random
import zipfile

import pillow_heif
import pytest
from PIL import Image

from nekan.generator.editing.edits import MAX_EDITS, Copy, Set, edited
from nekan.generator.spec.pictures import prepared
from nekan.model.errors import InputError
from nekan.scan.images import ScanFile
from nekan.tables.formats.grids import read_grids
from nekan.tables.rosters import pasted_roster
from tests.fuzz.test_tables import TABLE, zipped

TABLES = {
    "tables together": (lambda: zipped({f"{n}.csv": b"1\n" * 70_000 for n in range(3)}), "너무 큽니다"),
    "many files": (lambda: zipped({f"{n}": b"" for n in range(10_001)}), "10,000개"),
    "bzip2": (lambda: zipped({"a.csv": TABLE}, zipfile.ZIP_BZIP2), "압축 방식"),
    "empty lines": (lambda: TABLE + b"\n" * 3_000_000, "너무 큽니다"),
    "one line": (lambda: TABLE + b"," * 300_000, "너무 큽니다"),
    "a tag without end": (lambda: b"<table>" + b"<a " * 110_000, "너무 큽니다"),
}  # fmt: skip


@pytest.mark.parametrize(("make", "cause"), TABLES.values(), ids=TABLES)
def test_a_table_past_a_limit_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        read_grids(make(), "표")


def test_a_roster_of_a_whole_university_is_refused_before_it_is_read():
    with pytest.raises(InputError, match="30,001줄"):
        pasted_roster("20301 강하늘\n" * 30_001)


def test_all_that_was_typed_without_a_connection_is_saved():
    keys = [Set(("title",), "가" * (n % 300)) for n in range(5 * MAX_EDITS)]
    assert edited("title: 나\n", [*keys, Set(("title",), "끝")]) == "title: 끝\n"


@pytest.mark.parametrize(
    "edits",
    [
        [Copy(("a", 0))] * (MAX_EDITS + 1),
        [Set(("a", 0), "가" * 200_000), Copy(("a", 0)), Copy(("a", 0))],
    ],
)
def test_edits_past_a_limit_are_refused(edits):
    with pytest.raises(InputError) as refusal:
        edited("a: [x]\n", edits)
    assert refusal.value.code == "edit_refused"


def test_a_photo_that_arrived_in_part_is_not_used(monkeypatch):
    monkeypatch.setattr(pillow_heif.options, "GRID_TILE_SIZE", 64)
    photo = Image.frombytes("RGB", (128, 128), random.Random(0).randbytes(128 * 128 * 3))
    pillow_heif.from_pillow(photo).save(file := io.BytesIO(), enc_params={"preset": "ultrafast"})
    whole = file.getvalue()
    for read in (
        lambda data: prepared("사진", data),
        lambda data: ScanFile("사진", data).picture(0, 99),
    ):
        read(whole + b"what some phones add")
        with pytest.raises(InputError, match="손상"):
            read(whole[: len(whole) // 2])
