"""Starting the server, or finding the one that is running, and the addresses to tell the teacher."""

import gc
import re
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from filelock import FileLock

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.add_students import write_links
from nekan.model.errors import InputError
from nekan.web import listening, phones, presence
from nekan.web.connections import MOST_CONNECTIONS, Door, Server
from nekan.web.site import MOST_UPLOAD_BYTES, Site, this_site
from nekan.web.startup import data_folder, prepare

_ORIGIN = re.compile(r"https?://[A-Za-z0-9.-]+(:\d{1,5})?")
_THREADS = 8

Choice = Callable[[list[str]], str]
"""Picks one of the teachers' ids."""


class Wanted(NamedTuple):
    """`url` is the public address. Without it and `host`, phones are let in by the switch."""

    data: Path
    folder: Path | None = None
    host: str | None = None
    port: int | None = None
    url: str = ""
    has_launcher: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether any server on the data folder will do, on any port."""
        return not (self.folder or self.url) and self.host is None and self.port is None


class Started(NamedTuple):
    """`serve` runs until it is interrupted. There is none if another process is serving already.

    `invitation` is a one-time link. `printed_address` is the one on the folder's worksheets, and
    `marking_address` opens its confirming screen.
    """

    site: Site
    invitation: str
    serve: Callable[[], None] | None = None
    other_addresses: tuple[str, ...] = ()
    printed_address: str = ""
    marking_address: str = ""


def start(wanted: Wanted, reset: Choice | None = None) -> Started:
    """Get ready to serve. `reset` says whose password the one-time link is to set."""
    url = wanted.url.rstrip("/").lower()
    if url and not _ORIGIN.fullmatch(url):
        fix = "https://nekan.example.org처럼 경로 없이 적으세요."
        raise InputError(f"쓸 수 없는 주소입니다: {url[:80]}", fix)
    printed = FolderStore(wanted.folder).load().url if wanted.folder else ""
    data = data_folder(wanted.data)
    # After a second double click, wait here until the first is ready to be found.
    with FileLock(data / ".starting.lock"):
        if (wanted.is_plain or reset) and (site := presence.running_on(data)):
            prepare(site)
            return Started(site, _invitation(site, reset))
        return _start_here(wanted._replace(data=data, url=url), printed, reset)


def _start_here(wanted: Wanted, printed: str, reset: Choice | None) -> Started:
    with ExitStack() as undo:
        listeners = [undo.enter_context(listener) for listener in _listeners(wanted)]
        local, *shared = (one for listener in listeners for one in listening.addresses_of(listener))
        site = Site(
            str(wanted.data),
            wanted.url or (printed if printed in shared else next(iter(shared), local)),
            str(wanted.folder.resolve()) if wanted.folder else "",
            is_named=bool(wanted.url),
            local_address=local,
            has_switch=wanted.host is None and not wanted.url,
            has_launcher=wanted.has_launcher,
        )
        prepare(site)
        invitation = _invitation(site, reset)
        store = _published(site.folder) if site.folder else None
        server = _server(listeners[0], site)
        undo.callback(server.close)
        for listener in listeners[1:]:
            undo.callback(Door(server, listener).close)
        if site.has_switch:
            phones.switch = switch = phones.PhoneSwitch(server, site, printed)
            undo.callback(switch.close)
        undo.enter_context(presence.recorded(site))
        marking = _list_links(site, store) if store else ""
        others = () if wanted.url else tuple(one for one in shared if one != site.address)
        serve = partial(_serve, server, undo.pop_all())
    return Started(this_site(), invitation, serve, others, printed, marking)


def _listeners(wanted: Wanted) -> list[socket.socket]:
    if wanted.is_plain:
        return [listening.on_a_free_port()]
    host = listening.LOOPBACK if wanted.host is None else wanted.host
    return listening.listeners_on(
        host, listening.USUAL_PORT if wanted.port is None else wanted.port
    )


def _serve(server: Server, undo: ExitStack) -> None:
    with undo:
        server.run()


def _invitation(site: Site, reset: Choice | None) -> str:
    from django.contrib.auth.models import User

    from nekan.web.access.invitations import invite

    names = list(User.objects.order_by("pk").values_list("username", flat=True))
    name = reset(names) if reset else ""
    if name in names:
        return site.teacher_address + invite(User.objects.get(username=name))
    if name:
        known = ", ".join(names) or "없음"
        raise InputError(f"없는 아이디입니다: {name[:80]}", f"있는 아이디: {known}")
    return "" if names else site.teacher_address + invite(is_first=True)


def _published(folder: str) -> FolderStore:
    from nekan.web.storage.stores import publish_folder

    return publish_folder(folder)


def _list_links(site: Site, store: FolderStore) -> str:
    """Write the folder's links, and give the address of its confirming screen."""
    from nekan.web.storage.stores import folder_key

    listed, listed_at = store.load(), this_site().address
    write_links(store.folder, listed, listed_at)

    def keep_links_current() -> None:
        """Students come late, and the phone switch changes the address."""
        nonlocal listed, listed_at
        while True:
            time.sleep(1)
            # links.csv may be open in Excel; the next round tries again.
            with suppress(InputError, OSError):
                current, address = store.load(), this_site().address
                if current is not listed or address != listed_at:
                    write_links(store.folder, current, address)
                    listed, listed_at = current, address

    threading.Thread(target=keep_links_current, daemon=True).start()
    return site.teacher_address + reverse("confirm", args=[folder_key(site.folder)])


def _server(listener: socket.socket, site: Site) -> Server:
    from nekan.web.assets import with_assets
    from nekan.web.jinja_env import warm_up
    from nekan.web.lti.sending import keep_sending
    from nekan.web.storage.stores import erase_orphaned_caches
    from nekan.web.views.course.warming import warm_courses
    from nekan.web.views.term.current import warm_terms

    application = with_assets(get_wsgi_application(), Path(site.data))
    warm_up()
    erase_orphaned_caches()
    for work in (warm_terms, warm_courses, keep_sending):
        threading.Thread(target=work, daemon=True).start()
    # Switch threads every 1 ms, not 5, so that students wait less behind a teacher's slow page.
    sys.setswitchinterval(0.001)
    # Every request stops while garbage is searched for. Small searches take a few milliseconds,
    # and one through all the open classes, which takes up to a second, is rare.
    gc.set_threshold(5000, 1, 500)
    proxy: dict[str, Any] = {}
    # waitress has no TLS, so an https address means a proxy. Without one, anyone could forge these.
    if site.is_secure:
        proxy = {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    return Server(
        application,
        listener,
        threads=_THREADS,
        connection_limit=MOST_CONNECTIONS,
        # A round reads this much of an upload.
        recv_bytes=2**18,
        channel_timeout=30,
        cleanup_interval=5,
        # Above our own limit, so that most uploads that are too large are told so in Korean.
        max_request_body_size=2 * MOST_UPLOAD_BYTES,
        ident="nekan",
        **proxy,
    )
