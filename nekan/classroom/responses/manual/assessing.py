"""What a person made of an answer, checked and turned into a record."""

from fractions import Fraction

from nekan.classroom.responses.decisions import share_of
from nekan.grader.answers.reading import read_answer
from nekan.model.errors import InputError
from nekan.model.manual import Assessment, ManualAnswer
from nekan.model.numbers import short_text
from nekan.model.records import Override

MOST_COMMENT_CHARACTERS = 2000


def override_of(answer: ManualAnswer, made: Assessment) -> Override:
    if made.comment and not made.is_made:
        raise InputError("메모는 답을 채점한 뒤에 적을 수 있습니다.")
    if len(made.comment) > MOST_COMMENT_CHARACTERS:
        raise InputError(f"메모는 {MOST_COMMENT_CHARACTERS:,}자까지 적을 수 있습니다.")
    if made.reading is not None:
        _check_reading(answer, made.reading)
    if made.criteria is not None:
        known = {one.id for one in answer.variant.scheme.rubric_for(answer.part.name)}
        if not (known and known.issuperset(made.criteria)):
            raise InputError("그사이에 채점 기준이 바뀌었습니다.", "지금 기준으로 다시 채점하세요.")
    return Override(
        answer.student.id,
        answer.mark.number,
        answer.mark.typed,
        made.reading,
        None if made.criteria is not None else _share(answer, made.points),
        made.comment,
        picture=answer.writing.picture if answer.writing else "",
        criteria=made.criteria,
    )


def as_stored(answer: ManualAnswer, made: Assessment) -> Assessment:
    """As it reads once it is recorded: `2.0점` as `2`, and criteria in one order."""
    if made.criteria is not None:
        return Assessment(made.reading, None, tuple(sorted({*made.criteria})), made.comment)
    try:
        share = _share(answer, made.points)
    except InputError:
        return made
    points = None if share is None else short_text(share * answer.mark.max_points)
    return Assessment(made.reading, points, None, made.comment)


def _share(answer: ManualAnswer, points: str | None) -> Fraction | None:
    worth = answer.mark.max_points
    if points is None:
        return None
    # A worth such as 10/3 is shown rounded, and typing what is shown means all of it.
    return Fraction(1) if points == short_text(worth) else share_of(points, worth)


def _check_reading(answer: ManualAnswer, reading: str) -> None:
    if not answer.writing:
        raise InputError("학생이 직접 입력한 답은 고쳐 읽을 수 없습니다.")
    if read_answer(reading, answer.variant, answer.part).state == "unreadable":
        raise InputError(
            f"채점할 수 없는 답입니다: {reading[:40]}",
            "0.8이나 4/5처럼 다시 적거나, 정답인지 오답인지 직접 정하세요.",
        )
