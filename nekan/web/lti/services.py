"""What we ask of an LMS by ourselves: a course's roster, its gradebook's columns, and to take a score."""

import re
import time
from collections.abc import Iterator
from datetime import datetime
from urllib.parse import urlencode, urljoin, urlsplit

import msgspec
from msgspec import Struct

from nekan.classroom.verbs.course.showing import Score
from nekan.model.errors import InputError
from nekan.web.lti import keys
from nekan.web.lti.addresses import named_by, origin_of, with_query
from nekan.web.lti.claims import Address, Context, Id, Named, Person
from nekan.web.lti.fetching import Refused, Reply, Unreachable, fetch
from nekan.web.models import LmsCourse, Platform

_MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
_COLUMNS = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
_SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
SCOPES = (_MEMBERS, _COLUMNS, _SCORE)

MOST_PAGES = 100
MOST_PEOPLE = 10_000
_LIST_SECONDS = 60
_NEXT = re.compile(r'<([^<>]*)>[^<,]*?\brel="?next\b', re.IGNORECASE)

_tokens: dict[tuple[str, str, str], tuple[str, float]] = {}


class _Token(Struct):
    access_token: str
    expires_in: float = 3600


class _Member(Named, kw_only=True):
    user_id: Id | int
    roles: list[str]
    status: str | None = None
    lis_person_sourcedid: str | int | None = None


class _Members(Struct):
    members: list[_Member]
    context: Context | None = None


class Column(Struct, rename="camel"):
    id: Address
    resource_id: str | None = None
    resource_link_id: Id | int | None = None


def people_in(lms_course: LmsCourse) -> list[Person]:
    """Everyone who is active in the course. A list that cannot be read to its end is refused."""
    if not lms_course.members_url:
        fix = "첫 활동을 저장하고 열면 가져옵니다. 안 되면 LMS 관리자가 명단 서비스를 허용해야 합니다."
        raise InputError("LMS가 아직 명단을 주지 않았습니다.", fix)
    kind = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
    people = []
    for reply in _pages(lms_course.platform, _MEMBERS, lms_course.members_url, kind):
        page = reply.read_as(_Members)
        if page.context and page.context.id != lms_course.context_id:
            raise InputError("LMS가 다른 강좌의 명단을 보냈습니다.")
        people += [
            one.person(str(one.user_id), one.roles, one.lis_person_sourcedid)
            for one in page.members
            if one.status in (None, "Active")
        ]
        if len(people) > MOST_PEOPLE:
            raise InputError(f"LMS의 명단이 {MOST_PEOPLE:,}명을 넘습니다.")
    return people


def columns_for(lms_course: LmsCourse, worksheet: str) -> list[Column]:
    """Those that the LMS made when the worksheet with this key was picked."""
    if not lms_course.columns_url:
        return []
    url = with_query(lms_course.columns_url, resource_id=worksheet)
    kind = "application/vnd.ims.lis.v2.lineitemcontainer+json"
    pages = _pages(lms_course.platform, _COLUMNS, url, kind)
    return [
        one for page in pages for one in page.read_as(list[Column]) if one.resource_id == worksheet
    ]


def post_score(platform: Platform, column: str, sub: str, score: Score, stamp: datetime) -> None:
    """Always as fully graded: Moodle erases the grade that it has when it is told anything else."""
    parts = urlsplit(named_by(platform.token_url, column))
    url = parts._replace(path=f"{parts.path.rstrip('/')}/scores").geturl()
    body = {
        "userId": sub,
        "scoreGiven": float(score.earned),
        "scoreMaximum": float(score.out_of),
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "timestamp": stamp.isoformat(timespec="milliseconds"),
    }
    headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
    _ask(platform, _SCORE, url, headers, msgspec.json.encode(body))


def _pages(platform: Platform, scope: str, first: str, kind: str) -> Iterator[Reply]:
    url, end = named_by(platform.token_url, first), time.monotonic() + _LIST_SECONDS
    for _ in range(MOST_PAGES):
        reply = _ask(platform, scope, url, {"Accept": kind})
        yield reply
        if not (following := _NEXT.search(reply.links)):
            return
        url = urljoin(url, following[1])
        # The request would carry our token there.
        if origin_of(url) != origin_of(first):
            raise InputError("LMS가 목록의 다음 쪽으로 다른 곳의 주소를 알려 왔습니다.")
        if time.monotonic() > end:
            break
    raise InputError("LMS의 목록이 너무 길어 끝까지 읽지 못했습니다.")


def _ask(
    platform: Platform, scope: str, url: str, headers: dict[str, str], body: bytes | None = None
) -> Reply:
    key = platform.token_url, platform.client_id, scope
    token, good_until = _tokens.get(key, ("", 0))
    if time.monotonic() < good_until:
        try:
            return fetch(url, headers | {"Authorization": f"Bearer {token}"}, body)
        except Refused as error:
            # An LMS may forget a token before its time.
            if error.values["status"] != 401:
                raise
    granted = _new_token(platform, scope)
    _tokens[key] = granted.access_token, time.monotonic() + granted.expires_in - 60
    return fetch(url, headers | {"Authorization": f"Bearer {granted.access_token}"}, body)


def _new_token(platform: Platform, scope: str) -> _Token:
    client = platform.client_id
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": keys.sign(
            {"iss": client, "sub": client, "aud": platform.audience or platform.token_url}
        ),
        "scope": scope,
    }
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    try:
        return fetch(platform.token_url, headers, urlencode(form).encode()).read_as(_Token)
    except Refused as error:
        raise Unreachable(
            f"LMS가 네 칸에 접근 권한을 주지 않았습니다 (HTTP {error.values['status']}).",
            "LMS에서 이 도구가 켜져 있는지, LMS 서버가 네 칸의 주소에 닿는지 확인해야 합니다.",
        ) from None
