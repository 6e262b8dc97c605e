"""A course's rules for its totals, and its students' practice."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple, cast

from django.db.models import Max, Sum

from nekan.model.numbers import round_half_up
from nekan.model.term.summaries import Answered
from nekan.model.term.transcripts import Missing, Rules
from nekan.web.models import Course, Member, Practice, TermRules, Worksheet

MOST_PRACTICE = 5000
"""Questions that are counted for one student. They may go on practising after that."""


class StoredRules(NamedTuple):
    """`unweighted` are the worksheets that were made after the teacher gave the others weights."""

    rules: Rules
    unweighted: list[Worksheet]


def rules_of(course: Course, worksheets: Sequence[Worksheet]) -> StoredRules:
    """A new worksheet weighs the mean of the others, and practice nothing."""
    stored = TermRules.objects.filter(course=course).first() or TermRules()
    given = {w.key: Fraction(stored.weights[w.key]) for w in worksheets if w.key in stored.weights}
    counted = [weight for weight in given.values() if weight]
    usual = round_half_up(Fraction(sum(counted), len(counted)), 2) if counted else Fraction(1)
    weights = [given.get(w.key, Fraction(0 if w.is_practice else usual)) for w in worksheets]
    if not any(weights):
        # The worksheets that counted have been deleted.
        weights = [Fraction(1)] * len(worksheets)
    drop = max(0, min(stored.drop, sum(map(bool, weights)) - 1))
    new = [one for one in worksheets if not (one.key in given or one.is_practice)]
    rules = Rules(tuple(weights), drop, cast(Missing, stored.missing))
    return StoredRules(rules, new if len(set(counted)) > 1 else [])


def save_rules(course: Course, worksheets: Sequence[Worksheet], rules: Rules) -> None:
    weights = {one.key: str(weight) for one, weight in zip(worksheets, rules.weights, strict=True)}
    TermRules(course=course, weights=weights, drop=rules.drop, missing=rules.missing).save()


def practice_in(course: Course, member: Member | None = None) -> dict[str, dict[str, Answered]]:
    """By student id and concept: the whole course's, or one member's."""
    rows = Practice.objects.filter(**{"member": member} if member else {"member__course": course})
    sums = rows.values_list("member__student_id", "concept").annotate(Sum("asked"), Sum("earned"))
    found: dict[str, dict[str, Answered]] = defaultdict(dict)
    for id, concept, asked, earned in sums:
        found[id][concept] = Answered(asked, earned)
    return dict(found)


def last_practice(course: Course, student: str) -> datetime | None:
    rows = Practice.objects.filter(member__course=course, member__student_id=student)
    return cast(datetime | None, rows.aggregate(last=Max("time"))["last"])


def note_practice(member: Member, seed: str, concept: str, done: Answered) -> None:
    if Practice.objects.filter(member=member).count() < MOST_PRACTICE:
        row = Practice(seed=seed, member=member, concept=concept, asked=done.asked)
        row.earned = int(done.earned)
        Practice.objects.bulk_create([row], ignore_conflicts=True)
