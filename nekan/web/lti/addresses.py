"""Which of an LMS's addresses may be contacted, or be named in a header."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from nekan.model.errors import InputError
from nekan.web.site import is_loopback

LONGEST = 2000
_ADDRESS = re.compile(r"(https?)://([a-z0-9.-]+)(?::(\d{1,5}))?([/?][!-~]*)?", re.I | re.A)
_USUAL_PORTS = {"http": "80", "https": "443"}


def origin_of(url: str) -> str:
    """As a browser writes it. Plain http is only for this machine, since keys could be forged."""
    found = _ADDRESS.fullmatch(url) if len(url) <= LONGEST else None
    if not found or int(found[3] or 0) > 65535:
        raise InputError(
            f"쓸 수 없는 주소입니다: {url[:80]}", "https://로 시작하는 주소여야 합니다."
        )
    scheme, host, port = found[1].lower(), found[2].lower(), found[3]
    if scheme == "http" and not is_loopback(host):
        raise InputError(f"https 주소가 아닙니다: {url[:80]}", "LMS는 https로 열려야 합니다.")
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def named_by(lms: str, url: str) -> str:
    """An address that the LMS at `lms` gave us. One elsewhere may not point us at this machine."""
    if _is_here(url) and not _is_here(lms):
        raise InputError(f"LMS가 이 서버 안의 주소를 알려 왔습니다: {url[:80]}")
    return url


def _is_here(url: str) -> bool:
    return is_loopback(urlsplit(origin_of(url)).hostname or "")


def with_query(url: str, **more: str) -> str:
    parts = urlsplit(url)
    query = [*parse_qsl(parts.query, keep_blank_values=True), *more.items()]
    return parts._replace(query=urlencode(query)).geturl()
