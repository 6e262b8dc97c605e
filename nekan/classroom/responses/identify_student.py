"""Whose each submission is, and which sheet it answers. Decided anew at every marking."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.roster.roster_changes import file_stem
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.drawn import drawn_sheet
from nekan.model.errors import InputError
from nekan.model.marks import Decision, ReviewItem
from nekan.model.notices import Notice
from nekan.model.records import Absence, Ruling, Submission
from nekan.model.variants import Sheet
from nekan.tables.people.likeness import (
    folded,
    has_own_id,
    may_be_one,
    name_spellings,
    shorter_ids,
    split_id,
)
from nekan.tables.wording import answers_line, label, listed

_SETTLED_BY = (
    "학번과 이메일이 함께 든 명단(LMS의 참여자 목록이나 성적부)을 학급에 더하면 저절로 정해집니다."
)

_ABSENT = re.compile(r"[가-힣]{0,4} ?(결시|결석|병결|공결|인정결|미응시|불참) ?(\(.{1,40}\))?")


class Received(NamedTuple):
    """A submission, its place among the records, and the sheet that its numbers refer to."""

    position: int
    submission: Submission
    sheet: Sheet


class Matching(NamedTuple):
    """`directory` includes people who are students by their submission alone.

    `candidates` are the ids of students to whom a submission that is not placed yet may belong.
    Those of them in `by_typo` are there only for having no answers, and an id much like its id.
    `absences` are those that the teacher typed in place of a student's answers, by id.
    """

    directory: "Directory"
    received: dict[str, list[Received]]
    items: list[ReviewItem]
    notices: list[Notice]
    candidates: set[str]
    absences: dict[str, Absence]
    by_typo: set[str]


class _Found(NamedTuple):
    """A seat and how loosely it matched, or else why there is none, and whose it may be."""

    seat: Seat | None
    note: str = ""
    likely: Sequence[Seat] = ()


def _keys(seat: Seat) -> set[tuple[str, str]]:
    student = seat.student
    keys = {("account", folded(text)) for text in (student.id, student.login, student.email)}
    keys |= {("name", name) for name in name_spellings(split_id(student).name)}
    keys |= {("unpadded", split_id(student).id.lstrip("0")), ("sheet", seat.sheet)}
    keys |= {("former", id) for id in seat.former_ids}
    # In a table for one grade or one class, 2학년 3반 15번 is 315 or just 15.
    keys |= {("homeroom", id) for id in shorter_ids(student.homeroom)}
    return {key for key in keys if key[1]}


class Directory:
    """The people of a class, by every name that a source may know them by.

    `senders` are the people whom the sources name, among whom there may be namesakes.
    """

    def __init__(self, classroom: Classroom, senders: Iterable[Student] = ()) -> None:
        self._senders = senders
        self.seats = dict(classroom.seat_by_id)
        self.has_roster = classroom.has_roster
        self.has_people = self.has_roster
        self._stems = {seat.file.casefold() for seat in classroom.seats}

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Seat]]:
        """Built on first use. Submissions from the web have exact ids, and never need it."""
        index = defaultdict(list)
        for seat in self.seats.values():
            for key in _keys(seat):
                index[key].append(seat)
        return index

    @cached_property
    def _senders_by_name(self) -> dict[str, set[Student]]:
        by_name = defaultdict(set)
        for who in self._senders:
            by_name[folded(who.name)].add(who)
        return by_name

    def admit(self, student: Student, sheet: Sheet) -> Seat:
        seat = Seat(student, sheet.code, file_stem(student.id, self._stems))
        for key in _keys(seat):
            self._index[key].append(seat)
        self.seats[student.id] = seat
        self.has_people |= not student.unnamed
        self._stems.add(seat.file.casefold())
        return seat

    def _all(self, kind: str, keys: Iterable[str]) -> list[Seat]:
        return list(
            dict.fromkeys(s for key in sorted(keys) for s in self._index.get((kind, key), ()))
        )

    def named(self, name: str) -> list[Seat]:
        return self._all("name", name_spellings(name))

    def holders(self, sheet: str) -> list[Seat]:
        return self._all("sheet", [sheet])

    def student(self, id: str) -> Student:
        """The student with this id as a source wrote it, or else someone known by it alone."""
        seat = self.find(Student(id)).seat
        return seat.student if seat else Student(id)

    def find(self, who: Student) -> _Found:
        found = self._by_account(who)
        seat = found.seat
        if seat and (not who.name or who.name == seat.student.name):
            return found
        named = self.named(who.name)
        if seat and named and seat.student.name and seat not in named:
            owner, other = label(seat.student), label(named[0].student)
            reason = f"학번은 {owner} 학생의 것인데, 이름은 {other} 학생과 같습니다."
            return _Found(None, reason, named)
        if seat or found.likely:
            return found
        if who.id or who.login or who.email:
            return self._by_name(who, named)
        if len(named) == 1 and self.has_roster:
            return _Found(named[0], "학번이 없어 이름으로 찾았습니다")
        if named:
            return _Found(None, "학번이 없어, 이름만으로는 누구인지 정할 수 없습니다.", named)
        return _Found(None, "학번이 비어 있습니다.")

    def _by_name(self, who: Student, named: list[Seat]) -> _Found:
        """For someone whose id or address the roster does not have, but does not contradict either."""
        fitting = [seat for seat in named if may_be_one(who, seat.student)]
        namesakes = self._senders_by_name[folded(who.name)]
        is_alone = all(may_be_one(who, other) for other in namesakes)
        if len(fitting) == 1 and is_alone and self.has_roster:
            return _Found(fitting[0], "명단에 같은 학번이나 이메일이 없어 이름으로 찾았습니다")
        if has_own_id(who):
            return _Found(None, "명단에 없는 학번입니다.", named)
        reason = "학번이 없고, 명단에 이 이메일이나 아이디도 없습니다."
        return _Found(None, f"{reason} {_SETTLED_BY}", named)

    def _by_account(self, who: Student) -> _Found:
        if who.id in self.seats:
            return _Found(self.seats[who.id])
        unpadded = [who.id.lstrip("0")]
        ways = [
            (self._all("account", [folded(who.id)]), ""),
            (self._all("unpadded", unpadded), "앞자리 0을 빼고 학번을 맞췄습니다"),
            (self._all("account", [folded(who.login), folded(who.email)]), ""),
            (self._all("former", [who.id]), "고치기 전의 학번으로 찾았습니다"),
            (self._all("homeroom", unpadded), "반과 번호로 찾았습니다"),
            # A title may give the 반 of a class whose roster had only 번호.
            (
                self._all("unpadded", () if who.name else shorter_ids(who.homeroom)),
                "번호로 찾았습니다",
            ),
        ]
        for seats, note in ways:
            if len(seats) == 1:
                return _Found(seats[0], note)
            if seats:
                return _Found(None, "학번이 명단의 여러 학생과 맞습니다.", seats)
        return _Found(None)


def seats_named(classroom: Classroom, names: Sequence[str]) -> list[Seat]:
    """The seat of each id, or of each name that only one student has."""
    directory, seats, unknown = Directory(classroom), {}, []
    for text in filter(None, map(str.strip, names)):
        if seat := directory.find(Student(text)).seat or directory.find(Student("", text)).seat:
            seats[seat.student.id] = seat
        else:
            unknown.append(text)
    if unknown or not seats:
        raise InputError(
            f"명단에서 이 학생을 찾지 못했습니다: {listed(unknown) or '(빈칸)'}",
            "명단의 학번을 그대로 적으세요. 아무것도 바꾸지 않았습니다.",
            code="no_such_student",
        )
    return list(seats.values())


def _has_sheet(submission: Submission) -> bool:
    return bool(submission.sheet or submission.drawn)


def own_sheet(classroom: Classroom, submission: Submission) -> Sheet | None:
    """The sheet that a submission names or carries, where the class has it."""
    if not submission.drawn:
        return classroom.sheet_by_code.get(submission.sheet)
    return drawn_sheet(classroom, submission.drawn)


def match(classroom: Classroom, ledger: Ledger) -> Matching:
    senders = (submission.who for _, submission in ledger.submissions)
    matching = Matching(Directory(classroom, senders), defaultdict(list), [], [], set(), {}, set())
    loose: dict[str, dict[str, None]] = defaultdict(dict)
    mistyped: set[str] = set()
    # Two tables may hold the same row.
    listed_ids: set[str] = set()
    # A submission with its own sheet may add a student, so these are matched before the rest.
    for position, submission in sorted(ledger.submissions, key=lambda e: not _has_sheet(e[1])):
        ruling, own = ledger.placement_of(submission), own_sheet(classroom, submission)
        page = submission.page
        found = _place(matching.directory, submission, own, may_admit=ruling is None)
        seat = _ruled(matching.directory, submission, own, ruling) if ruling else found.seat
        if (ruling or not seat or (page and page.copy)) and submission.id not in listed_ids:
            listed_ids.add(submission.id)
            matching.items.append(_unplaced(submission, found, ruling, seat))
        if not (seat or ruling):
            candidates = _candidates(matching.directory, submission, found)
            matching.candidates.update(candidates)
            mistyped |= set() if candidates else _near_misses(submission.who.id)
        if not seat:
            continue
        # Points that were given for such a row, before it was understood, still count.
        if (reason := _typed_absence(submission)) and not ledger.overrides.get(seat.student.id):
            matching.absences[seat.student.id] = Absence(seat.student.id, reason)
            continue
        sheet = own or _sheet_held(classroom, ledger, matching, seat, position, submission)
        matching.received[seat.student.id].append(Received(position, submission, sheet))
        if found.note and not ruling:
            loose[found.note][f"{label(submission.who)} → {seat.student.id}"] = None
        is_own = sheet.code == seat.sheet or ledger.is_replaced(seat.student.id, sheet.code)
        if submission.sheet and not is_own:
            loose["받은 것과 다른 학습지 코드로 채점했습니다"][label(seat.student)] = None
    absent = matching.directory.seats.keys() - matching.received.keys() if mistyped else ()
    matching.by_typo.update(
        {id for id in absent if mistyped & _near_misses(id)} - matching.candidates
    )
    matching.candidates.update(matching.by_typo)
    for received in matching.received.values():
        received.sort(key=lambda entry: entry.position)
    for id in ledger.makeups.keys() & matching.received.keys():
        matching.received[id] = _on_latest_sheet(matching.received[id], ledger, id)
    matching.notices.extend(
        Notice("loose_match", f"{note}: {listed([*cases])}", cases=[*cases])
        for note, cases in loose.items()
    )
    return matching


def is_senders(classroom: Classroom, sent: Submission) -> bool:
    """Whether a submission by link goes to its sender's seat, and changes how no other is matched.

    A name that was typed on a spare sheet may be a namesake's, or contradict the seat's own.
    """
    seat = classroom.seat_by_id.get(sent.who.id)
    if not seat or _has_sheet(sent) or sent.who_doubt:
        return False
    return not (sent.who.name and (seat.student.name or classroom.has_roster))


def with_own(
    classroom: Classroom,
    ledger: Ledger,
    others: Matching,
    id: str,
    sent: Sequence[tuple[int, Submission]],
) -> Matching:
    """One student's part of a matching, as if it had included these, each of which `is_senders`."""
    received = [*others.received.get(id, ())]
    for at, one in sent:
        seat = classroom.seat_by_id[id]
        received.append(Received(at, one, _sheet_held(classroom, ledger, others, seat, at, one)))
    received.sort(key=lambda entry: entry.position)
    if id in ledger.makeups:
        received = _on_latest_sheet(received, ledger, id)
    is_candidate = id in others.candidates and not (sent and id in others.by_typo)
    return others._replace(
        received={id: received},
        candidates={id} if is_candidate else set(),
        absences={id: others.absences[id]} if id in others.absences else {},
    )


