"""What an LMS says in a launch or a roster, read into values of our own."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.web.lti.addresses import LONGEST

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
_GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
_MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
_LONGEST_TEXT = 200

Id = Annotated[str, Meta(pattern=r"\A[ -~]{1,255}\Z")]
Address = Annotated[str, Meta(pattern=r"\A[!-~]*\Z", max_length=LONGEST)]
Role = Literal["learner", "teacher", "other"]


class Person(Frozen, frozen=True):
    """`sub` is the LMS's own id. `details.id` is the 학번, or empty if the LMS gave none.

    One who `is_trial` is a teacher's view of the course as a student.
    """

    sub: str
    role: Role
    details: Student
    is_trial: bool = False


class Launch(Frozen, frozen=True):
    """One with a `return_url` asks the teacher to pick a worksheet. Any other opens `link_id`.

    `worksheet` is the key that we gave the link when it was picked. A column is a line item of the
    LMS's gradebook.
    """

    person: Person
    deployment: str
    context_id: str
    context_title: str
    link_id: str = ""
    worksheet: str = ""
    column_url: str = ""
    columns_url: str = ""
    members_url: str = ""
    return_url: str = ""
    return_data: str | None = None


class Named(Struct, kw_only=True):
    """What a launch and a row of a roster both say of a person."""

    name: str | None = None
    family_name: str | None = None
    given_name: str | None = None
    email: str | None = None

    def person(self, sub: str, roles: list[str], student_id: str | int | None) -> Person:
        family, given = tidy(self.family_name), tidy(self.given_name)
        # Moodle's `name` for 박다솜 is `다솜 박`.
        is_korean = family and given and all("가" <= letter <= "힣" for letter in family + given)
        name = family + given if is_korean else tidy(self.name) or tidy(f"{given} {family}")
        details = Student(tidy(student_id), name, tidy(self.email))
        return Person(sub, role_of(roles), details, _TEST_USER in roles)


class _Link(Struct):
    id: Id


class Context(Struct):
    id: Id
    title: str | None = None
    label: str | None = None


class _Lis(Struct):
    person_sourcedid: str | int | None = None


class _Grades(Struct):
    lineitem: Address | None = None
    lineitems: Address | None = None


class _Members(Struct):
    context_memberships_url: Address


class _Linking(Struct):
    deep_link_return_url: Address
    data: str | None = None


class _Claims(Named, kw_only=True):
    sub: Id
    version: Literal["1.3.0"] = field(name=f"{CORE}version")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = field(
        name=f"{CORE}message_type"
    )
    deployment: Id = field(name=f"{CORE}deployment_id")
    context: Context = field(name=f"{CORE}context")
    roles: list[str] = field(name=f"{CORE}roles")
    link: _Link | None = field(name=f"{CORE}resource_link", default=None)
    lis: _Lis | None = field(name=f"{CORE}lis", default=None)
    # PHP writes an empty object as an empty list.
    custom: dict[str, Any] | list[Any] | None = field(name=f"{CORE}custom", default=None)
    grades: _Grades | None = field(name=_GRADES, default=None)
    members: _Members | None = field(name=_MEMBERS, default=None)
    linking: _Linking | None = field(name=f"{LINKING}deep_linking_settings", default=None)


def tidy(value: object) -> str:
    """One short line, with nothing in it that a database or a page would choke on."""
    text = unicodedata.normalize("NFC", "" if value is None else str(value)[:_LONGEST_TEXT])
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(filter(None, words))


def role_of(roles: Iterable[str]) -> Role:
    """Only roles in this course count: a student here may teach elsewhere in the institution.

    A roster may write `Learner` for the full address. Whoever is a learner is nothing more.
    """
    held = {role.removeprefix(_IN_COURSE).lstrip("/#").partition("#")[0] for role in roles}
    if "Learner" in held:
        return "learner"
    return "teacher" if held & {"Instructor", "ContentDeveloper", "Administrator"} else "other"


def read_launch(claims: dict[str, Any]) -> Launch:
    try:
        said = msgspec.convert(claims, _Claims)
        # This goes back to the LMS as it came, so half a surrogate pair cannot be tidied away.
        if said.linking and said.linking.data:
            said.linking.data.encode()
    except (msgspec.ValidationError, UnicodeError) as error:
        fix = "LMS의 강좌 안에서, 로그인한 채로 여세요."
        raise InputError(f"LMS가 보낸 내용을 읽을 수 없습니다 ({tidy(error)}).", fix) from None
    linking = said.linking if said.kind == "LtiDeepLinkingRequest" else None
    link = said.link if said.kind == "LtiResourceLinkRequest" else None
    if not (link or (linking and linking.deep_link_return_url)):
        raise InputError("LMS가 어느 활동인지 알려 주지 않았습니다.")
    grades = said.grades or _Grades()
    return Launch(
        said.person(said.sub, said.roles, said.lis.person_sourcedid if said.lis else None),
        said.deployment,
        said.context.id,
        tidy(said.context.title or said.context.label) or "LMS 강좌",
        link.id if link else "",
        tidy(said.custom.get("worksheet")) if isinstance(said.custom, dict) else "",
        grades.lineitem or "",
        grades.lineitems or "",
        said.members.context_memberships_url if said.members else "",
        linking.deep_link_return_url if linking else "",
        linking.data if linking else None,
    )
