"""What the scores are scaled to: the file's maximum or the teacher's, and never a guess."""

from collections.abc import Collection
from fractions import Fraction

from nekan.lms.gradebooks.books import Gradebook, Item, grade_value
from nekan.model.errors import InputError
from nekan.model.numbers import round_half_up, short_text

DECIMALS = 2

_CHECK = "이 항목이 몇 점 만점인지 확인해 알려 주세요."


def maximum_of(
    book: Gradebook, item: Item, points: Fraction | None, own_maximums: Collection[Fraction]
) -> Fraction:
    """`points` is the teacher's word.

    A teacher's own column that says nothing of a scale takes the scores as they are, if they all
    have the same maximum.
    """
    name = book.grid.name
    if points is None and item.points:
        return item.points
    if points is None and book.kind == "own" and not item.hints_at_scale and len(own_maximums) == 1:
        (points,) = own_maximums
    if points is None:
        cause = f"‘{item.heading}’ 열이 몇 점 만점인지 파일에 적혀 있지 않습니다."
        values = {"column": item.heading}
        raise InputError(cause, _CHECK, name, code="gradebook_no_maximum", values=values)
    if points <= 0:
        raise InputError("만점은 0보다 커야 합니다.", _CHECK, code="gradebook_wrong_maximum")
    # An export rounds its numbers: a maximum of 6.667 is shown as 6.67.
    shown = round_half_up(points, DECIMALS)
    if item.points and round_half_up(item.points, DECIMALS) != shown:
        cause = f"파일에 적힌 만점({short_text(item.points)}점)이 알려 준 만점과 다릅니다."
        fix = "파일의 만점이 틀렸으면 그 파일을 만든 곳에서 먼저 고치세요."
        raise InputError(cause, fix, name, code="gradebook_two_maximums")
    highest = max((grade_value(row.at(item.column)) or 0 for row in book.rows), default=0)
    if not item.points and round_half_up(Fraction(highest), DECIMALS) > shown:
        cause = (
            f"‘{item.heading}’ 열에 만점({short_text(points)}점)보다 "
            f"큰 성적({short_text(Fraction(highest))}점)이 있습니다."
        )
        raise InputError(cause, _CHECK, name, code="gradebook_wrong_maximum")
    return points
