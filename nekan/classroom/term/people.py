"""Who is who across classes that were made from different rosters.

Ids decide, checked by names. A name alone joins two students only where the roster as a whole is
plainly the same class under other ids, so namesakes in two sections are never taken for one.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.term.summaries import Summary, Work
from nekan.tables.people.likeness import folded, same_name
from nekan.tables.wording import label, listed

_NOTES = {
    "term_other_ids": "학번이 다르지만 같은 학생으로 보고 이었습니다",
    "term_other_names": "학번은 같은데 이름이 다릅니다. 같은 학생으로 보고 나중의 이름을 썼습니다",
    "term_shared_ids": "학번이 같아도 이름이 달라 다른 학생으로 보았습니다",
    "term_unnamed": "누구의 것인지 알 수 없어 학기 표에 넣지 못한 답안이 있습니다",
    "term_namesakes": "이름이 같고 학번이 달라 다른 학생으로 보았습니다",
}


@dataclass(eq=False)
class Person:
    """`works` are by the index of their summary. `ids` holds every id that they have had."""

    student: Student
    ids: set[str] = field(default_factory=set)
    works: dict[int, Work] = field(default_factory=dict)

    @property
    def first(self) -> int:
        return next(iter(self.works))

    def sat_as(self, id: str) -> bool:
        """Whether some roster lists them under this id, and has not corrected it."""
        return any(work.student.id == id for work in self.works.values())

    def was_corrected_from(self, id: str) -> bool:
        return any(id in work.former_ids for work in self.works.values())


def join(
    summaries: Sequence[Summary], same: Mapping[str, str]
) -> tuple[list[Person], list[Notice]]:
    """Everyone, each with an id of their own. `same` maps an id to another of the same student."""
    ids = {work.student.id for summary in summaries for work in summary.works}
    if unknown := sorted({*same, *same.values()} - ids):
        raise InputError(f"어느 학습지에도 없는 학번입니다: {listed(unknown)}")
    joining = _Joining(same)
    # Sheets that carry only a name can be placed once every roster is known.
    for unnamed in (False, True):
        for index, summary in enumerate(summaries):
            works = [work for work in summary.works if work.student.unnamed == unnamed]
            (joining.add_unnamed if unnamed else joining.add)(index, summary.name, works)
    joining.finish(summaries)
    notices = [
        Notice(code, f"{_NOTES[code]}: {listed([*cases])}.", cases=[*cases])
        for code, cases in joining.notes.items()
    ]
    return joining.people, notices


def _names_agree(one: Student, other: Student) -> bool:
    return one.name == other.name or not (one.name and other.name) or same_name(one, other)


def _sections_agree(one: Student, other: Student) -> bool:
    return one.section == other.section or not (one.section and other.section)


def _may_be_renamed(old: Student, new: Student) -> bool:
    """A newcomer may get a leaver's number. A typo or a change of name keeps some syllable."""
    syllables = [set(re.findall("[가-힣]", one.name)) for one in (old, new)]
    is_other_name = all(syllables) and syllables[0].isdisjoint(syllables[1])
    return _sections_agree(old, new) and not old.left and not is_other_name


def _accounts(student: Student) -> set[str]:
    return {folded(student.email), folded(student.login)} - {""}


