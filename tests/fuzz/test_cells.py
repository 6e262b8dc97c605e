"""Cells of a table of predictions, and what the model saw in a box."""

import math
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from nekan.generator.data.cells import as_code, class_name, plain_number
from nekan.model.text.prose import plain, runs
from nekan.scan.worksheet.numbers import ALPHABET, likeliest_number
from nekan.scan.worksheet.strokes import Shape
from tests.fuzz.runs import examples, made_of

NUMBERS = made_of(*"0019.,-+eE%", "999", "e-999", "e999", "0" * 25, "9" * 11, most=7)


@given(NUMBERS | st.floats().map(repr))
@examples(300)
def test_a_number_has_one_spelling_and_keeps_its_value(cell):
    if (number := plain_number(cell)) is not None:
        assert plain_number(number) == number
        value = Decimal(cell.replace(",", ".").removesuffix("%")) / (100 if "%" in cell else 1)
        assert math.isclose(Decimal(number), value, rel_tol=1e-9, abs_tol=1e-20)


@given(made_of(*"$`*_{}\\() a", "**", "__", "을(를)", "{1}").filter(str.isprintable).filter(bool))
@examples(100)
def test_a_name_from_a_file_is_never_markup(name):
    assert {style for style, _ in runs(f"{class_name(name)}와 {class_name(name)}")} == {"text"}
    assert plain(f"{as_code(name)} 열") == f"{name.replace('`', '｀')} 열"


@given(
    st.dictionaries(st.text("".join(ALPHABET), max_size=9), st.floats(0, 1), max_size=4),
    st.sampled_from(["ratio", "count", "number"]),
    st.builds(Shape, st.integers(0, 9), st.integers(0, 9)),
)
@examples(200)
def test_a_reading_has_no_digit_that_was_not_seen(spellings, script, shape):
    text, confidence = likeliest_number(spellings, script, shape)
    assert 0 <= confidence <= 1
    assert set(filter(str.isdigit, text)) <= set("".join(spellings))
    assert text or not confidence
