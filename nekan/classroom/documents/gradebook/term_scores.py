"""A term's totals, as scores for a gradebook."""

from fractions import Fraction

from nekan.classroom.documents.gradebook.scores import OUR_COMMENT, Lack, Score, Scores
from nekan.model.classes import Classroom, Heading, Seat
from nekan.model.errors import InputError
from nekan.model.numbers import short_text
from nekan.model.term.summaries import Status
from nekan.model.term.transcripts import Term, Transcript

_FULL_MARKS = Fraction(100)
_LACKS: dict[Status, Lack] = {
    "open": "open",
    "missing": "missing",
    "absent": "absent",
    "makeup": "making_up",
}


def term_roster(term: Term) -> Classroom:
    """A class without sheets, in which a gradebook's rows can be looked up."""
    seats = tuple(Seat(one.student, "", "", former_ids=one.former_ids) for one in term.transcripts)
    return Classroom("", "", "", Heading(term.title), (), seats)


def term_scores(term: Term) -> Scores:
    if not term.means[-1].totals:
        fix = "내지 않은 학습지, 결시, 검토할 답을 먼저 처리하세요."
        raise InputError("총점이 나온 학생이 아직 없습니다.", fix, code="term_no_totals")
    return Scores([*map(_score, term.transcripts)])


def _score(one: Transcript) -> Score:
    total = one.total
    if total.value is not None:
        comment = f"{OUR_COMMENT} 학기 총점 100점 중 {short_text(total.value, 2)}점"
        return Score(one.student, total.value, _FULL_MARKS, comment=(comment,))
    if one.student.left:
        return Score(one.student, lack="left")
    status = one.works[total.waits_for[0]].status if total.waits_for else "missing"
    return Score(one.student, lack=_LACKS.get(status, "pending"))
