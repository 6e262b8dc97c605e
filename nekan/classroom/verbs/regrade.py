"""What a later spec does to a class's marks: whose score changes, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import yaml

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.roster.issuing import current_spec, with_marking
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.generator.spec.yaml_reader import read_document
from nekan.model.classes import Classroom, Student
from nekan.model.credit import passing_mistakes
from nekan.model.errors import InputError
from nekan.model.marks import VERDICT_NAMES, Mark, Result
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.records import Record
from nekan.model.text.prose import plain
from nekan.model.variants import Scheme
from nekan.tables.numbering import number_order
from nekan.tables.wording import label


class ScoreChange(NamedTuple):
    """`before` and `after` are (score, most possible)."""

    student: Student
    before: tuple[Fraction, Fraction]
    after: tuple[Fraction, Fraction]
    reasons: tuple[str, ...]

    def __str__(self) -> str:
        before, after = ("/".join(map(short_text, pair)) for pair in (self.before, self.after))
        return f"{label(self.student)}: {before} → {after} ({'; '.join(self.reasons)})"


class Revision(NamedTuple):
    changes: tuple[ScoreChange, ...]
    warnings: tuple[Notice, ...]

    @property
    def summary(self) -> Notice:
        count = len(self.changes)
        text = f"다시 채점했습니다. 점수나 만점이 바뀐 학생은 {count:,}명입니다."
        return Notice("revised", text, count=count)


def revise(store: Store, spec: Spec) -> Revision:
    """Mark the class by this spec from now on. It is refused if it changes a question."""
    with store.working(), store.locked():
        before = store.load()
        after = with_marking(before, spec)
        store.save(after)
    return _compare(before, after, store.records())


def revise_questions(store: Store, settings: Mapping[str, Mapping[str, Any]]) -> Revision:
    """Revise by the class's current spec, with these settings of each question replaced."""
    try:
        text = with_settings(current_spec(store.load()), settings)
        return revise(store, parse_spec(text, "", assets=False))
    except InputError as error:
        # The teacher never saw this text, so its line numbers would mean nothing.
        raise InputError(error.cause, error.fix) from None


def with_settings(spec: Spec, settings: Mapping[str, Mapping[str, Any]]) -> str:
    """The spec's text with these settings of each question replaced, or removed by `None`."""
    ids, data = iter(spec.questions), read_document(spec.text, spec.name).data
    # Given to each question instead, so that one of them can go without it.
    inherited = data.pop("tolerance", None)

    def edited(entry: dict[str, Any]) -> dict[str, Any]:
        if "pool" in entry:
            return entry | {"pool": [edited(inner) for inner in entry["pool"]]}
        merged = {"tolerance": inherited, **entry, **settings.get(next(ids), {})}
        return {key: value for key, value in merged.items() if value is not None}

    data["questions"] = [*map(edited, data["questions"])]
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)


def _compare(before: Classroom, after: Classroom, records: Sequence[Record]) -> Revision:
    pairs = zip(grade(before, records).results, grade(after, records).results, strict=True)
    changes = tuple(
        ScoreChange(new.student, (old.score, old.max_score), (new.score, new.max_score), reasons)
        for old, new in pairs
        if (reasons := _reasons(old, new))
    )
    return Revision(changes, tuple(_warnings(before, after)))


def _reasons(old: Result, new: Result) -> tuple[str, ...]:
    if old.attempt != new.attempt:
        return (f"반영하는 제출 {old.attempt}차 → {new.attempt}차",)
    numbers: dict[str, list[str]] = {}
    rows = zip(old.marks, new.marks, old.sheet.numbered(), new.sheet.numbered(), strict=True)
    for was, now, (_, old_variant, _), (_, new_variant, _) in rows:
        if (was.points, was.max_points) != (now.points, now.max_points):
            reason = _reason(was, now, old_variant.scheme, new_variant.scheme)
            numbers.setdefault(reason, []).append(now.number)
    return tuple(f"{', '.join(where)} {reason}" for reason, where in numbers.items())


def _reason(was: Mark, now: Mark, old: Scheme, new: Scheme) -> str:
    if old.void != new.void:
        return "채점에서 제외" if new.void else "채점에 다시 포함"
    causes = []
    if was.typed != now.typed:
        causes.append("피드백 뒤에 바꾼 답의 처리 변경")
    elif was.verdict != now.verdict:
        cause = "허용 오차" if old.tolerance != new.tolerance else "채점 기준"
        causes.append(
            f"{cause} 변경으로 {VERDICT_NAMES[was.verdict]} → {VERDICT_NAMES[now.verdict]}"
        )
    if was.max_points != now.max_points:
        causes.append(f"배점 {short_text(was.max_points)}점 → {short_text(now.max_points)}점")
    return ", ".join(causes) or "부분 점수 변경"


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
