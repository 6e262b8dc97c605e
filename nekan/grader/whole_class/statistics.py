"""A class's marks as a whole: scores, parts, and who holds which misconception."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import correlation, fmean, median, stdev
from typing import NamedTuple

from nekan.grader.slips import SLIPS
from nekan.grader.whole_class.copying import coincidences
from nekan.model.analysis import (
    FEWEST_FOR_AVERAGES,
    FEWEST_FOR_DISCRIMINATION,
    FEWEST_FOR_RELIABILITY,
    Analysis,
    Band,
    HeldMisconception,
    Holder,
    PartSummary,
    Scores,
)
from nekan.model.classes import Classroom, Student
from nekan.model.marks import Grading, Mark, Result
from nekan.model.subject.concepts import CONCEPTS, OTHER
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant

_BANDS = 10
_FORM_LABELS = {
    "cell": "칸 구별",
    "metric_name": "지표 이름",
    "choice": "선택형",
    "written": "서술형",
}


class _Answer(NamedTuple):
    """The `share` earned of this part's points, and `rest`, the share of all other marked points."""

    mark: Mark
    variant: Variant
    part: Part
    student: Student
    share: float | None
    rest: float | None


def analyse(classroom: Classroom, grading: Grading) -> Analysis:
    """Answers that wait for the teacher, and parts not yet handed in, count in no average."""
    answers = [answer for result in grading.results for answer in _answers(result)]
    wrong = [
        one
        for one in answers
        if one.mark.verdict == "wrong" and not one.variant.scheme.is_void(one.part.name)
    ]
    return Analysis(
        _scores(grading.results),
        _parts(classroom, answers),
        _misconceptions(wrong),
        sum(not one.mark.misconceptions and not one.mark.overridden for one in wrong),
        coincidences(classroom, grading),
    )


def _answers(result: Result) -> Iterator[_Answer]:
    rows = [
        (
            mark,
            variant,
            part,
            float(mark.points or 0),
            float(mark.max_points) * (mark.points is not None),
        )
        for mark, (_, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True)
        if mark.number not in result.awaited
    ]
    earned, worth = sum(row[3] for row in rows), sum(row[4] for row in rows)
    for mark, variant, part, points, most in rows:
        share = points / most if most else None
        rest = (earned - points) / (worth - most) if worth > most else None
        yield _Answer(mark, variant, part, result.student, share, rest)


def _scores(results: Sequence[Result]) -> Scores:
    rows = [(result, result.score, most) for result in results if (most := result.max_score)]
    totals = {most for *_, most in rows}
    out_of = totals.pop() if len(totals) == 1 else None
    tally = Counter(
        (min(score * _BANDS // most, _BANDS - 1), result.pending) for result, score, most in rows
    )
    bands = tuple(Band(n * 100 // _BANDS, tally[n, False], tally[n, True]) for n in range(_BANDS))
    settled = [row for row in rows if not row[0].pending]
    counts = (len(settled), len(rows) - len(settled))
    if len(settled) < FEWEST_FOR_AVERAGES:
        return Scores(*counts, out_of, bands)
    values = [float(score if out_of else 100 * score / most) for _, score, most in settled]
    alpha = _reliability([result for result, *_ in settled if not result.awaited])
    return Scores(*counts, out_of, bands, fmean(values), median(values), stdev(values), alpha)


def _spread(values: Sequence[float]) -> float:
    """The sum of squared deviations. `statistics.variance` is exact, and far slower."""
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


def _reliability(results: Sequence[Result]) -> float | None:
    """Cronbach's alpha, which needs every student to have had the same parts."""
    columns: dict[tuple[str, str], list[float]] = defaultdict(list)
    for result in results:
        for mark in result.marks:
            if mark.max_points:
                columns[mark.question, mark.part].append(float(mark.points or 0))
    size = len(columns)
    same_parts = all(len(column) == len(results) for column in columns.values())
    if len(results) < FEWEST_FOR_RELIABILITY or size < 2 or not same_parts:
        return None
    totals = [sum(row) for row in zip(*columns.values(), strict=True)]
    if not _varies(totals):
        return None
    return size / (size - 1) * (1 - sum(map(_spread, columns.values())) / _spread(totals))


def _varies(values: Sequence[float]) -> bool:
    return max(values) - min(values) > 1e-9


def _parts(classroom: Classroom, answers: Sequence[_Answer]) -> tuple[PartSummary, ...]:
    """In the spec's order, since sheets may be shuffled or drawn from pools. An exam's 선택형 go first."""
    groups: dict[tuple[str, str], list[_Answer]] = defaultdict(list)
    for answer in answers:
        groups[answer.mark.question, answer.mark.part].append(answer)
    questions = (question for slot in classroom.outline for question in slot.questions)
    order = {question: place for place, question in enumerate(questions)}
    keys = sorted(groups, key=lambda key: order.get(key[0], len(order)))
    if classroom.heading.exam:
        keys.sort(key=lambda key: groups[key][0].part.form != "choice")
    return tuple(_summary(groups[key]) for key in keys)


def _summary(answers: Sequence[_Answer]) -> PartSummary:
    first = answers[0]
    step = first.variant.step(first.part)
    shares = [one.share for one in answers if one.share is not None]
    return PartSummary(
        first.mark.question,
        first.mark.part,
        plain(step.label) if step else _subject(first.part),
        tuple(number for number, _ in Counter(one.mark.number for one in answers).most_common()),
        dict(Counter(one.mark.verdict for one in answers)),
        first.variant.scheme.is_void(first.part.name),
        fmean(shares) if len(shares) >= FEWEST_FOR_AVERAGES else None,
        _discrimination(answers),
    )


def _subject(part: Part) -> str:
    """What a part with no number is about. A teacher's own may say only how it is answered."""
    is_known = part.concept in CONCEPTS and part.concept != OTHER
    return CONCEPTS[part.concept] if is_known else _FORM_LABELS[part.form]


def _discrimination(answers: Sequence[_Answer]) -> float | None:
    """The part is left out of the total, since it would correlate with itself."""
    pairs = [
        (one.share, one.rest) for one in answers if one.share is not None and one.rest is not None
    ]
    if len(pairs) < FEWEST_FOR_DISCRIMINATION:
        return None
    shares, rests = zip(*pairs, strict=True)
    return correlation(shares, rests) if _varies(shares) and _varies(rests) else None


def _misconceptions(wrong: Sequence[_Answer]) -> tuple[HeldMisconception, ...]:
    # Two questions of a teacher's own may use one id for different mistakes.
    held: dict[tuple[str, str], dict[Student, list[str]]] = defaultdict(lambda: defaultdict(list))
    reteach = {}
    for answer in wrong:
        for id in answer.mark.misconceptions[:1]:
            if known := answer.variant.misconception(id) or SLIPS.get(id):
                held[id, known.title][answer.student].append(answer.mark.number)
                reteach[id, known.title] = known.reteach
    found = (
        HeldMisconception(
            id,
            plain(title),
            plain(reteach[id, title]),
            tuple(Holder(student, tuple(numbers)) for student, numbers in holders.items()),
        )
        for (id, title), holders in held.items()
    )
    return tuple(sorted(found, key=lambda one: (-len(one.holders), one.id)))
