"""Where this server keeps its data and how it is reached, handed on to the processes it starts."""

import ipaddress
import os
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

_VARIABLE = "NEKAN_SITE"

MOST_UPLOAD_BYTES = 200 * 2**20
MOST_PHOTO_BYTES = 30 * 2**20
MOST_FORM_BYTES = 5 * 2**20


def is_loopback(host: str) -> bool:
    """Whether this name or IP address can only mean this machine."""
    try:
        # A socket that takes both kinds of address reports 127.0.0.1 as ::ffff:127.0.0.1.
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


class Site(msgspec.Struct, frozen=True):
    """`address` is what students' links start with. `folder` is a class folder to publish.

    `is_named` says that the address was given with `--url`, which opens the teachers' pages to
    other machines. `local_address` is the server's address on loopback. `has_switch` says that
    phones are let in on screen, so `address` may change while the server runs. `has_launcher` says
    that it was started from the unpacked ZIP.
    """

    data: str
    address: str
    folder: str = ""
    is_named: bool = False
    local_address: str = ""
    has_switch: bool = False
    has_launcher: bool = False

    @property
    def teacher_address(self) -> str:
        return self.address if self.is_named else self.local_address

    @property
    def is_shared(self) -> bool:
        """Whether another device can reach the address."""
        return not is_loopback(urlsplit(self.address).hostname or "")

    @property
    def is_secure(self) -> bool:
        return self.address.startswith("https://")

    @property
    def secret_file(self) -> Path:
        return Path(self.data, "secret-key")

    def announce(self) -> None:
        """Put the site in the environment, where Django's settings and child processes read it."""
        os.environ[_VARIABLE] = msgspec.json.encode(self).decode()
        os.environ["DJANGO_SETTINGS_MODULE"] = "nekan.web.settings"
        # Django refuses database calls while an event loop runs, as one does in a notebook.
        # Requests are served by other threads, so nothing blocks that loop.
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


def this_site() -> Site:
    return msgspec.json.decode(os.environ[_VARIABLE], type=Site)
