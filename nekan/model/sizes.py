"""How large a class may be, and the stand-ins for a class without a roster."""

from collections.abc import Sequence

from nekan.model.classes import Slot, Student
from nekan.model.errors import InputError

MAX_STUDENTS = 10_000
MAX_DRAWN = 100_000
"""Students times the questions on a sheet."""
MAX_SAMPLED_ROWS = 2_000_000
"""Sheets times the rows of real predictions on one, all of which a class stores."""


def unnamed_students(count: int) -> list[Student]:
    """Stand-ins for sheets that are handed out at random. The S keeps Excel off the zeros."""
    check_size(count)
    return [Student(f"S{number:03}", unnamed=True) for number in range(1, count + 1)]


def check_sampled_rows(sheets: int, rows: int) -> None:
    if sheets * rows > MAX_SAMPLED_ROWS:
        raise InputError(
            f"학습지 {sheets:,}부에 자료 {rows:,}행씩은 너무 많습니다. 한 학급은 모두 {MAX_SAMPLED_ROWS:,}행까지입니다.",
            "학생마다 받을 행의 수(rows)를 줄이거나 학급을 나누세요.",
        )


def check_size(count: int, outline: Sequence[Slot] = ()) -> None:
    if count > MAX_STUDENTS:
        raise InputError(f"한 학급은 {MAX_STUDENTS:,}명까지입니다.", "학급을 나누어 만드세요.")
    questions = sum(slot.draw for slot in outline)
    if count * questions > MAX_DRAWN:
        raise InputError(
            f"학습지 {count:,}부에 {questions}문제씩은 너무 많습니다. 한 학급은 모두 {MAX_DRAWN:,}문제까지입니다.",
            "학급을 나누거나 문제를 줄이세요.",
        )
