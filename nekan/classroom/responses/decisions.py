"""A teacher's decisions, from review.xlsx or a web page, as records."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from nekan.classroom.responses.attempts import Attempt, fold, typed_points
from nekan.classroom.responses.identify_student import match, own_sheet
from nekan.classroom.responses.ledger import Ledger
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Classroom, Student
from nekan.model.errors import InputError
from nekan.model.marks import Decision, Mark, Result, ReviewItem
from nekan.model.numbers import short_text
from nekan.model.records import Override, Record, Ruling
from nekan.tables.formats.dates import date_parts
from nekan.tables.people import clean_id

_WORDS = {
    word: meaning
    for meaning, words in {
        "right": "정답 맞음 o ○ correct",
        "wrong": "오답 틀림 x × wrong",
        "blank": "무응답 빈칸 blank",
        "likely": "추정대로 추정",
        "accept": "인정 수락 반영 accept",
        "reject": "거절 거부 reject",
        "ignore": "무시 제외 ignore",
        "discard": "제출무시",
        "seen": "확인 완료 ok",
        "withdraw": "취소",
    }.items()
    for word in words.split()
}
_ATTEMPT = re.compile(r"([0-9]{1,4})\s*(?:차|회|번째)?")
_CRITERIA = re.compile(r"기준\s*(없음|[0-9\s,.]+)")


def item_of_mark(result: Result, mark: Mark) -> ReviewItem:
    """Any mark, as something to decide on."""
    writing = result.writings.get(mark.number)
    scheme = next(variant.scheme for n, variant, _ in result.sheet.numbered() if n == mark.number)
    return ReviewItem(
        "answer",
        "",
        result.student,
        "",
        number=mark.number,
        typed=mark.typed,
        likely=mark.typed if mark.is_guess else "",
        rubric=scheme.rubric_for(mark.part),
        writing=writing.picture if writing else "",
        is_guess=mark.is_guess,
    )


class Decider:
    """Turns decisions into records, against one state of a class.

    An `InputError` gives the fix, and in `values["field"]` the part of the decision at fault.
    """

    def __init__(
        self, classroom: Classroom, records: Sequence[Record], results: Iterable[Result]
    ) -> None:
        self.classroom = classroom
        self.results = {result.student.id: result for result in results}
        self.ledger = Ledger(records)
        self.matching = match(classroom, self.ledger)
        self.directory = self.matching.directory

    def decide(self, item: ReviewItem, decision: Decision) -> Override | Ruling:
        if _meaning(decision.word) == "withdraw":
            decision = Decision()
        if item.kind == "answer" and _meaning(decision.word) == "discard":
            return self._discard(item, decision)
        if item.kind == "answer":
            return _override(self.results[item.student.id], item, decision)
        if decision.reading or decision.points:
            raise InputError("이 줄에는 답이나 점수를 적을 수 없습니다.", "'결정' 칸에만 적으세요.")
        rule = {
            "unknown_student": self._placement,
            "repeat": self._choice,
            "late_change": _change,
            "paper_change": _change,
            "problem": _acknowledgement,
            "misplaced": _acknowledgement,
            "blanks": confirmation,
        }[item.kind]
        word = item.likely if _meaning(decision.word) == "likely" else decision.word
        if decision.word and not word:
            raise InputError("추정한 값이 없습니다.", "결정을 직접 적으세요.")
        return replace(rule(item, word), withdrawn=not word, comment=decision.comment)

    def _discard(self, item: ReviewItem, decision: Decision) -> Ruling:
        """Set aside the whole submission that this answer came in, such as one typed on the wrong row."""
        id = item.student.id
        attempt = self._attempts(id)[self.results[id].attempt - 1]
        answer = attempt.answers.get(item.number)
        submission = answer.submission if answer else attempt.submissions[-1]
        return Ruling(submission.id, "ignore", id, comment=decision.comment)

    def _attempts(self, id: str) -> list[Attempt]:
        return fold(id, self.matching.received[id], self.ledger, self.classroom.policy).attempts

    def _placement(self, item: ReviewItem, word: str) -> Ruling:
        if not word or _meaning(word) == "ignore":
            return Ruling(item.subject, "ignore")
        id = clean_id(word)
        if seat := self.directory.find(Student(id)).seat:
            return Ruling(item.subject, "assign", seat.student.id)
        submission = next(s for _, s in self.ledger.submissions if s.id == item.subject)
        # Someone who brought their own sheet may join a named roster, under the id that they gave.
        may_join = id == submission.who.id or not (self.directory.has_roster or _meaning(word))
        if may_join and own_sheet(self.classroom, submission):
            return Ruling(item.subject, "assign", id)
        raise InputError(
            f"명단에서 이 학번의 학생을 찾지 못했습니다: {word[:40]}",
            "명단의 학번을 그대로 적거나 '무시'를 고르세요.",
            values={"field": "student"},
        )

    def _choice(self, item: ReviewItem, word: str) -> Ruling:
        id = item.student.id
        if not word:
            return Ruling(item.subject, "choose", id)
        attempts = self._attempts(id)
        chosen = _ATTEMPT.fullmatch(word)
        if not chosen or not 1 <= int(chosen[1]) <= len(attempts):
            raise _not_understood(word, f"1차부터 {len(attempts)}차까지 중에서 하나를 적으세요.")
        return Ruling(attempts[int(chosen[1]) - 1].submissions[0].id, "choose", id)


def _meaning(word: str) -> str:
    return _WORDS.get("".join(word.casefold().split()), "")


def _not_understood(word: str, fix: str) -> InputError:
    return InputError(f"결정을 이해하지 못했습니다: {word[:40]}", fix)


def _override(result: Result, item: ReviewItem, decision: Decision) -> Override:
    """A word, a reading and points may come together, if they give the same points."""
    # Giving points for handwriting, or taking them back, leaves its confirmed reading in place.
    confirmed = item.typed if item.writing and not item.is_guess else None
    base = Override(
        item.student.id,
        item.number,
        item.typed,
        confirmed,
        comment=decision.comment,
        picture=item.writing,
    )
    worth = _mark_of(result.marks, item.number).max_points
    said = {}
    if decision.reading:
        said[f"고쳐 읽을 답 {decision.reading[:40]}"] = _readable(result, base, decision.reading)
    if decision.points:
        said[f"줄 점수 {decision.points[:40]}"] = replace(
            base, share=share_of(decision.points, worth)
        )
    if decision.word:
        said[decision.word[:40]] = _worded(result, base, decision.word, item, worth)
    if len(said) > 1 and len({_points(result, override) for override in said.values()}) > 1:
        raise InputError(f"서로 다른 결정이 겹칩니다: {', '.join(said)}", "하나만 남기고 지우세요.")
    return next(iter(said.values()), base)


def _worded(
    result: Result, base: Override, word: str, item: ReviewItem, worth: Fraction
) -> Override:
    meaning = _meaning(word)
    if meaning in ("right", "wrong"):
        return replace(base, share=Fraction(meaning == "right"))
    if meaning == "blank":
        return replace(base, reading="")
    if meaning == "likely":
        return _readable(result, base, item.likely)
    if listed := _CRITERIA.fullmatch(word):
        return replace(base, criteria=_criteria(listed[1], item))
    if word.endswith("점"):
        return replace(base, share=share_of(word, worth))
    raise _not_understood(
        word,
        "정답, 오답, 무응답, 추정대로 중에서 고르세요. "
        "답은 '고쳐 읽을 답' 칸에, 점수는 '줄 점수' 칸에 적으세요.",
    )


def _criteria(places: str, item: ReviewItem) -> tuple[str, ...]:
    """The ids of the criteria at these places in the rubric. `0` and `없음` both mean none."""
    if not item.rubric:
        raise InputError("채점 기준이 없는 문항입니다.", "'줄 점수' 칸에 점수를 적으세요.")
    met = {int(digit) for digit in places if digit.isdigit()} - {0}
    if max(met, default=0) > len(item.rubric):
        fix = f"1부터 {len(item.rubric)}까지의 번호를 적으세요."
        raise InputError(f"없는 기준입니다: {max(met)}", fix)
    return tuple(sorted(item.rubric[place - 1].id for place in met))


def _points(result: Result, override: Override) -> Fraction | None:
    """With the student's other answers in place, since a reading may follow from them."""
    typed = {mark.number: mark.typed for mark in result.marks}
    marks = mark_sheet(result.sheet, typed, {override.number: override})
    return _mark_of(marks, override.number).points


