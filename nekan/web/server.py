"""Starting the server: the socket, the addresses to tell the teacher, and waitress."""

import errno
import ipaddress
import re
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import ifaddr
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress.server import create_server

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.add_students import write_links
from nekan.model.errors import InputError
from nekan.web.site import MOST_UPLOAD_BYTES, Site, is_loopback
from nekan.web.startup import prepare

_ORIGIN = re.compile(r"https?://[A-Za-z0-9.-]+(:\d{1,5})?")
_THREADS = 8
# Windows cannot wait on more than 512 sockets.
_CONNECTIONS = 500 if sys.platform == "win32" else 2000


class Started(NamedTuple):
    """`invitation` is a one-time link. `printed_address` is the one on the folder's worksheets.

    `marking_address` opens the folder's confirming screen.
    """

    server: Any
    site: Site
    other_addresses: list[str]
    invitation: str
    printed_address: str
    marking_address: str


def start(
    folder: Path | None, host: str, port: int, data: Path, url: str = "", reset: str = ""
) -> Started:
    """Get ready to serve. `url` is the public address; `reset` is whose password to reset."""
    url = url.rstrip("/").lower()
    if url and not _ORIGIN.fullmatch(url):
        fix = "https://nekan.example.org처럼 경로 없이 적으세요."
        raise InputError(f"쓸 수 없는 주소입니다: {url[:80]}", fix)
    printed = FolderStore(folder).load().url if folder else ""
    listeners = _listeners(host, port)
    local, *shared = (address for listener in listeners for address in _addresses(listener))
    address = url or (printed if printed in shared else next(iter(shared), local))
    published = str(folder.resolve()) if folder else ""
    site = Site(str(data.resolve()), address, published, bool(url), local)
    prepare(site)
    invitation = _invitation(reset)
    marking = _publish(site) if folder else ""
    others = [] if url else [other for other in shared if other != address]
    server = _server(listeners, site)
    invitation = invitation and site.teacher_address + invitation
    return Started(server, site, others, invitation, printed, marking)


def _listeners(host: str, port: int) -> list[socket.socket]:
    """The first always listens on loopback, where the teacher logs in."""
    listener = _bound(host, port)
    host, port = listener.getsockname()[:2]
    if is_loopback(host) or ipaddress.ip_address(host).is_unspecified:
        return [listener]
    try:
        return [_bound("127.0.0.1", port), listener]
    except InputError:
        listener.close()
        raise


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    # On Windows this option would let two servers share one port.
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, TypeError) as error:
        listener.close()
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            fix = "이미 켜 둔 nekan이 없는지 확인하거나, --port로 다른 번호를 지정하세요."
            raise InputError(f"{port}번 포트를 쓸 수 없습니다.", fix) from None
        fix = "교실의 다른 기기에 열려면 --host 0.0.0.0을 쓰세요."
        raise InputError(f"이 컴퓨터의 주소가 아닙니다: {host[:80]}", fix) from None
    return listener


def _addresses(listener: socket.socket) -> list[str]:
    """Where the socket is reached: loopback first, then a home or school network, then others."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        found = (one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips)
        usable = [
            ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))
        ]
        # Docker and WSL put their own networks in 172, and VirtualBox in 192.168.56.
        usable.sort(key=lambda ip: ip.startswith(("172.", "192.168.56.")))
        hosts = ["::1" if ":" in host else "127.0.0.1", *usable]
    return [f"http://{f'[{one}]' if ':' in one else one}:{port}" for one in hosts]


def _invitation(reset: str) -> str:
    from django.contrib.auth.models import User

    from nekan.web.access.invitations import invite

    if reset:
        teacher = User.objects.filter(username=reset).first()
        if teacher is None:
            names = ", ".join(User.objects.values_list("username", flat=True)) or "없음"
            raise InputError(f"없는 아이디입니다: {reset[:80]}", f"있는 아이디: {names}")
        return invite(teacher)
    return "" if User.objects.exists() else invite(is_first=True)


def _publish(site: Site) -> str:
    """Serve the folder, and give the address of its confirming screen."""
    from nekan.web.storage.stores import folder_key, publish_folder

    store = publish_folder(site.folder)
    listed = store.load()
    write_links(store.folder, listed, site.address)

    def list_late_students() -> None:
        nonlocal listed
        while True:
            time.sleep(1)
            # links.csv may be open in Excel; the next round tries again.
            with suppress(InputError, OSError):
                if (current := store.load()) is not listed:
                    write_links(store.folder, current, site.address)
                    listed = current

    threading.Thread(target=list_late_students, daemon=True).start()
    return site.teacher_address + reverse("confirm", args=[folder_key(site.folder)])


def _server(listeners: list[socket.socket], site: Site) -> Any:
    from nekan.web.assets import with_assets
    from nekan.web.jinja_env import warm_up
    from nekan.web.lti.sending import keep_sending
    from nekan.web.views.course.warming import warm_courses
    from nekan.web.views.term.current import warm_terms

    application = with_assets(get_wsgi_application(), Path(site.data))
    warm_up()
    for work in (warm_terms, warm_courses, keep_sending):
        threading.Thread(target=work, daemon=True).start()
    _allow_open_files(2 * _CONNECTIONS)
    # Switch threads every 1 ms, not 5, so that students wait less behind a teacher's slow page.
    sys.setswitchinterval(0.001)
    proxy: dict[str, Any] = {}
    # waitress has no TLS, so an https address means a proxy. Without one, anyone could forge these.
    if site.is_secure:
        proxy = {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    return create_server(
        application,
        sockets=listeners,
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=30,
        cleanup_interval=5,
        # Above our own limit, so that most uploads that are too large are told so in Korean.
        max_request_body_size=2 * MOST_UPLOAD_BYTES,
        ident="nekan",
        **proxy,
    )


def _allow_open_files(count: int) -> None:
    """macOS starts at 256, which is fewer connections than a lecture hall makes."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
