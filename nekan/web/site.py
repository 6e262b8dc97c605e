"""Where this server keeps its data and how it is reached, handed on to the processes it starts."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

_VARIABLE = "NEKAN_SITE"
LOOPBACK = ("127.0.0.1", "localhost", "::1")

MOST_UPLOAD_BYTES = 200 * 2**20
MOST_FORM_BYTES = 5 * 2**20


class Site(msgspec.Struct, frozen=True):
    """`address` is what students' links start with. `folder` is a class folder to publish.

    `is_named` says that the address was given, and not found among the machine's own.
    """

    data: str
    address: str
    folder: str = ""
    is_named: bool = False

    @property
    def is_shared(self) -> bool:
        """Whether another device can reach the address."""
        return urlsplit(self.address).hostname not in LOOPBACK

    @property
    def is_secure(self) -> bool:
        return self.address.startswith("https://")

    @property
    def secret_file(self) -> Path:
        return Path(self.data, "secret-key")

    def announce(self) -> None:
        os.environ[_VARIABLE] = msgspec.json.encode(self).decode()
        os.environ["DJANGO_SETTINGS_MODULE"] = "nekan.web.settings"
        # Django refuses to work under a notebook's event loop, which no view here runs on.
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


def this_site() -> Site:
    return msgspec.json.decode(os.environ[_VARIABLE], type=Site)
