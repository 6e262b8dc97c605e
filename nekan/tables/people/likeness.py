"""Whether two lists mean the same student, where one of them says less than the other."""

import re
import unicodedata

from msgspec.structs import replace

from nekan.model.classes import Homeroom, Student
from nekan.tables.people.columns import holds_both
from nekan.tables.people.who import bare_name, homeroom_in_id, read_who

# 2315 and 315, for 2학년 3반 15번.
_SHORT_SCHOOL_ID = re.compile(r"([1-6]?)([1-9])([0-5]\d)")


def folded(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def name_spellings(name: str) -> set[str]:
    """An LMS may put the family name last."""
    name = bare_name(name)
    return {folded(name), folded("".join(reversed(name.split())))} - {""}


def same_name(one: Student, other: Student) -> bool:
    return bool(name_spellings(split_id(one).name) & name_spellings(split_id(other).name))


def split_id(student: Student) -> Student:
    """A class may have been stored with a whole cell, such as `20301 가하나`, for an id."""
    who = read_who(student.id) if holds_both(student.id) else None
    if not who:
        return student
    name = student.name if student.name not in ("", student.id) else who.name
    return replace(student, id=who.id or who.homeroom.id, name=name)


def shorter_ids(homeroom: Homeroom | None) -> list[str]:
    """20315, 2315, 315 and 15, as far as the parts are known."""
    if not homeroom:
        return []
    year, room, number = homeroom.year, homeroom.room, homeroom.number
    rest = room + number.zfill(2)
    return [*dict.fromkeys([homeroom.id, year + rest, rest, number])]


def _ids(student: Student) -> tuple[set[str], set[str]]:
    """The fullest ids that are known, and all the ways to write them."""
    id = split_id(student).id.lstrip("0")
    short = _SHORT_SCHOOL_ID.fullmatch(id)
    from_id = homeroom_in_id(id) or (short and Homeroom(short[1], short[2], str(int(short[3]))))
    forms = shorter_ids(student.homeroom or from_id)
    return {id, *forms[:1]}, {id, *forms}


def has_own_id(student: Student) -> bool:
    """Where a list has no ids, the email, the login or the name stands in for one."""
    return student.id not in ("", student.email, student.login, student.name)


def may_be_one(one: Student, other: Student) -> bool:
    """Whether nothing but their names could tell these two apart."""
    if not (has_own_id(one) and has_own_id(other)):
        emails, logins = {folded(one.email), folded(other.email)}, {one.login, other.login}
        # A login that is a number is the student's id.
        numbers = {who.id if has_own_id(who) else who.login for who in (one, other)}
        kinds = emails - {""}, logins - {""}, {text for text in numbers if text.isdecimal()}
        return all(len(known) < 2 for known in kinds)
    (own, forms), (others, other_forms) = _ids(one), _ids(other)
    return bool(own & other_forms or others & forms)
