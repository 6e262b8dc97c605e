"""From an LMS's request to log someone in, to a launch that is believed, to a visit."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

import msgspec
from django.core import signing
from django.urls import reverse
from django.utils import timezone

from nekan.model.errors import InputError
from nekan.web.access.invitations import digest_of
from nekan.web.lti import keys
from nekan.web.lti.addresses import with_query
from nekan.web.lti.claims import Launch, read_launch, tidy
from nekan.web.models import Platform, UsedNonce, Visit
from nekan.web.site import this_site

LOGIN_TIME = timedelta(minutes=10)
IDLE_TIME = timedelta(hours=3)
_SALT = "lti-state"


class State(NamedTuple):
    """What a login hands to its launch, signed. `browser` is the hash of the login's cookie."""

    platform: Platform
    nonce: str
    browser: str


class Visiting(NamedTuple):
    secret: str
    platform: Platform
    launch: Launch


def our_address(name: str) -> str:
    return this_site().address + reverse(name)


def login_address(asked: Mapping[str, str], cookie: str) -> str:
    """Where the LMS will say who this is. Nothing is stored, since anyone can ask."""
    platform = _platform_for(asked)
    if not asked.get("login_hint"):
        raise InputError("LMS가 누구의 로그인인지 알려 주지 않았습니다.")
    nonce = secrets.token_hex(24)
    return with_query(
        platform.login_url,
        scope="openid",
        response_type="id_token",
        response_mode="form_post",
        prompt="none",
        client_id=platform.client_id,
        redirect_uri=our_address("lti-launch"),
        state=signing.dumps([platform.pk, nonce, digest_of(cookie)], salt=_SALT),
        nonce=nonce,
        **{name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked},
    )


def _platform_for(asked: Mapping[str, str]) -> Platform:
    """The client id is optional, and one issuer may have registered us several times."""
    found = [
        one
        for one in Platform.objects.all()
        if one.issuer == asked.get("iss") and asked.get("client_id") in (None, "", one.client_id)
    ]
    if len(found) > 1:
        found = [one for one in found if asked.get("lti_deployment_id") in one.deployments]
    if len(found) != 1:
        said = f"{tidy(asked.get('iss'))}, 클라이언트 ID {tidy(asked.get('client_id')) or '없음'}"
        fix = "네 칸 서버의 관리자가 이 LMS를 등록해야 합니다."
        raise InputError(f"등록되지 않은 LMS입니다: {said}", fix)
    return found[0]


def read_state(text: str) -> State:
    try:
        pk, nonce, browser = signing.loads(text, salt=_SALT, max_age=LOGIN_TIME)
        return State(Platform.objects.get(pk=pk), nonce, browser)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise InputError("이 서버에서 시작한 로그인이 아니거나, 너무 오래되었습니다.") from None


def accept(state: State, token: str) -> Launch:
    """The launch, if it is the registered LMS's answer to this very login, seen for the first time."""
    claims = keys.verified(state.platform, token)
    if claims.get("nonce") != state.nonce:
        raise InputError("다른 로그인에 대한 증명입니다.")
    launch = read_launch(claims)
    if launch.deployment not in state.platform.deployments:
        fix = "네 칸 서버의 관리자가 이 LMS의 등록 정보에 더해야 합니다."
        raise InputError(f"등록되지 않은 배포 ID입니다: {launch.deployment}", fix)
    now = timezone.now()
    UsedNonce.objects.filter(expires__lt=now).delete()
    # Kept for longer than its state can be read. The table's key lets only one process be first.
    _, is_first = UsedNonce.objects.get_or_create(
        nonce=state.nonce, defaults={"expires": now + 2 * LOGIN_TIME}
    )
    if not is_first:
        raise InputError("이미 쓴 증명입니다.")
    return launch


def begin_visit(platform: Platform, launch: Launch) -> str:
    """The path of the visit's page. It holds a secret, because a frame may have no cookies."""
    secret, now = secrets.token_urlsafe(32), timezone.now()
    Visit.objects.filter(expires__lt=now).delete()
    Visit.objects.create(
        digest=digest_of(secret),
        platform=platform,
        sub=launch.person.sub,
        launch=msgspec.json.encode(launch).decode(),
        expires=now + IDLE_TIME,
    )
    return reverse("lti-visit", args=[secret])


def find_visit(secret: str) -> Visiting | None:
    """Using a visit keeps it alive, so that it never ends under a student who is typing."""
    now = timezone.now()
    known = Visit.objects.filter(digest=digest_of(secret), expires__gt=now)
    if (visit := known.select_related("platform").first()) is None:
        return None
    launch = msgspec.json.decode(visit.launch, type=Launch)
    if launch.deployment not in visit.platform.deployments:
        return None
    if visit.expires < now + IDLE_TIME - timedelta(minutes=10):
        known.update(expires=now + IDLE_TIME)
    return Visiting(secret, visit.platform, launch)
