"""Answers that the teacher accepts beside the key: 복수 정답 and 유사 정답."""

import re

from nekan.grader.answers.cleaning import MAX_LENGTH, clean
from nekan.grader.answers.reading import Reading, read_answer
from nekan.model.credit import window
from nekan.model.variants import Part, Variant

# Spaces, and a full stop at the end. `1 2` is still not `12`.
_INSIGNIFICANT = re.compile(r"(?<![0-9]) | (?![0-9])|\.$")


def is_accepted(typed: str, reading: Reading, variant: Variant, part: Part) -> bool:
    """`reading` is of `typed`. An accepted number or name counts however it is written."""
    if reading.state == "blank":
        return False
    if reading.option in part.also:
        return True
    return any(
        _spelling(typed) == _spelling(form)
        or _says_the_same(reading, read_answer(form, variant, part), variant, part)
        for form in part.accepted
        if len(typed) <= 2 * MAX_LENGTH
    )


def _spelling(text: str) -> str:
    return _INSIGNIFICANT.sub("", clean(text))


def _says_the_same(given: Reading, form: Reading, variant: Variant, part: Part) -> bool:
    step = variant.number_step(part)
    if given.state != "read" or form.state != "read":
        return False
    if not step:
        return given.name == form.name
    if (value := form.amounts[-1].value) is None:
        return all(one.value is None for one in given.amounts)
    near = window(value, step, variant.decimals, variant.scheme.tolerance)
    return all(one.value is not None and near.holds(one.value) for one in given.amounts)
