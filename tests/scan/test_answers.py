import pytest

from nekan.scan.answers import may_lack_a_mark, spell
from nekan.scan.tiles import id_tile, number_tile

FIELDS = {
    "ratio": number_tile("1", "ratio", 1, 2, "").fields[0],
    "signed": number_tile("1", "signed", 1, 2, "").fields[0],
    "count": number_tile("1", "count", 4, 0, "").fields[0],
    "number": number_tile("1", "number", 3, 2, "").fields[0],
    "id": id_tile().fields[0],
}


def spelt(kind, marks, undefined=False):
    digits = [mark.strip("_") for mark in marks.lstrip("-").replace(".", "")]
    return spell(FIELDS[kind], digits, "-" * marks.startswith("-"), undefined)


@pytest.mark.parametrize(
    ("kind", "marks", "text"),
    [
        ("ratio", "0.67", "0.67"),
        ("ratio", "_.67", "0.67"),
        ("ratio", "0.8_", "0.8"),
        ("ratio", "_.8_", "0.8"),
        ("ratio", "1.__", "1"),
        ("ratio", "0.__", "0"),
        ("ratio", "2.35", "2.35"),
        ("ratio", "_.__", ""),
        ("signed", "-_.25", "-0.25"),
        ("count", "__12", "12"),
        ("count", "0012", "12"),
        ("count", "___0", "0"),
        ("count", "1200", "1200"),
        ("number", "-_12.__", "-12"),
        ("number", "__0.5_", "0.5"),
        ("id", "00315_____", "00315"),
        ("id", "_____20315", "20315"),
    ],
)
def test_what_can_mean_one_thing_is_read(kind, marks, text):
    assert spelt(kind, marks) == (text, "", "")


@pytest.mark.parametrize(
    ("kind", "marks", "likely"),
    [
        ("ratio", "0._5", "0.05"),
        ("ratio", "_._5", "0.05"),
        ("ratio", "6.7_", "0.67"),
        ("signed", "-_.__", ""),
        ("count", "12__", "12"),
        ("count", "_12_", "12"),
        ("count", "_1_2", "102"),
        ("number", "___.12", "0.12"),
        ("number", "12_.5_", "120.5"),
        ("id", "203_5_____", "2035"),
    ],
)
def test_what_can_mean_two_things_is_a_doubt(kind, marks, likely):
    found = spelt(kind, marks)
    assert found.doubt and found.text and found.likely == likely


def test_undefined_stands_alone():
    assert spelt("ratio", "_.__", undefined=True) == ("정의되지 않음", "", "")
    assert spelt("ratio", "0.00", undefined=True).doubt


@pytest.mark.parametrize(
    ("kind", "text", "key", "may_lack"),
    [
        ("ratio", "", "0.67", True),
        ("ratio", "0.6", "0.67", True),
        ("ratio", "0.00", "1.00", True),
        ("signed", "0.31", "-0.31", True),
        ("count", "24", "1024", True),
        ("count", "24", "24", False),
        ("count", "25", "1024", False),
        ("signed", "0.32", "-0.31", False),
        ("ratio", "정의되지 않음", "0.67", False),
    ],
)
def test_what_a_dropped_mark_could_leave(kind, text, key, may_lack):
    assert may_lack_a_mark(FIELDS[kind], text, key) == may_lack
