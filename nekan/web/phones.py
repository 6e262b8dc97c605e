"""The switch that lets phones in.

While it is off the server listens on loopback alone, so no firewall asks about it. While it is on
the server also listens on each network that the machine is on, and follows the machine from one
Wi-Fi to the next. A day on which the usual port was taken leaves QR codes with another, so phones
are also let in on the ports of earlier days.
"""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from nekan.classroom.home.atomic_files import write_whole
from nekan.model.errors import InputError
from nekan.web import listening
from nekan.web.connections import Door, Server
from nekan.web.listening import Network
from nekan.web.site import Site

_LOOK_SECONDS = 2
_CLOSE_SECONDS = 5


class Wish(msgspec.Struct, frozen=True):
    """What is remembered. `network` names the adapter whose address goes into links."""

    is_on: bool = False
    network: str = ""
    earlier_ports: frozenset[int] = frozenset()


class PhoneSwitch:
    """For a `server` on loopback. `printed` is the address on worksheets that are already out."""

    def __init__(self, server: Server, site: Site, printed: str = "") -> None:
        self._server, self._site, self._printed = server, site, printed
        self._port = int(server.effective_port)
        self._file = Path(site.data, "phones.json")
        self._doors: dict[tuple[str, int], Door] = {}
        self._changing = threading.Lock()
        self._closed = threading.Event()
        self.networks: list[Network] = []
        """Those on which phones can reach us now. Links use the first."""
        try:
            self.wish = msgspec.json.decode(self._file.read_bytes(), type=Wish)
        except (OSError, msgspec.DecodeError):
            self.wish = Wish()
        if self.wish.is_on:
            # A data folder that cannot be written is reported by the first thing that needs it.
            with suppress(InputError):
                self.change(True, self.wish.network)
        threading.Thread(target=self._keep_following, daemon=True).start()

    def address_on(self, network: Network) -> str:
        return listening.origin(network.host, self._port)

    def change(self, is_on: bool, network: str) -> None:
        with self._changing:
            ports = self.wish.earlier_ports | ({self._port} & {*listening.usual_ports()})
            self.wish = Wish(is_on, network, ports)
            self._follow()
            write_whole(self._file, msgspec.json.encode(self.wish), durable=True)

    def close(self) -> None:
        """Once the server's loop has ended. The wish is kept for the next start."""
        with self._changing:
            self._closed.set()
            for door in self._doors.values():
                door.close()
            self._site.announce()

    def _keep_following(self) -> None:
        while not self._closed.wait(_LOOK_SECONDS):
            with self._changing, suppress(OSError):
                if self.wish.is_on and not self._closed.is_set():
                    self._follow()

    def _follow(self) -> None:
        found = listening.networks() if self.wish.is_on else []
        # Whoever gave the server an unusual port may need the usual ones for something else.
        earlier = self.wish.earlier_ports if self._port in listening.usual_ports() else ()
        places = {(network.host, port) for network in found for port in (self._port, *earlier)}
        for place in self._doors.keys() - places:
            self._shut(self._doors.pop(place))
        for place in places - self._doors.keys():
            # Windows also lists the address of an adapter that is unplugged.
            with suppress(InputError, OSError):
                self._doors[place] = Door(self._server, listening.bound(*place))
        reached = [network for network in found if (network.host, self._port) in self._doors]
        reached.sort(
            key=lambda n: (n.name != self.wish.network, self.address_on(n) != self._printed)
        )
        if reached != self.networks:
            self.networks = reached
            address = self.address_on(reached[0]) if reached else self._site.local_address
            msgspec.structs.replace(self._site, address=address).announce()

    def _shut(self, door: Door) -> None:
        """In the server's own thread, whose wait on the socket would fail if it were closed here."""
        done = threading.Event()
        self._server.trigger.pull_trigger(partial(_close, door, done))
        done.wait(_CLOSE_SECONDS)


def _close(door: Door, done: threading.Event) -> None:
    door.close()
    done.set()


switch: PhoneSwitch | None = None
"""This process's, while it serves a site that has one."""
