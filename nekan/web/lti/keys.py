"""Our signing keys and the LMSs' public ones. Only this module needs the extra `lti`."""

import secrets
import threading
import time
from datetime import timedelta
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import msgspec
from django.db.models import Max
from django.utils import timezone

from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.web.lti.fetching import fetch
from nekan.web.models import Platform, ToolKey

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

_ALGORITHM = "RS256"
_SIGNED_FOR_SECONDS = 300
_OLD_KEY_SHOWN = timedelta(hours=1)
_LEEWAY_SECONDS = 10
_KEYS_KEPT_SECONDS = 600
# A token that names an unknown key makes us fetch the keys again, but no more often than this.
_PAUSE_SECONDS = 2


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


def is_installed() -> bool:
    return bool(find_spec("jwt") and find_spec("cryptography"))


def current_key() -> ToolKey:
    if not ToolKey.objects.exists():
        _make(1)
    return ToolKey.objects.latest("number")


def rotate() -> None:
    """The new key signs at once. The old one is published until all that it signed has expired."""
    _make(current_key().number + 1)


def _make(number: int) -> None:
    from cryptography.hazmat.primitives.asymmetric import rsa
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = rsa.generate_private_key(65537, 2048)
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()
    # Of two processes that make the same key at once, the first one's stays.
    ToolKey.objects.bulk_create([ToolKey(number=number, pem=pem)], ignore_conflicts=True)


@lru_cache(maxsize=8)
def _opened(pem: str) -> "tuple[RSAPrivateKey, dict[str, str]]":
    from jwt.algorithms import RSAAlgorithm

    key: Any = RSAAlgorithm(RSAAlgorithm.SHA256).prepare_key(pem)
    public = RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    numbers = {name: public[name] for name in ("kty", "n", "e")}
    return key, numbers | {"kid": content_code(numbers, 16), "alg": _ALGORITHM, "use": "sig"}


def published() -> list[dict[str, str]]:
    current_key()
    settled = ToolKey.objects.filter(created__lt=timezone.now() - _OLD_KEY_SHOWN)
    oldest = settled.aggregate(number=Max("number"))["number"] or 0
    keys = ToolKey.objects.filter(number__gte=oldest).order_by("-number")
    return [_opened(key.pem)[1] for key in keys]


def sign(claims: dict[str, Any]) -> str:
    import jwt

    key, public = _opened(current_key().pem)
    now = int(time.time())
    # A little early, for an LMS whose clock is behind ours.
    times = {"iat": now - _LEEWAY_SECONDS, "exp": now + _SIGNED_FOR_SECONDS}
    unique = {"jti": secrets.token_hex(16)}
    return jwt.encode(claims | times | unique, key, _ALGORITHM, {"kid": public["kid"]})


def verified(platform: Platform, token: str) -> dict[str, Any]:
    """The claims of a token that this LMS signed for us, and that has not expired."""
    import jwt

    try:
        key = _keys_at(platform.keys_url).find(jwt.get_unverified_header(token).get("kid"))
        claims: dict[str, Any] = jwt.decode(
            token,
            jwt.PyJWK(key, _ALGORITHM),
            algorithms=[_ALGORITHM],
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=_LEEWAY_SECONDS,
            # The state that we signed already bounds a launch's age, by our own clock.
            options={"require": ["exp", "iat"], "verify_iat": False},
        )
    except jwt.ExpiredSignatureError:
        fix = "거듭되면 LMS와 네 칸 서버의 시계가 맞는지 확인해야 합니다."
        raise InputError("LMS가 보낸 증명의 기한이 지났습니다.", fix) from None
    except jwt.InvalidIssuerError:
        raise InputError("등록된 LMS가 보낸 증명이 아닙니다.") from None
    except jwt.InvalidAudienceError:
        raise _not_for_us() from None
    except jwt.PyJWTError:
        raise _badly_signed() from None
    is_shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if (is_shared or "azp" in claims) and claims.get("azp") != platform.client_id:
        raise _not_for_us()
    return claims


def _not_for_us() -> InputError:
    return InputError("다른 도구에 보낸 증명입니다.")


def _badly_signed() -> InputError:
    return InputError("LMS의 서명을 확인하지 못했습니다.")


class _PublicKeys:
    """One LMS's keys. A class that launches all at once fetches them once."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._lock = threading.Lock()
        self._keys: list[dict[str, Any]] = []
        self._stale_at = self._paused_until = 0.0
        self._error = _badly_signed()

    def find(self, kid: str | None) -> dict[str, Any]:
        if key := self._known(kid):
            return key
        with self._lock:
            if not self._known(kid) and time.monotonic() >= self._paused_until:
                self._fetch()
                if not self._known(kid):
                    self._paused_until = time.monotonic() + _PAUSE_SECONDS
            if key := self._known(kid):
                return key
            raise InputError(self._error.cause)

    def _known(self, kid: str | None) -> dict[str, Any] | None:
        keys = self._keys if time.monotonic() < self._stale_at else []
        fitting = (key for key in keys if key.get("kty") == "RSA" and kid in (None, key.get("kid")))
        return next(fitting, None)

    def _fetch(self) -> None:
        try:
            self._keys = fetch(self._url).read_as(_KeySet).keys
            self._stale_at, self._error = time.monotonic() + _KEYS_KEPT_SECONDS, _badly_signed()
        except InputError as error:
            self._error = InputError(f"LMS의 공개 키를 가져오지 못했습니다. {error.cause}")


@lru_cache(maxsize=64)
def _keys_at(url: str) -> _PublicKeys:
    return _PublicKeys(url)
