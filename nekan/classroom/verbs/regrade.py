"""What a later spec does to a class: what it amends, whose score changes, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

import yaml
from msgspec.structs import asdict, replace

from nekan.classroom.home.atomic_files import storable
from nekan.classroom.home.store import Store, save_over
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.roster.amendments import changes_between
from nekan.classroom.roster.issuing import current_spec, with_marking
from nekan.generator.spec.compare import with_issued_ids
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.generator.spec.totals import changes_points, written_out
from nekan.generator.spec.yaml_reader import read_document
from nekan.grader.marking import mark_sheet
from nekan.model.amendments import Amendment, Change, Rescored
from nekan.model.classes import Classroom, Heading, Student
from nekan.model.credit import passing_mistakes
from nekan.model.errors import InputError
from nekan.model.exams import number_order
from nekan.model.marks import VERDICT_NAMES, Grading, Mark, Result
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.records import Record
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant
from nekan.tables.wording import label

MAX_REASON = 500


class ScoreChange(NamedTuple):
    """`before` and `after` are (score, most possible). A `pending` score may still change."""

    student: Student
    before: tuple[Fraction, Fraction]
    after: tuple[Fraction, Fraction]
    reasons: tuple[str, ...]
    pending: bool = False

    def __str__(self) -> str:
        before, after = ("/".join(map(short_text, pair)) for pair in (self.before, self.after))
        note = " 미확정" if self.pending else ""
        return f"{label(self.student)}: {before} → {after}{note} ({'; '.join(self.reasons)})"


class Revision(NamedTuple):
    """`changes` are the students' scores, and `amended` what was changed in the questions.

    With `reprint`, the worksheets no longer read as they were printed.
    """

    changes: tuple[ScoreChange, ...]
    warnings: tuple[Notice, ...]
    amended: tuple[Change, ...] = ()
    reprint: bool = False
    reason: str = ""

    @property
    def summary(self) -> Notice:
        count = len(self.changes)
        text = f"다시 채점했습니다. 점수나 만점이 바뀐 학생은 {count:,}명입니다."
        return Notice("revised", text, count=count)


def revise(store: Store, spec: Spec, reason: str = "", *, heading: bool = False) -> Revision:
    """Word and mark the class by this spec from now on. It is refused if it changes any numbers.

    What changed goes into the class's amendments, with the `reason`. If nothing did, the reason is
    for the last amendment, should that have none. With `heading`, the spec's heading is taken too.
    """
    with store.working():
        before = store.load()
        spec = with_issued_ids(spec, before.outline)
        after = with_marking(before, spec)
        after = replace(after, heading=_heading(after, before, spec)) if heading else after
        after, revision = recorded(before, after, store.records(), reason)
        save_over(store, before, after)
    return revision


def _heading(after: Classroom, before: Classroom, spec: Spec) -> Heading:
    """Only what the spec changes. A follow-up's title, for one, is not that of its spec."""
    was, now = asdict(current_spec(before).heading), asdict(spec.heading)
    was |= {"logo": before.heading.logo, "templates": before.heading.templates}
    return replace(after.heading, **{key: value for key, value in now.items() if value != was[key]})


def checked_reason(reason: str) -> str:
    if len(reason) > MAX_REASON:
        raise InputError("정정 사유가 너무 깁니다.", f"{MAX_REASON}자 안으로 줄이세요.")
    return " ".join(storable(reason).split())


