"""What every question bank shares: the places that draw a variant, and the file that results."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from nekan.grader.slips import ROUNDING, SLIPS, TRUNCATION
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.variants import Variant
from nekan.processes import spread
from nekan.render.content.conventions import builds_on_answers

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")

XML_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'
_VARIANTS_WORTH_A_WORKER = 250
_NOT_IN_XML = bytes(set(range(32)) - set(b"\t\n\r"))


class Export(NamedTuple):
    """A bank's file, the steps to import it, and notices of what the LMS cannot do."""

    name: str
    data: bytes
    steps: tuple[Notice, ...]
    notices: tuple[Notice, ...]


class QuizPlace(NamedTuple):
    """A numbered place in the quiz, for which the LMS draws one of the `variants`.

    `questions` holds the first variant of each question that they belong to.
    """

    number: int
    questions: tuple[Variant, ...]
    variants: tuple[Variant, ...]

    def only(self, wanted: Callable[[Variant], bool]) -> "QuizPlace":
        """The place with just those questions."""
        questions = tuple(filter(wanted, self.questions))
        ids = {question.question for question in questions}
        return QuizPlace(
            self.number, questions, tuple(v for v in self.variants if v.question in ids)
        )

    def about(self, question: Variant) -> str:
        return f"{self.number}번({question.question})"

    def notice(self, question: Variant, code: str, text: str) -> Notice:
        """A notice about one of its questions."""
        return Notice(code, f"{self.about(question)}: {text}", question=question.question)


def write_each(write: Callable[[_Job], _Done], jobs: Sequence[_Job]) -> Iterator[_Done]:
    """`map(write, jobs)`, on every core if the bank is large."""
    return spread(write, jobs, worth=_VARIANTS_WORTH_A_WORKER)


def places(classroom: Classroom) -> list[QuizPlace]:
    """In the spec's order, with each distinct variant once.

    An LMS draws for each place on its own. So each question of a pool goes to only one of the pool's
    places, and nobody gets a question twice.
    """
    by_question: dict[str, list[Variant]] = defaultdict(list)
    for variant in classroom.variant_by_code.values():
        by_question[variant.question].append(variant)
    found: list[QuizPlace] = []
    for slot in classroom.outline:
        issued = [by_question[id] for id in slot.questions if id in by_question]
        for start in range(min(slot.draw, len(issued))):
            dealt = issued[start :: slot.draw]
            variants = tuple(variant for group in dealt for variant in group)
            found.append(QuizPlace(len(found) + 1, tuple(group[0] for group in dealt), variants))
    return found


def asked_places(classroom: Classroom) -> list[QuizPlace]:
    """The places without their void questions."""
    kept = (place.only(lambda variant: not variant.scheme.void) for place in places(classroom))
    return [place for place in kept if place.variants]


def part_points(variant: Variant) -> tuple[Fraction, ...]:
    return tuple(variant.scheme.points_for(part.name) for part in variant.parts)


def total_points(variant: Variant) -> Fraction:
    return sum(part_points(variant), Fraction(0))


def shared_notices(classroom: Classroom) -> Iterator[Notice]:
    """What is lost in an export to any LMS."""
    issued = {variant.question for variant in classroom.variant_by_code.values()}
    for slot in classroom.outline:
        if missing := ", ".join(id for id in slot.questions if id not in issued):
            text = f"어느 학습지에도 뽑히지 않아 내보낼 변형이 없는 문제: {missing}"
            yield Notice("bank_never_drawn", text)
    for place in places(classroom):
        for question in place.questions:
            # A further key may have been accepted on one form only.
            own = (v for v in place.variants if v.question == question.question)
            amended = next((v for v in own if any(p.also or p.accepted for p in v.parts)), question)
            yield from (place.notice(question, *loss) for loss in _losses(amended))
        if len(place.questions) > 1:
            names = ", ".join(question.question for question in place.questions)
            yield Notice(
                "bank_pool",
                f"{place.number}번: 다음 문제의 변형 가운데 하나가 나오며, "
                f"변형이 많은 문제일수록 자주 나옵니다: {names}",
            )


def _losses(question: Variant) -> Iterator[tuple[str, str]]:
    """The code and text of a notice for each feature of the question that is lost."""
    if question.scheme.void:
        yield "bank_void", "채점에서 뺀 문제여서 내보내지 않았습니다."
        return
    known = {one.id for one in question.misconceptions} | {TRUNCATION.id, ROUNDING.id}
    credited = (id for id, _ in question.scheme.partial_credit)
    if unseen := ", ".join(id for id in credited if id in SLIPS and id not in known):
        yield (
            "bank_slip_credit",
            f"LMS가 알아보지 못하는 실수({unseen})의 부분 점수는 응답을 내려받아 네 칸으로 채점할 때만 줍니다.",
        )
    if question.scheme.full_credit or any(part.also or part.accepted for part in question.parts):
        yield (
            "bank_further_keys",
            "LMS는 첫 정답만 맞게 채점합니다. 복수 정답, 유사 정답과 전원 정답은 응답을 내려받아 네 칸으로 채점할 때 반영됩니다.",
        )
    if any(part.form == "written" for part in question.parts):
        yield "bank_written", "서술형은 자동으로 채점되지 않습니다. 답을 읽고 점수를 주세요."


def follow_through_notices(asked: Sequence[QuizPlace], remedy: str) -> Iterator[Notice]:
    text = f"앞 답 기준 정답은 LMS에서 오답이 됩니다. {remedy}"
    for place in asked:
        for question in place.questions:
            if question.scheme.follow_through and builds_on_answers(question):
                yield place.notice(question, "bank_follow_through", text)


def uneven_notices(asked: Sequence[QuizPlace]) -> Iterator[Notice]:
    for place in asked:
        if len(totals := sorted({total_points(question) for question in place.questions})) > 1:
            points = ", ".join(f"{short_text(total)}점" for total in totals)
            text = f"{place.number}번: 뽑히는 문제에 따라 배점이 다릅니다 ({points})."
            yield Notice("bank_uneven_points", text)


def xml_bytes(xml: str) -> bytes:
    """One character that XML forbids, pasted into a spec, would block the whole import."""
    # Looking first is several times quicker than removing what is almost never there.
    if "\ufffe" in xml or "\uffff" in xml:
        xml = xml.replace("\ufffe", "").replace("\uffff", "")
    data = xml.encode(errors="replace")
    return data.translate(None, _NOT_IN_XML) if any(b in data for b in _NOT_IN_XML) else data


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()
