"""The sockets that the server listens on, and the addresses at which they are reached."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import NamedTuple

import ifaddr

from nekan.model.errors import InputError
from nekan.web.site import is_loopback

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
_PORTS_TRIED = 20


class Network(NamedTuple):
    """`name` is the adapter's, and outlasts `host`, which the network hands out anew."""

    name: str
    host: str


def networks() -> list[Network]:
    """This machine's addresses on its networks: a home or school network first, then others."""
    found = [
        Network(one.nice_name, one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and not one.ip.startswith(("127.", "169.254.", "0."))
    ]
    # Docker and WSL put their own networks in 172, and VirtualBox in 192.168.56.
    return sorted(found, key=lambda network: network.host.startswith(("172.", "192.168.56.")))


def origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def listeners_on(host: str, port: int) -> list[socket.socket]:
    """The first always listens on loopback, where the teacher logs in."""
    listener = bound(host, port)
    host, port = listener.getsockname()[:2]
    if is_loopback(host) or ipaddress.ip_address(host).is_unspecified:
        return [listener]
    try:
        return [bound(LOOPBACK, port), listener]
    except InputError:
        listener.close()
        raise


def usual_ports() -> range:
    return range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)


def on_a_free_port() -> socket.socket:
    """On loopback. The ports are tried in order, so that the address is the same every day."""
    for port in usual_ports():
        with suppress(InputError):
            # Windows and macOS would let us take loopback from a program that has every address.
            bound("0.0.0.0", port).close()
            return bound(LOOPBACK, port)
    return bound(LOOPBACK, 0)


def bound(host: str, port: int) -> socket.socket:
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


def addresses_of(listener: socket.socket) -> list[str]:
    """Where the socket is reached, loopback first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        hosts = ["::1" if ":" in host else LOOPBACK, *(network.host for network in networks())]
    return [origin(one, port) for one in hosts]