def recorded(
    before: Classroom, after: Classroom, records: Sequence[Record], reason: str = ""
) -> tuple[Classroom, Revision]:
    """The later class with an amendment that says how it differs, and the same for the teacher."""
    reason, found = checked_reason(reason), changes_between(before, after)
    effects, amended = {effect for effect, _ in found}, tuple(change for _, change in found)
    changes, warnings = _compare(before, after, records) if "marks" in effects else ((), [])
    headings = (replace(one.heading, parts=()) for one in (before, after))
    if reprint := "worksheet" in effects or len(set(headings)) > 1:
        text = "학습지의 글이나 그림이 바뀌었습니다. 수와 학생이 낸 답은 그대로이니, 이미 인쇄했다면 다시 인쇄하세요."
        warnings.append(Notice("reprint", text))
    amendments = after.amendments
    if amended:
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        rescored = tuple(Rescored(one.student.id, *one[1:]) for one in changes)
        amendments += (Amendment(time, reason, amended, rescored, reprint),)
    elif reason and amendments and not amendments[-1].reason:
        amendments = (*amendments[:-1], replace(amendments[-1], reason=reason))
        warnings.append(Notice("amendment_reason_added", "마지막 정정 기록에 사유를 적었습니다."))
    return replace(after, amendments=amendments), Revision(
        changes, tuple(warnings), amended, reprint, reason
    )


def revise_questions(
    store: Store, settings: Mapping[str, Mapping[str, Any]], reason: str = ""
) -> Revision:
    """Revise by the class's current spec, with these settings of each question replaced."""
    try:
        with store.working():
            classroom = store.load()
            text = with_settings(current_spec(classroom), settings)
            return revise(store, parse_spec(text, "", assets=False, later_for=classroom), reason)
    except InputError as error:
        # The teacher never saw this text, so its line numbers would mean nothing.
        raise InputError(error.cause, error.fix) from None


def with_settings(spec: Spec, settings: Mapping[str, Mapping[str, Any]]) -> str:
    """The spec's text with these settings of each question replaced, or removed by `None`.

    Points are given as they are printed. If any change, `total` gives way to the points that it led to.
    """
    ids, data = iter(spec.questions), read_document(spec.text, spec.name).data
    # Given to each question instead, so that one of them can go without it.
    inherited = data.pop("tolerance", None)
    scaled = {}
    repriced = (
        changes_points(spec.questions[id], one["points"])
        for id, one in settings.items()
        if "points" in one
    )
    if "total" in data and any(repriced):
        del data["total"]
        scaled = {id: written_out(question) for id, question in spec.questions.items()}

    def edited(entry: dict[str, Any]) -> dict[str, Any]:
        if "pool" in entry:
            return entry | {"pool": [edited(inner) for inner in entry["pool"]]}
        id = next(ids)
        merged = {"tolerance": inherited, **entry, **scaled.get(id, {}), **settings.get(id, {})}
        return {key: value for key, value in merged.items() if value is not None}

    data["questions"] = [*map(edited, data["questions"])]
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)


def _compare(
    before: Classroom, after: Classroom, records: Sequence[Record]
) -> tuple[tuple[ScoreChange, ...], list[Notice]]:
    was, now = grade(before, records), grade(after, records)
    pairs = list(zip(was.results, now.results, strict=True))
    changes = tuple(
        ScoreChange(
            new.student,
            (old.score, old.max_score),
            (new.score, new.max_score),
            reasons,
            new.pending,
        )
        for old, new in pairs
        if (reasons := _reasons(old, new))
    )
    warnings = list(_warnings(before, after))
    if kept := [one for old, new in pairs for one in _kept_overrides(old, new)]:
        text = f"선생님이 직접 정한 점수는 새 기준과 달라도 그대로 두었습니다: {', '.join(kept)}."
        warnings.append(Notice("overrides_kept", text))
    return (*changes, *_absentees_changes(was, now)), warnings


def _absentees_changes(was: Grading, now: Grading) -> Iterator[ScoreChange]:
    """A 인정점 is a share of the maximum, and moves with it."""
    for student in now.missing:
        old, new = was.absent.get(student.id), now.absent.get(student.id)
        if old and new and old != new and old.score is not None and new.score is not None:
            scores = (old.score, old.max_score), (new.score, new.max_score)
            yield ScoreChange(student, *scores, ("만점이 바뀌어 인정점을 같은 비율로 조정",))