class _Joining:
    def __init__(self, same: Mapping[str, str]) -> None:
        self.people: list[Person] = []
        self.notes: dict[str, dict[str, None]] = defaultdict(dict)
        self._same = {**same, **{new: old for old, new in same.items()}}
        self._index: dict[tuple[str, str], dict[Person, None]] = defaultdict(dict)

    def _known(self, kind: str, *keys: str) -> list[Person]:
        return [*{one: None for key in keys for one in self._index.get((kind, key), ())}]

    def add(self, index: int, name: str, works: Sequence[Work]) -> None:
        """Each step places some of those who are left, from the surest evidence to the weakest."""
        found = self._by_id(works)
        self._by_alias(works, found)
        self._by_name(works, found)
        self._despite_names(name, works, found)
        for at, work in enumerate(works):
            self._enter(found.get(at), index, work)

    def _by_id(self, works: Sequence[Work]) -> dict[int, Person]:
        fitting = [
            [p for p in self._known("id", work.student.id) if _names_agree(p.student, work.student)]
            for work in works
        ]
        # Two sections that are numbered from 1 may each have a 김민준 as number 3.
        usual = Counter(person.first for people in fitting for person in people)

        def likeliest(at: int) -> Person:
            """Namesakes whose ids were swapped have each had both, so an id that still stands wins."""
            id = works[at].student.id
            return max(fitting[at], key=lambda person: (person.sat_as(id), usual[person.first]))

        best = {likeliest(at): at for at, people in enumerate(fitting) if people}
        return {at: person for person, at in best.items()}

    def _by_alias(self, works: Sequence[Work], found: dict[int, Person]) -> None:
        """A corrected id, an account, or an id whose zeros a spreadsheet dropped."""
        taken = set(found.values())
        for at, work in _unplaced(works, found):
            who = work.student
            sure = [
                *self._known("id", self._same.get(who.id, "")),
                *self._known("account", folded(who.id), *_accounts(who)),
            ]
            likely = [
                *self._known("id", *work.former_ids, *_accounts(who)),
                *self._known("unpadded", who.id.lstrip("0")),
            ]
            fitting = {*sure, *(p for p in likely if _names_agree(p.student, who))} - taken
            if len(fitting) == 1:
                found[at] = fitting.pop()
                taken.add(found[at])

    def _by_name(self, works: Sequence[Work], found: dict[int, Person]) -> None:
        """For a class that has other ids altogether, or whose numbers moved up when someone left."""
        taken, left = set(found.values()), [*_unplaced(works, found)]
        names = Counter(folded(work.student.name) for _, work in left)
        named = {}
        for at, work in left:
            name = folded(work.student.name)
            people = [p for p in self._known("name", name) if p not in taken]
            people = [p for p in people if _sections_agree(p.student, work.student)]
            if names[name] == len(people) == 1:
                named[at] = people[0]
        if 2 * (len(found) + len(named)) <= len(works) or len(found) + len(named) < 2:
            return
        ids = {work.student.id for work in works}
        for at, person in named.items():
            has_moved = person.student.id in ids or self._known("id", works[at].student.id)
            if has_moved or 2 * len(named) > len(works):
                found[at] = person

    def _despite_names(self, name: str, works: Sequence[Work], found: dict[int, Person]) -> None:
        """Among ids that mostly agree, another name is a correction. Otherwise it is another class."""
        taken = set(found.values())
        clashes = {
            at: person
            for at, work in _unplaced(works, found)
            for person in self._known("id", work.student.id)
            if person not in taken
        }
        is_same_class = len(found) > len(clashes)
        if len(clashes) > 3 * len(found):
            found.clear()
        for at, person in clashes.items():
            who = works[at].student
            if is_same_class and _may_be_renamed(person.student, who):
                found[at] = person
                self.notes["term_other_names"][f"{label(person.student)} → {who.name}"] = None
            else:
                self.notes["term_shared_ids"][f"{name}의 {label(who)}"] = None

    def add_unnamed(self, index: int, name: str, works: Sequence[Work]) -> None:
        """A number such as S001 is the sheet's, so only what was written as the name can place it."""
        names = Counter(folded(work.student.name) for work in works)
        for work in works:
            written = work.student.name.strip()
            by_id = [
                person
                for person in self._known("id", *written.split())
                if written in person.ids or folded(person.student.name) in folded(written)
            ]
            people = by_id or self._known("name", folded(written))
            is_clear = written and names[folded(written)] == 1 and len(people) < 2
            other = people[0].works.get(index) if people else None
            if not is_clear or (other and other.status != "missing"):
                self.notes["term_unnamed"][f"{name}의 {label(work.student)}"] = None
            elif people:
                people[0].works[index] = work
            else:
                self._enter(None, index, replace(work, student=Student(written, written)))

    def _enter(self, person: Person | None, index: int, work: Work) -> None:
        who = work.student
        if person is None:
            self.people.append(person := Person(who))
        elif who.id not in person.ids and person.ids.isdisjoint(work.former_ids):
            self.notes["term_other_ids"][f"{label(person.student)} = {who.id}"] = None
        old = person.student
        person.student = who if old == who else _updated(old, who)
        if person.was_corrected_from(who.id) and old.id not in work.former_ids:
            # This class was made from the roster as it was before the correction.
            person.student = replace(person.student, id=old.id, group=old.group)
        person.ids |= {who.id, *work.former_ids}
        person.works[index] = work
        keys = [("id", id) for id in person.ids] + [("account", one) for one in _accounts(who)]
        for key in (*keys, ("unpadded", who.id.lstrip("0")), ("name", folded(who.name))):
            if key[1]:
                self._index[key][person] = None

    def finish(self, summaries: Sequence[Summary]) -> None:
        for (kind, _), people in self._index.items():
            if kind == "name" and len(people) > 1:
                self._note_namesakes([*people])
        ids = Counter(person.student.id for person in self.people)
        present = Counter(person.student.id for person in self.people if not person.student.left)
        for person in self.people:
            who = person.student
            if (ids if who.left else present)[who.id] > 1:
                id = f"{person.student.id}@{summaries[max(person.works)].name}"
                person.student = replace(person.student, id=id)

    def _note_namesakes(self, people: Sequence[Person]) -> None:
        """Two who never share a roster may be one student who got a new id."""
        works = [index for person in people for index in person.works]
        if len(set(works)) == len(works):
            ids = ", ".join(person.student.id for person in people)
            self.notes["term_namesakes"][f"{people[0].student.name} ({ids})"] = None


def _unplaced(works: Sequence[Work], found: Mapping[int, Person]) -> Iterator[tuple[int, Work]]:
    return ((at, work) for at, work in enumerate(works) if at not in found)


def _updated(old: Student, new: Student) -> Student:
    """The later roster holds, but takes nothing away, not even an id's zeros."""
    kept = {key: getattr(old, key) for key in ("name", "email", "login", "group", "division")}
    id = max(new.id, old.id, key=len) if old.id.lstrip("0") == new.id.lstrip("0") else new.id
    return replace(new, id=id, **{key: getattr(new, key) or text for key, text in kept.items()})
