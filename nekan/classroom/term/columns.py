"""Which classes are one worksheet given to several sections, and what each worksheet weighs."""

from collections.abc import Sequence
from fractions import Fraction

from nekan.classroom.term.people import Person
from nekan.model.errors import InputError
from nekan.model.term.summaries import Summary
from nekan.model.term.transcripts import Column
from nekan.tables.wording import listed

_Group = list[int]
"""Indexes of summaries."""


def section_groups(summaries: Sequence[Summary], people: Sequence[Person]) -> list[_Group]:
    """The same questions for other students are one worksheet. A few may have changed sections."""
    members = [{p for p in people if index in p.works} for index in range(len(summaries))]
    groups: list[_Group] = []
    for index, summary in enumerate(summaries):
        fitting = [
            group
            for group in groups
            if _is_same_worksheet(summaries[group[0]], summary)
            and all(_are_apart(members[index], members[other]) for other in group)
        ]
        if fitting:
            max(fitting, key=lambda group: summaries[group[0]].title == summary.title).append(index)
        else:
            groups.append([index])
    return groups


def _is_same_worksheet(one: Summary, other: Summary) -> bool:
    return (one.questions, one.is_practice) == (other.questions, other.is_practice)


def _are_apart(one: set[Person], other: set[Person]) -> bool:
    return 2 * len(one & other) < min(len(one), len(other))


def weighted_columns(
    summaries: Sequence[Summary], groups: Sequence[_Group], weights: Sequence[Fraction]
) -> list[Column]:
    """There may be a weight for each worksheet or for each class, with or without the practice."""
    graded = [group for group in groups if not summaries[group[0]].is_practice] or groups
    classes = [[index] for index in range(len(summaries))]
    graded_classes = [one for one in classes if any(one[0] in group for group in graded)]
    weights = weights or [Fraction(1)] * len(graded)
    ways = (graded, groups, classes, graded_classes)
    weighed = next((way for way in ways if len(way) == len(weights)), None)
    if weighed is None:
        names = listed([_name(summaries, group) for group in graded])
        cause = f"학습지는 {len(graded)}개인데 비중은 {len(weights)}개입니다."
        raise InputError(cause, f"이 순서대로 하나씩 적으세요: {names}", code="term_weights")
    if min(weights) < 0 or not any(weights):
        cause = "비중은 0 이상이어야 하고, 하나는 0보다 커야 합니다."
        raise InputError(cause, code="term_weights")
    given = {index: one for group, one in zip(weighed, weights, strict=True) for index in group}
    columns = []
    for group in groups:
        name, found = _name(summaries, group), {given.get(index, Fraction(0)) for index in group}
        if len(found) > 1:
            cause = f"같은 학습지인데 반마다 비중이 다릅니다: {name}"
            raise InputError(cause, "같은 비중을 적으세요.", code="term_weights")
        worths = {work.max_score for index in group for work in summaries[index].works}
        out_of = worths.pop() if len(worths) == 1 else None
        columns.append(Column(name, summaries[group[0]].title, tuple(group), found.pop(), out_of))
    return columns


def _name(summaries: Sequence[Summary], group: _Group) -> str:
    return " · ".join(dict.fromkeys(summaries[index].name for index in group))
