"""One class's marks, reduced to scores, concepts and families of mistakes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from nekan.classroom.home.log import Log
from nekan.classroom.responses.class_marks import grade, grade_alone
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.one_student import teachers_ledger
from nekan.model.classes import Classroom, Seat
from nekan.model.marks import Grading, Mark, Result
from nekan.model.records import Record
from nekan.model.subject.concepts import CONCEPTS, OTHER
from nekan.model.subject.families import FAMILIES, family_of
from nekan.model.term.summaries import Answered, Chances, PartId, Summary, Work
from nekan.model.variants import Part, Variant

# Any calculated answer can have these, so no question lists them.
_SLIPS = frozenset({"calculation", "notation"})
# Neither is one mistake that a student could get over.
_UNTRACKED = frozenset({"inherited", OTHER})


def summarise(
    name: str, classroom: Classroom, records: Sequence[Record], grading: Grading | None = None
) -> Summary:
    """`grading` saves marking the class again, where the caller has it."""
    grading = grading or grade(classroom, records)
    parts: dict[str, dict[PartId, None]] = defaultdict(dict)
    for variant in classroom.variant_by_code.values():
        for part in variant.parts:
            if _is_evidence(variant, part):
                parts[part.concept][variant.question, part.name] = None
    return Summary(
        name,
        classroom.id,
        classroom.heading.title,
        tuple(id for slot in classroom.outline for id in slot.questions),
        tuple(_works(classroom, grading, teachers_ledger(records), classroom.seats)),
        {concept: tuple(found) for concept, found in parts.items()},
        bool(classroom.reviews),
    )


def works_of(classroom: Classroom, records: Sequence[Record], ids: Collection[str]) -> list[Work]:
    """As in the class's summary, without marking anyone else."""
    log, works = Log.of(records), list[Work]()
    for id in ids:
        seats = [seat] if (seat := classroom.seat_by_id.get(id)) else []
        works += _works(classroom, grade_alone(classroom, log, id), teachers_ledger(log), seats)
    return works


def _works(
    classroom: Classroom, grading: Grading, ledger: Ledger, seats: Iterable[Seat]
) -> Iterator[Work]:
    """In the roster's order. Without a roster, those who answered have a result and no seat."""
    results = {result.student.id: result for result in grading.results}
    unplaced = {student.id for student in grading.unplaced}
    for seat in seats:
        id = seat.student.id
        if result := results.pop(id, None):
            work = _marked(result)
        elif seat.student.unnamed:
            continue
        else:
            work = _unmarked(classroom, seat, grading, id in unplaced)
        status = "makeup" if id in grading.making_up else work.status
        is_makeup = id in ledger.makeups and result is not None
        yield replace(work, status=status, is_makeup=is_makeup, former_ids=seat.former_ids)
    yield from map(_marked, results.values())


def _unmarked(classroom: Classroom, seat: Seat, grading: Grading, is_unplaced: bool) -> Work:
    work = Work(seat.student, "missing", classroom.sheet_of(seat).points)
    if is_unplaced:
        return replace(work, status="pending")
    if absent := grading.absent.get(seat.student.id):
        work = replace(work, absence=absent.reason, score=absent.score)
        if absent.score is not None:
            return replace(work, status="final")
        return replace(work, status="excused" if absent.excused else "absent")
    return replace(work, status="left") if seat.student.left else work


def _marked(result: Result) -> Work:
    asked, made, right = Counter[str](), Counter[str](), Counter[str]()
    earned: dict[str, float] = defaultdict(float)
    missed = []
    for mark, (_, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
        points = result.final_points(mark)
        if points is None or not _is_evidence(variant, part):
            continue
        # Right working from an earlier wrong answer shows this concept, whatever it is paid.
        is_right = mark.verdict in ("correct", "follow_through")
        asked[part.concept] += 1
        earned[part.concept] += 1 if is_right else float(points / mark.max_points)
        if is_right:
            right.update(_possible_families(variant, part))
        else:
            missed.append((variant.question, part.name))
            made.update(_family_shown(variant, mark))
    return Work(
        result.student,
        "pending" if result.pending else "final",
        result.max_score,
        None if result.pending else result.score,
        concepts={c: Answered(count, earned[c]) for c, count in asked.items() if c != OTHER},
        families={f: Chances(made[f], right[f]) for f in sorted({*made, *right} - _UNTRACKED)},
        missed=tuple(missed),
    )


def _is_evidence(variant: Variant, part: Part) -> bool:
    """A part that is void, or right for everyone, says nothing about the student."""
    scheme = variant.scheme
    is_marked = bool(scheme.points_for(part.name)) and part.name not in scheme.full_credit
    return is_marked and part.concept in CONCEPTS


def _possible_families(variant: Variant, part: Part) -> set[str]:
    offered = {option.misconception for option in part.options}
    families = {
        known.family
        for known in variant.misconceptions
        if (known.id in offered if offered else part.name in known.parts)
    }
    return families | _SLIPS if part.form == "number" else families


def _family_shown(variant: Variant, mark: Mark) -> list[str]:
    """That of the likeliest explanation, if there is one."""
    ids = mark.misconceptions[:1]
    found = [
        m.family if (m := variant.misconception(id)) else family_of(variant.kind, id) for id in ids
    ]
    return [family for family in found if family in FAMILIES]