def _typed_absence(row: Submission) -> str:
    """The word in a row of the teacher's table that says only 결시, 병결, 결석(독감) or the like."""
    if row.origin != "table":
        return ""
    words = (text for text in row.answers.values() if text not in ("", "-"))
    first = next(words, "")
    return first if all(map(_ABSENT.fullmatch, chain([first], words))) else ""


def _on_latest_sheet(received: list[Received], ledger: Ledger, id: str) -> list[Received]:
    """Once a make-up has answers, those on the sheet that it replaced no longer count."""
    for _, makeup in ledger.makeups[id]:
        received = [one for one in received if one.sheet.code != makeup.replaces] or received
    return received


def _candidates(directory: Directory, submission: Submission, found: _Found) -> set[str]:
    """The students whose submission this may be, by its name, its sheet or its likely id."""
    likely = submission.who_doubt.likely if submission.who_doubt else ""
    ids = {submission.who.id, likely, *(seat.student.id for seat in found.likely)}
    return ids & directory.seats.keys()


def _near_misses(id: str) -> set[str]:
    """The id without each of its characters in turn. 20301 and 20310 share 2030, so are one typo apart."""
    return {id, *(id[:at] + id[at + 1 :] for at in range(len(id)))} if 3 < len(id) < 30 else set()


