"""Who on our roster each of an LMS's learners is: by 학번 or email, and never by name alone."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from nekan.model.classes import Student
from nekan.tables.people.likeness import folded, has_own_id, name_spellings, same_name

Doubt = Literal["conflict", "other_id", "other_name", "taken", "twice", "alike", "unknown"]


class Verdict(NamedTuple):
    """Without a `doubt`, the learner is the student with this `id`, or is new if that is empty.

    With one, `id` is a suggestion for the teacher.
    """

    id: str = ""
    doubt: Doubt | None = None


def match(
    learners: Mapping[int, Student], roster: Sequence[Student], matched: Mapping[str, Student]
) -> dict[int, Verdict]:
    """`matched` holds the learners that are settled already, by their ids on the roster."""
    index = _Index(roster)
    verdicts = {key: index.by_id_or_email(learner) for key, learner in learners.items()}
    claims = Counter(verdict.id for verdict in verdicts.values() if verdict)
    marks = Counter(mark for learner in learners.values() for mark in _marks(learner))
    found, pairs = {}, dict(matched)
    for key, verdict in verdicts.items():
        if verdict and verdict.id in matched:
            found[key] = Verdict(doubt="taken")
        elif verdict and claims[verdict.id] > 1:
            found[key] = Verdict(verdict.id, verdict.doubt or "twice")
        elif verdict:
            found[key] = verdict
            if not verdict.doubt:
                pairs[verdict.id] = learners[key]
        elif any(marks[mark] > 1 for mark in _marks(learners[key])):
            found[key] = Verdict(doubt="twice")
    free = _Index([student for student in roster if student.id not in pairs])
    # Only if both lists use the same 학번 does another 학번 mean another person.
    ids_agree = any(id == learner.id for id, learner in pairs.items())
    are_told_apart = ids_agree and all(map(has_own_id, free.students))
    for key in learners.keys() - found.keys():
        if alike := free.like(learners[key]):
            found[key] = Verdict(alike[0] if len(alike) == 1 else "", "alike")
        elif free.students and not (are_told_apart and learners[key].id):
            found[key] = Verdict(doubt="unknown")
        else:
            found[key] = Verdict()
    return found


def _marks(student: Student) -> set[str]:
    return {student.id, folded(student.email)} - {""}


class _Index:
    def __init__(self, students: Sequence[Student]) -> None:
        self.students = students
        self._by_id = {student.id: student for student in students}
        self._by_email: dict[str, list[Student]] = defaultdict(list)
        self._by_look: dict[str, list[str]] = defaultdict(list)
        for student in students:
            if student.email:
                self._by_email[folded(student.email)].append(student)
            for look in self._looks(student):
                self._by_look[look].append(student.id)

    @staticmethod
    def _looks(student: Student) -> set[str]:
        return {folded(student.id).lstrip("0"), *name_spellings(student.name)} - {""}

    def like(self, learner: Student) -> list[str]:
        """The ids of those with the same name, or the same 학번 but for its leading zeros."""
        return sorted({id for look in self._looks(learner) for id in self._by_look.get(look, ())})

    def by_id_or_email(self, learner: Student) -> Verdict | None:
        by_id, by_email = self._by_id.get(learner.id), self._by_email.get(folded(learner.email), [])
        if by_id and by_id in by_email:
            return Verdict(by_id.id)
        if (by_id and by_email) or len(by_email) > 1:
            return Verdict((by_id or by_email[0]).id, "conflict")
        if not (student := by_id or next(iter(by_email), None)):
            return None
        if by_id:
            # Many an LMS lets students type their own 학번, whereas it checks their email.
            is_other = learner.name and student.name and not same_name(learner, student)
            return Verdict(student.id, "other_name" if is_other else None)
        differs = (
            learner.id and has_own_id(student) and learner.id.lstrip("0") != student.id.lstrip("0")
        )
        return Verdict(student.id, "other_id" if differs else None)
