"""How messages name people and lists."""

from collections.abc import Mapping, Sequence

from nekan.model.classes import Student
from nekan.model.numbers import short_text
from nekan.model.variants import Criterion

_MOST_LISTED = 15


def label(student: Student) -> str:
    return " ".join(filter(None, [student.id or student.login or student.email, student.name]))


def listed(texts: Sequence[str]) -> str:
    shown = ", ".join(text[:50] for text in texts[:_MOST_LISTED])
    return f"{shown} 외 {len(texts) - _MOST_LISTED}건" if len(texts) > _MOST_LISTED else shown


def answers_line(answers: Mapping[str, str]) -> str:
    return listed([f"{number} {typed}" for number, typed in answers.items() if typed])


def rubric_lines(rubric: Sequence[Criterion]) -> str:
    return "\n".join(
        f"{place}. {one.text} ({short_text(one.points)}점)" for place, one in enumerate(rubric, 1)
    )