def _ruled(
    directory: Directory, submission: Submission, own: Sheet | None, ruling: Ruling
) -> Seat | None:
    if ruling.action == "ignore":
        return None
    if ruling.student not in directory.seats and own:
        return directory.admit(replace(submission.who, id=ruling.student, unnamed=False), own)
    return directory.seats.get(ruling.student)


def _sheet_held(
    classroom: Classroom,
    ledger: Ledger,
    matching: Matching,
    seat: Seat,
    position: int,
    submission: Submission,
) -> Sheet:
    """The sheet that the student held when they gave these answers."""
    then = ledger.sheet_when_given(seat.student.id, position, submission)
    if then in classroom.sheet_by_code:
        return classroom.sheet_by_code[then]
    if seat.sheet in classroom.sheet_by_code:
        return classroom.sheet_of(seat)
    return matching.received[seat.student.id][-1].sheet


def _place(
    directory: Directory, submission: Submission, own: Sheet | None, *, may_admit: bool
) -> _Found:
    who = submission.who
    if submission.who_doubt:
        return _Found(None, submission.who_doubt.reason)
    found = directory.find(who)
    if _has_sheet(submission) and not own:
        code = submission.sheet or ", ".join(submission.drawn)
        reason = f"이 학급에 없는 학습지 코드입니다: {code[:60]}"
        return _Found(None, reason, [found.seat] if found.seat else found.likely)
    if found.seat or not own:
        return found
    id = who.id or who.login or who.email
    holders = directory.holders(own.code)
    if not id and len(holders) == 1 and (not found.likely or holders[0] in found.likely):
        return _Found(holders[0])
    if id and may_admit and not directory.has_roster and id not in directory.seats:
        return _Found(directory.admit(replace(who, id=id), own))
    return found._replace(likely=found.likely or (holders if len(holders) == 1 else ()))


def _unplaced(
    submission: Submission, found: _Found, ruling: Ruling | None, seat: Seat | None
) -> ReviewItem:
    decision, likely = Decision(), found.likely
    if ruling and (seat or ruling.action == "ignore"):
        decision = Decision(ruling.student if seat else "무시", comment=ruling.comment)
    reason = "선생님이 직접 정한 제출입니다." if found.seat else found.note
    name = submission.page.name if submission.page else b""
    if seat and not ruling:
        decision = Decision(seat.student.id)
        reason = "학습지 번호로 채점했습니다. 쓴 이름을 보고 학번을 정해 줄 수 있습니다."
    if likely:
        reason += f" 후보: {listed([label(seat.student) for seat in likely])}"
    doubt = submission.who_doubt or next(iter(submission.doubts.values()), None)
    guess = submission.who_doubt.likely if submission.who_doubt else ""
    return ReviewItem(
        "unknown_student",
        submission.id,
        submission.who,
        reason,
        submission.source,
        typed=answers_line(submission.answers),
        likely=likely[0].student.id if len(likely) == 1 else guess,
        picture=name or (doubt.picture if doubt else b""),
        decision=decision,
    )
