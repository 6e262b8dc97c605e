"""Dynamic Registration: an LMS's administrator opens the owner's one-time link from the LMS."""

import secrets
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct, field

from nekan.model.errors import InputError
from nekan.web.access.invitations import DAYS, digest_of
from nekan.web.lti.addresses import named_by, origin_of, with_query
from nekan.web.lti.claims import Address, Id, tidy
from nekan.web.lti.fetching import fetch
from nekan.web.lti.launching import our_address
from nekan.web.lti.services import SCOPES
from nekan.web.models import Platform, RegistrationLink
from nekan.web.site import this_site

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"


class _Configuration(Struct):
    issuer: Address
    authorization_endpoint: Address
    token_endpoint: Address
    jwks_uri: Address
    registration_endpoint: Address
    authorization_server: Address | None = None


class _Deployed(Struct):
    deployment_id: Id | int | None = None


class _Registered(Struct):
    client_id: Id
    tool: _Deployed = field(name=_TOOL, default_factory=_Deployed)


def open_links() -> QuerySet[RegistrationLink]:
    return RegistrationLink.objects.filter(expires__gt=timezone.now())


def new_link() -> str:
    token = secrets.token_urlsafe(24)
    expires = timezone.now() + timedelta(days=DAYS)
    RegistrationLink.objects.create(digest=digest_of(token), expires=expires)
    return with_query(our_address("lti-register"), invitation=token)


def register(token: str, configuration_url: str, registration_token: str) -> Platform:
    """No address is contacted until the link is ours alone. A failure leaves it usable."""
    link = open_links().filter(digest=digest_of(token))
    if not link.filter(is_in_use=False).update(is_in_use=True):
        raise InputError(
            "이미 썼거나 기한이 지난 등록 링크입니다.",
            "네 칸 서버의 관리자에게 새 링크를 받으세요.",
        )
    try:
        if not configuration_url:
            fix = "LMS 관리 화면의 외부 도구 등록(LTI Advantage) 칸에 이 링크를 붙여 넣으세요."
            raise InputError("브라우저에서 바로 여는 링크가 아닙니다.", fix)
        platform = _register(configuration_url, registration_token)
        link.delete()
    except InputError as error:
        link.update(error=tidy(error))
        raise
    finally:
        link.update(is_in_use=False)
    return platform


def _register(url: str, registration_token: str) -> Platform:
    lms = fetch(url).read_as(_Configuration)
    # Otherwise one LMS could register under the name of another.
    if origin_of(lms.issuer) != origin_of(url):
        fix = "이런 LMS는 등록 정보를 직접 적어 등록하세요."
        raise InputError(f"LMS의 주소와 발급자(issuer)가 다릅니다: {lms.issuer[:80]}", fix)
    details = {
        "login_url": named_by(url, lms.authorization_endpoint),
        "token_url": named_by(url, lms.token_endpoint),
        "keys_url": named_by(url, lms.jwks_uri),
        "audience": lms.authorization_server or "",
    }
    headers = {"Content-Type": "application/json"}
    if registration_token:
        headers["Authorization"] = f"Bearer {registration_token}"
    body = msgspec.json.encode(_description())
    made = fetch(named_by(url, lms.registration_endpoint), headers, body).read_as(_Registered)
    first = {"name": urlsplit(url).netloc, "sites": [origin_of(url)]}
    platform, _ = Platform.objects.update_or_create(
        details, details | first, issuer=lms.issuer, client_id=made.client_id
    )
    if (deployment := tidy(made.tool.deployment_id)) and deployment not in platform.deployments:
        platform.deployments.append(deployment)
        platform.save(update_fields=["deployments"])
    return platform


def _description() -> dict[str, Any]:
    launch = our_address("lti-launch")
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "initiate_login_uri": our_address("lti-login"),
        "redirect_uris": [launch],
        "client_name": "네 칸",
        "jwks_uri": our_address("lti-jwks"),
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(SCOPES),
        _TOOL: {
            "domain": urlsplit(this_site().address).netloc,
            "target_link_uri": launch,
            "description": "학생마다 수가 다른 분류 평가 학습지",
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [
                {
                    "type": "LtiDeepLinkingRequest",
                    "target_link_uri": launch,
                    "label": "네 칸 학습지",
                }
            ],
        },
    }
