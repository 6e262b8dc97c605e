"""Wrong answers that are another sheet's key more often than chance allows.

A note about a student can do harm, so the bar is set for the class as a whole: the more pairs there
are to compare, the rarer a coincidence has to be.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from nekan.grader.answers.reading import read_answer
from nekan.model.analysis import Coincidence
from nekan.model.classes import Classroom, Student
from nekan.model.marks import Grading, Result
from nekan.model.numbers import Value, round_half_up
from nekan.model.variants import Part, Sheet, Variant

_FEWEST_MATCHES = 3
# An upper bound, and a loose one: benchmarks/copying.py measures the real share.
_FALSE_NOTES_PER_CLASS = 0.02

_Key = tuple[str, str, Fraction]
"""Question, part, and a value rounded as asked."""


class _Stray(NamedTuple):
    """A wrong answer that nothing explains. `floor` is the least chance of its being some key."""

    number: str
    key: _Key
    floor: float


def coincidences(classroom: Classroom, grading: Grading) -> tuple[Coincidence, ...]:
    """At most one note for each student."""
    strays = [(result.student, list(_strays(result))) for result in grading.results]
    suspects = [(student, found) for student, found in strays if len(found) >= _FEWEST_MATCHES]
    if not suspects:
        return ()
    sheets = _sheets(classroom, grading)
    holding = _index([sheet for sheet, _ in sheets])
    bar = _FALSE_NOTES_PER_CLASS / (len(suspects) * max(len(sheets) - 1, 1))
    notes = []
    for student, found in suspects:
        masks = [holding.get(stray.key, 0) for stray in found]
        weighed = []
        for index in _often_matched(masks):
            matched = [one for one, mask in zip(found, masks, strict=True) if mask >> index & 1]
            chance = comb(len(found), len(matched)) * _chance(matched, holding, len(sheets))
            weighed.append((chance, index, tuple(one.number for one in matched)))
        if weighed and min(weighed)[0] <= bar:
            _, index, numbers = min(weighed)
            sheet, others = sheets[index]
            notes.append(Coincidence(student, numbers, sheet.code, tuple(others)))
    return tuple(notes)


def _key(variant: Variant, part: Part, value: Value) -> _Key | None:
    if value is None:
        return None
    return variant.question, part.name, round_half_up(value, variant.decimals)


def _strays(result: Result) -> Iterator[_Stray]:
    """Only typed numbers count: options and cell names are too few to be evidence."""
    for mark, (_, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
        if (
            mark.verdict != "wrong"
            or mark.misconceptions
            or not (step := variant.number_step(part))
        ):
            continue
        amounts = read_answer(mark.reading, variant, part).amounts
        key = _key(variant, part, amounts[-1].value) if amounts else None
        # A key that is also the student's own, as with fixed data or a shared form, says nothing.
        if key and key != _key(variant, part, variant.values[part.name]):
            is_rate = step.domain in ("ratio", "signed")
            yield _Stray(mark.number, key, max(3 / 10**variant.decimals, 0.01) if is_rate else 0.1)


def _sheets(classroom: Classroom, grading: Grading) -> list[tuple[Sheet, list[Student]]]:
    """Each different sheet with those who got it, whether or not they handed it in."""
    answered = {result.student.id: result.sheet for result in grading.results}
    found: dict[tuple[str, ...], tuple[Sheet, list[Student]]] = {}
    for seat in classroom.seats:
        sheet = answered.get(seat.student.id) or classroom.sheet_of(seat)
        codes = tuple(variant.code for variant in sheet.variants)
        found.setdefault(codes, (sheet, []))[1].append(seat.student)
    return list(found.values())


def _index(sheets: Sequence[Sheet]) -> dict[_Key, int]:
    """For each key, a bit for every sheet that has it. Bits spare a walk over all pairs of students."""
    holding: dict[_Key, int] = defaultdict(int)
    for index, sheet in enumerate(sheets):
        for _, variant, part in sheet.numbered():
            if part.form == "number" and (key := _key(variant, part, variant.values[part.name])):
                holding[key] |= 1 << index
    return holding


def _often_matched(masks: Sequence[int]) -> Iterator[int]:
    """The sheets that are in the most masks, if that is enough."""
    at_least = [-1] + [0] * len(masks)
    for mask in masks:
        for count in range(len(masks), 0, -1):
            at_least[count] |= at_least[count - 1] & mask
    best = next(filter(None, reversed(at_least[_FEWEST_MATCHES:])), 0)
    while best:
        index = best.bit_length() - 1
        best ^= 1 << index
        yield index


def _chance(matched: Sequence[_Stray], holding: Mapping[_Key, int], sheets: int) -> float:
    """How likely a sheet is to have all these keys, going by how common each is on the others."""
    chances: dict[tuple[str, Fraction], float] = {}
    for stray in matched:
        question, _, value = stray.key
        common = (holding[stray.key].bit_count() - 1) / max(sheets - 1, 1)
        # Specificity and FPR add up to 1, so matching both is one coincidence and not two.
        chances[question, min(value, 1 - value)] = max(common, stray.floor)
    return prod(chances.values())
