"""Finding the installed browsers, and starting the first that will print."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from nekan.processes.limits import kill
from nekan.render.browser.devtools import FAULTS, Address, connected
from nekan.render.documents import NoEngineError

_COMMANDS = (
    *("msedge", "microsoft-edge", "chrome", "google-chrome", "google-chrome-stable"),
    *("chromium", "chromium-browser"),
)
_WINDOWS_ROOTS = ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
)
_MAC_PROGRAMS = ("Google Chrome", "Microsoft Edge", "Chromium")
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-extensions"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-port=0"),
    # A new profile would ask macOS's keychain, or Linux's keyring, in a dialog.
    *("--use-mock-keychain", "--password-store=basic"),
    # On Windows a browser may otherwise start itself again, as a process that is not ours to end.
    *("--edge-skip-compat-layer-relaunch", "--disable-features=AutoDeElevate"),
)
# A browser has this long alone. Then the next is started beside it, and the first to print wins.
_HEAD_START_SECONDS = 2
_PATIENCE_SECONDS = 20
# For the port to appear once the program has ended well, or has said that it listens.
_GRACE_SECONDS = 3
# What Chromium writes to stderr under `RemoteDebuggingAllowed=false`, and when it does listen.
_REFUSAL, _LISTENING = b"DevTools remote debugging is disallowed", b"DevTools listening on"


def find_browsers() -> list[str]:
    """`NEKAN_BROWSER` alone if it is set, or else all that are on the path or in a usual place."""
    places = [
        Path(os.environ[root], program)
        for program in _WINDOWS_PROGRAMS
        for root in _WINDOWS_ROOTS
        if root in os.environ
    ] + [
        Path(os.path.expanduser(root), f"{name}.app", "Contents", "MacOS", name)  # noqa: PTH111
        for name in _MAC_PROGRAMS
        for root in ("/Applications", "~/Applications")
    ]
    chosen = os.environ.get("NEKAN_BROWSER")
    names = [chosen.strip('"')] if chosen else [*_COMMANDS, *map(str, places)]
    programs: dict[Path, str] = {}
    for program in filter(None, map(shutil.which, names)):
        programs.setdefault(Path(program).resolve(), program)
    return list(programs.values())


class _Launch:
    """One browser with an empty profile in `scratch`."""

    def __init__(self, program: str, scratch: Path) -> None:
        self.program, self._address = program, Address(program, 0, "")
        self._profile, self._log = scratch / "profile", scratch / "log"
        self._began = time.monotonic()
        self._deadline, self._excuse = self._began + _PATIENCE_SECONDS, "응답이 없음"
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        own = [*(["--no-sandbox"] if as_root else []), f"--user-data-dir={self._profile}"]
        self._profile.mkdir()
        # A file, since a pipe would be held open by whatever the browser starts.
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [program, *_FLAGS, *own],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    @property
    def is_slow(self) -> bool:
        has_ended = self._process.poll() is not None
        return has_ended or time.monotonic() > self._began + _HEAD_START_SECONDS

    def address(self) -> Address | None:
        """Once it has printed a page. Raises one of `FAULTS` when it is clear that it will not."""
        try:
            port, path = (self._profile / "DevToolsActivePort").read_text().split()
            address = Address(self.program, int(port), path)
        except (OSError, ValueError):
            self._check_hope()
            return None
        with connected(address, _PATIENCE_SECONDS) as tools:
            self._address = address
            with tools.tab():
                tools.pdf()
        return address

    def _check_hope(self) -> None:
        said, status = self._log.read_bytes(), self._process.poll()
        if _REFUSAL in said:
            raise ConnectionError("관리 정책 RemoteDebuggingAllowed로 막힘")
        if status:
            raise ConnectionError(f"오류 {status}로 끝남")
        if _LISTENING in said:
            # Its port is then written into the teacher's own profile, which we must not drive.
            self._hurry("관리 정책 UserDataDir로 막힌 듯함")
        elif status == 0:
            # It may have been only a launcher, or have handed over to a window that is open.
            self._hurry("바로 끝남")
        if time.monotonic() > self._deadline:
            raise ConnectionError(self._excuse)

    def _hurry(self, excuse: str) -> None:
        self._deadline = min(self._deadline, time.monotonic() + _GRACE_SECONDS)
        self._excuse = excuse

    def stop(self) -> None:
        address, self._address = self._address, self._address._replace(port=0)
        if address.port:
            with suppress(*FAULTS), connected(address, _GRACE_SECONDS) as tools:
                tools.call("Browser.close")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE_SECONDS)
        if self._process.poll() is None:
            kill(self._process.pid)
            self._process.wait()


@contextmanager
def started() -> Iterator[Address]:
    """A headless browser that is known to print."""
    waiting, failures = find_browsers(), dict[str, object]()
    starting: list[_Launch] = []
    with ExitStack() as cleanup:
        while waiting or starting:
            if waiting and all(launch.is_slow for launch in starting):
                program = waiting.pop(0)
                scratch = tempfile.TemporaryDirectory(prefix="nekan-", ignore_cleanup_errors=True)
                try:
                    starting.append(_Launch(program, Path(cleanup.enter_context(scratch))))
                    cleanup.callback(starting[-1].stop)
                except OSError as error:
                    failures[program] = error.strerror
            if address := _first_to_print(starting, failures):
                yield address
                return
            time.sleep(0.02)
    said = ", ".join(f"{Path(program).stem}: {why}" for program, why in failures.items())
    if not said:
        cause, fix = (
            "PDF를 만들 프로그램을 찾지 못했습니다.",
            "PDF가 필요하면 Edge나 Chrome을 설치하세요.",
        )
        raise NoEngineError(cause, fix)
    raise NoEngineError(
        f"브라우저로 PDF를 만들지 못했습니다 ({said}).",
        "PDF가 필요하면 다른 브라우저(Chrome, Edge)를 설치하거나 전산 담당자에게 이 글을 보여 주세요.",
    )


def _first_to_print(starting: list[_Launch], failures: dict[str, object]) -> Address | None:
    """Stops those that fail, and moves them to `failures`. Stops all the others once one prints."""
    for launch in [*starting]:
        try:
            address = launch.address()
        except FAULTS as error:
            failures[launch.program] = error
            starting.remove(launch)
            launch.stop()
            continue
        if address:
            for other in starting:
                if other is not launch:
                    other.stop()
            return address
    return None
