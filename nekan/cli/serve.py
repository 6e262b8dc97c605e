"""`nekan serve`."""

import os
import signal
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nekan.cli.terminal import say, warn

if TYPE_CHECKING:
    from nekan.web.server import Choice, Started, Wanted


def serve(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="웹에 열 학급 폴더")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="H", help="교실의 휴대전화에 열려면 0.0.0.0. 없으면 선생님 화면에서 켜고 끕니다"
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65535, help="포트 번호 (기본: 8000)")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", envvar="NEKAN_DATA", help="계정과 학급을 저장할 폴더 (기본: ~/.nekan)"
        ),
    ] = None,
    url: Annotated[
        str,
        typer.Option(
            "--url",
            metavar="URL",
            envvar="NEKAN_URL",
            help="밖에서 보이는 주소. 선생님 화면도 다른 기기에 열립니다",
        ),
    ] = "",
    reset_password: Annotated[
        str,
        typer.Option(
            metavar="ID",
            help="이 아이디의 비밀번호를 다시 정하는 링크를 보여 줍니다. 서버가 켜져 있어도 됩니다",
        ),
    ] = "",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="브라우저를 열지 않습니다")
    ] = False,
) -> None:
    """학생은 휴대전화로 답을 내고, 선생님은 브라우저에서 학급을 운영합니다."""
    from nekan.web.server import Wanted

    run(
        Wanted(data or usual_data_folder(), folder, host, port, url),
        (lambda _: reset_password) if reset_password else None,
        opens_browser=not no_browser and is_on_a_desktop(),
    )


def usual_data_folder() -> Path:
    return Path.home() / ".nekan"


def is_on_a_desktop() -> bool:
    """Whether a person ran this at the machine's own screen: not a service, a script or SSH."""
    is_remote = any(map(os.environ.get, ("SSH_CONNECTION", "SSH_TTY")))
    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    return has_screen and not is_remote and sys.stdout is not None and sys.stdout.isatty()


def run(wanted: "Wanted", reset: "Choice | None", *, opens_browser: bool) -> None:
    import webbrowser

    from nekan.web.server import start

    started = start(wanted, reset)
    page = started.invitation or f"{started.site.teacher_address}/teacher/"
    if not started.serve:
        say("네 칸이 이미 켜져 있습니다.")
        _announce_pages(started)
        if opens_browser:
            webbrowser.open(page)
        return
    _announce(started, wanted.folder)
    # Opening some browsers returns only when they are closed.
    if opens_browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
    # waitress lets requests finish on SystemExit, as it does on Ctrl+C.
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    started.serve()


def _announce(started: "Started", folder: Path | None) -> None:
    site = started.site
    if site.is_shared:
        _show_qr_code(site.address)
        say(f"학생 접속 주소: {site.address}/")
        if started.other_addresses:
            say(
                f"  접속되지 않으면 --host에 다른 주소를 적어 보세요: {', '.join(started.other_addresses)}"
            )
    elif site.has_switch:
        say("학생의 휴대전화 접속은 선생님 화면의 ‘이 컴퓨터’에서 켜고 끕니다.")
    else:
        say(
            "이 컴퓨터에서만 접속할 수 있습니다. 학생의 휴대전화에 열려면 --host 0.0.0.0을 붙이세요."
        )
    if folder:
        say(f"학생별 제출 주소: {folder / 'teacher' / 'links.csv'}")
    if started.printed_address not in ("", site.address):
        warn(f"학습지에 찍힌 주소가 이 서버의 주소와 다릅니다: {started.printed_address}")
    say(f"자료를 저장하는 폴더: {site.data}")
    _announce_pages(started)
    if site.is_shared and not site.is_named:
        say("  비밀번호가 네트워크에 드러나지 않도록, 선생님 화면은 이 컴퓨터에서만 열립니다.")
    elif site.is_shared and not site.is_secure:
        warn("https 주소가 아니어서, 다른 기기에서 로그인하면 비밀번호가 암호화되지 않고 오갑니다.")
    if folder:
        say(f"채점 화면 (손글씨와 서술형): {started.marking_address}")
    if site.has_launcher:
        say("\n쓰는 동안 이 창을 켜 두세요. 창을 닫으면 네 칸이 꺼집니다.")
    else:
        say("끝내려면 Ctrl+C를 누르세요.")


def _announce_pages(started: "Started") -> None:
    if started.invitation:
        say(f"계정을 설정하는 일회용 링크: {started.invitation}")
    say(f"선생님 화면: {started.site.teacher_address}/teacher/")


def _show_qr_code(address: str) -> None:
    import segno

    segno.make_qr(f"{address}/").terminal(compact=sys.platform != "win32", border=2)
