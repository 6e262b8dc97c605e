"""Summaries, in the order in which the worksheets were given, to a term."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from nekan.classroom.term.columns import section_groups, weighted_columns
from nekan.classroom.term.people import Person, join
from nekan.classroom.term.totals import total_of
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.sections import section_order
from nekan.model.term.summaries import Status, Summary, Work
from nekan.model.term.transcripts import Column, Rules, Term, Total, Transcript
from nekan.tables.wording import label, listed

_NONE: Mapping[str, str] = MappingProxyType({})


def assemble(
    title: str,
    summaries: Sequence[Summary],
    rules: Rules,
    same: Mapping[str, str] = _NONE,
    *,
    merge_sections: bool = True,
) -> Term:
    """`same` says which ids are one student's. Without `merge_sections`, each class is a column."""
    people, notices = join(summaries, same)
    apart = [[index] for index in range(len(summaries))]
    groups = section_groups(summaries, people) if merge_sections else apart
    columns = weighted_columns(summaries, groups, rules.weights)
    counted = sum(bool(column.weight) for column in columns)
    if not 0 <= rules.drop < counted:
        cause = f"총점에 넣는 학습지가 {counted}개여서, 낮은 점수 {rules.drop}개를 뺄 수 없습니다."
        raise InputError(cause, f"0부터 {counted - 1}까지로 적으세요.", code="term_drop")
    people.sort(key=lambda p: (section_order(p.student.section), section_order(p.student.id)))
    rows = [tuple(_work_in(column, person) for column in columns) for person in people]
    given: dict[str, set[int]] = defaultdict(set)
    for person, works in zip(people, rows, strict=True):
        given[person.student.section] |= {at for at, work in enumerate(works) if _has_answers(work)}
    transcripts = tuple(
        Transcript(
            person.student,
            tuple(sorted(person.ids - {person.student.id})),
            works,
            person.works,
            Total(None, None)
            if person.student.left
            else total_of(works, columns, rules, given[person.student.section]),
        )
        for person, works in zip(people, rows, strict=True)
    )
    term = Term(title, tuple(summaries), tuple(columns), rules, transcripts)
    return replace(term, notices=(*notices, *_notices(term)))


def _work_in(column: Column, person: Person) -> Work:
    """Someone who changed sections is on two rosters. The one on which they answered counts."""
    works = [person.works[index] for index in reversed(column.summaries) if index in person.works]
    if not works:
        return Work(person.student, "left" if person.student.left else "unassigned")
    return min(works, key=lambda work: (not _has_answers(work), work.status in ("missing", "left")))


def _has_answers(work: Work) -> bool:
    return work.status == "pending" or (work.status == "final" and not work.absence)


def _notices(term: Term) -> Iterator[Notice]:
    for column in term.columns:
        twice = [
            label(one.student)
            for one in (term.present if len(column.summaries) > 1 else ())
            if sum(_has_answers(w) for at, w in one.by_summary.items() if at in column.summaries)
            > 1
        ]
        if twice:
            text = f"{column.name}: 두 반에 모두 답안이 있어 뒤의 것을 썼습니다: {listed(twice)}."
            yield Notice("term_answered_twice", text, students=twice)
    for code, status, said in (
        ("term_unassigned", "unassigned", "명단에 없던 학습지는 빼고 총점을 냈습니다"),
        ("term_missing", "missing", "내지 않은 학습지가 있어 총점을 비워 두었습니다"),
        ("term_absent", "absent", "결시한 학습지의 점수를 정하지 않아 총점을 비워 두었습니다"),
        ("term_makeup", "makeup", "추가 시험을 기다리느라 총점을 비워 두었습니다"),
        (
            "term_open",
            "open",
            "마감하거나 결과를 공개하기 전이라 답이 바뀔 수 있어 총점을 비워 두었습니다",
        ),
        ("term_pending", "pending", "입력이나 검토가 끝나지 않아 총점을 비워 두었습니다"),
    ):
        names = [label(one.student) for one in term.present if status in _affecting(term, one)]
        if names:
            yield Notice(code, f"{said}: {listed(names)}.", students=names)


def _affecting(term: Term, one: Transcript) -> set[Status]:
    """The statuses that keep a total empty, or else those in the columns that it is made of."""
    counted = [at for at, column in enumerate(term.columns) if column.weight]
    if one.total.value is None:
        return {one.works[at].status for at in one.total.waits_for}
    return {one.works[at].status for at in counted} & {"unassigned"}