def _mark_of(marks: Iterable[Mark], number: str) -> Mark:
    return next(mark for mark in marks if mark.number == number)


def _readable(result: Result, base: Override, reading: str) -> Override:
    if not reading:
        raise InputError("추정한 답이 없습니다.", "'고쳐 읽을 답' 칸에 답을 직접 적으세요.")
    override = replace(base, reading=reading)
    if _points(result, override) is None or date_parts(reading):
        raise InputError(
            f"고쳐 읽을 답을 채점할 수 없습니다: {reading[:40]}",
            "0.8이나 4/5처럼 다시 적거나, 정답, 오답 또는 점수를 직접 정하세요.",
            values={"field": "reading"},
        )
    return override


def share_of(text: str, worth: Fraction) -> Fraction:
    if not worth:
        raise InputError("배점이 0인 문항에는 점수를 줄 수 없습니다.", "점수를 지우세요.")
    points = typed_points(text)
    if points is None or not 0 <= points <= worth:
        fix = f"점수는 0부터 {short_text(worth)}까지의 수로 적으세요."
        raise InputError(f"점수로 쓸 수 없습니다: {text[:40]}", fix, values={"field": "points"})
    return points / worth


def _change(item: ReviewItem, word: str) -> Ruling:
    if _meaning(word) == "accept":
        return Ruling(item.subject, "accept", number=item.number)
    if word and _meaning(word) not in ("reject", "ignore"):
        raise _not_understood(word, "'인정' 또는 '거절'을 고르세요.")
    return Ruling(item.subject, "reject", number=item.number)


def _acknowledgement(item: ReviewItem, word: str) -> Ruling:
    if word and _meaning(word) not in ("seen", "ignore"):
        raise _not_understood(word, "처리했으면 '확인'을 고르세요.")
    return Ruling(item.subject, "ignore")


def confirmation(item: ReviewItem, word: str) -> Ruling:
    if word and _meaning(word) not in ("seen", "blank"):
        raise _not_understood(word, "모두 학생이 비워 둔 칸이면 '확인'을 고르세요.")
    return Ruling(item.subject, "confirm", blanks=item.blanks)
