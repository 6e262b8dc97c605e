"""The shared fields, and the macro that draws them."""

import html
import re
from fractions import Fraction

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.template import engines
from django.utils.datastructures import MultiValueDict

from nekan.model.errors import InputError
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Files, LocalTime, Points, Tick, WholeNumber

pytestmark = pytest.mark.usefixtures("django_here")


class Sample(Form):
    count = WholeNumber("부수", 1, 2000, ["부", "명"])
    points = Points("배점", 10, help_text="물음마다")
    until = LocalTime("기한")
    void = Tick("빼기")
    files = Files("파일", ".csv", multiple=True)


def filled(uploads=(), **fields):
    data = QueryDict(mutable=True)
    data.update(fields)
    files = [SimpleUploadedFile(*upload) for upload in uploads]
    return Sample(data, MultiValueDict({"files": files}))


def drawn(form):
    source = (
        '{% from "controls.html" import field, form_top %}{{ form_top(form) }}'
        "{% for one in form %}{{ field(one) }}{% endfor %}"
    )
    return engines["jinja2"].from_string(source).render({"form": form})


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("count", "30부", 30),
        ("count", " ３０ 명 ", 30),
        ("count", "1,200", 1200),
        ("count", "", None),
        ("points", "2점", 2),
        ("points", "1.5 점", Fraction(3, 2)),
        ("points", "0", 0),
        ("points", "", None),
    ],
)
def test_numbers_are_read_with_their_units(name, typed, value):
    form = filled(**{name: typed})
    assert form.is_valid()
    assert form.cleaned_data[name] == value


@pytest.mark.parametrize(
    ("name", "typed"),
    [("count", text) for text in ("0", "2001", "3일", "1.5", "1,5", "부", "-1", "9" * 5000)]
    + [("points", text) for text in ("11", "-1", "50%", "두 점", "점", "1/0")]
    + [("until", text) for text in ("내일", "0001-01-01T00:00", "2030-02-30T10:00")],
)
def test_an_error_stands_beside_its_field_and_keeps_what_was_typed(name, typed):
    form = filled(**{name: typed, "void": "on"})
    page = drawn(form)
    assert list(form.errors) == [name] and form.status == 400
    assert f'value="{typed}"' in page and f'id="{name}_error"' in page and " checked" in page


def test_a_time_is_local_and_lasts_to_the_end_of_its_minute():
    form = filled(until="2030-03-02T18:00")
    assert form.is_valid()
    assert form.cleaned_data["until"].isoformat() == "2030-03-02T18:00:59+09:00"
    page = drawn(Sample(initial={"until": "2030-03-02T09:00:59+00:00", "points": Fraction(3, 2)}))
    assert 'value="2030-03-02T18:00"' in page and 'value="1.5"' in page


def test_a_chosen_file_outlasts_an_error_until_another_is_chosen():
    upload = ('명단 "1".csv', bytes(range(256)))
    kept = re.search(r'name="files-kept" value="([^"]*)"', drawn(filled([upload], count="x")))[1]
    carried = {"files-kept": html.unescape(kept)}
    assert filled(**carried)["files"].value() == [upload]
    assert filled([("b.csv", b"b")], **carried)["files"].value() == [("b.csv", b"b")]
    assert "파일을 다시 고르세요" in drawn(filled([("big.csv", bytes(3 * 2**20))], count="x"))


def test_a_refusal_becomes_an_error_of_the_form():
    form = filled(count="3")
    assert form.is_valid()
    with form.refusals("count"):
        raise InputError("너무 <많습니다>.")
    assert "너무 &lt;많습니다&gt;." in drawn(form)