def _reasons(old: Result, new: Result) -> tuple[str, ...]:
    if old.attempt != new.attempt:
        return (f"반영하는 제출 {old.attempt}차 → {new.attempt}차",)
    numbers: dict[str, list[str]] = {}
    rows = zip(old.marks, new.marks, old.sheet.numbered(), new.sheet.numbered(), strict=True)
    for was, now, (_, old_variant, old_part), (_, new_variant, new_part) in rows:
        if (was.points, was.max_points) != (now.points, now.max_points):
            reason = _reason(was, now, (old_variant, old_part), (new_variant, new_part))
            numbers.setdefault(reason, []).append(now.number)
    return tuple(f"{', '.join(where)} {reason}" for reason, where in numbers.items())


def _reason(was: Mark, now: Mark, before: tuple[Variant, Part], after: tuple[Variant, Part]) -> str:
    old, new = before[0].scheme, after[0].scheme
    if old.is_void(now.part) != new.is_void(now.part):
        return "채점에서 제외" if new.is_void(now.part) else "채점에 다시 포함"
    causes = []
    if (now.part in old.full_credit) != (now.part in new.full_credit):
        causes.append("전원 정답" if now.part in new.full_credit else "전원 정답 취소")
    elif was.typed != now.typed:
        causes.append("피드백 뒤에 바꾼 답의 처리 변경")
    elif was.verdict != now.verdict:
        verdicts = f"{VERDICT_NAMES[was.verdict]} → {VERDICT_NAMES[now.verdict]}"
        causes.append(f"{_cause(*before, *after)}으로 {verdicts}")
    if was.max_points != now.max_points:
        causes.append(f"배점 {short_text(was.max_points)}점 → {short_text(now.max_points)}점")
    return ", ".join(causes) or "부분 점수 변경"


def _cause(old: Variant, was: Part, new: Variant, now: Part) -> str:
    if old.answer(was) != new.answer(now):
        return "정답 정정"
    if was.also != now.also:
        return "복수 정답 변경" if was.also else "복수 정답 인정"
    if was.accepted != now.accepted:
        return "유사 정답 변경" if was.accepted else "유사 정답 인정"
    return "허용 오차 변경" if old.scheme.tolerance != new.scheme.tolerance else "채점 기준 변경"


def _kept_overrides(old: Result, new: Result) -> Iterator[str]:
    """Marks that the amendment would have changed, had the teacher not decided them."""
    if old.attempt != new.attempt or not any(mark.overridden for mark in new.marks):
        return
    answers = {mark.number: mark.typed for mark in new.marks}
    undecided = (mark_sheet(result.sheet, answers) for result in (old, new))
    for mark, was, now in zip(new.marks, *undecided, strict=True):
        is_passed_over = was.verdict != now.verdict and now.points not in (None, mark.points)
        if mark.overridden and mark.points is not None and is_passed_over:
            points = f"{short_text(mark.points)}점, 새 기준으로는 {short_text(now.points or 0)}점"
            yield f"{label(new.student)} {mark.number} ({points})"


def _warnings(before: Classroom, after: Classroom) -> Iterator[Notice]:
    """Misconceptions that earn credit under the new tolerance and did not under the old."""
    passing: dict[str, Counter[str]] = defaultdict(Counter)
    for old_sheet, sheet in zip(before.sheets, after.sheets, strict=True):
        for position, (old, new) in enumerate(
            zip(old_sheet.variants, sheet.variants, strict=True), 1
        ):
            if old.scheme.tolerance == new.scheme.tolerance or new.scheme.void:
                continue
            numbers = dict(zip((p.name for p in new.parts), new.numbers(position), strict=True))
            now, was = passing_mistakes(new), passing_mistakes(old)
            known = {mistake.id: mistake for mistake in new.misconceptions}
            for part, id in now:
                if (part, id) not in was:
                    passing[numbers[part]][plain(known[id].title)] += 1
    for number in sorted(passing, key=number_order):
        names = ", ".join(f"{name} ({count}부)" for name, count in passing[number].most_common())
        text = f"허용 오차가 넓어져 {number}에서 오개념으로 구한 값도 정답이 됩니다: {names}"
        yield Notice("tolerance_passes_mistake", text, number=number)
