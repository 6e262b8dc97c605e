"""What a double click in the unpacked ZIP runs: `python -m nekan.cli.launcher [--password]`."""

import os
import sys
from pathlib import Path

import typer

from nekan.cli import run_app
from nekan.cli.serve import run, usual_data_folder
from nekan.cli.terminal import say

_STANDARD_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = -10, 0x40, 0x80

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def launch(password: bool = False) -> None:
    _set_up_window()
    say("네 칸을 켜고 있습니다. 잠시 뒤에 브라우저가 열립니다.\n")
    from nekan.web.server import Wanted

    data = Path(os.environ.get("NEKAN_DATA") or usual_data_folder())
    run(Wanted(data, has_launcher=True), _whose if password else None, opens_browser=True)


def _whose(names: list[str]) -> str:
    """Whoever forgot the password may have forgotten the id too."""
    if len(names) < 2:
        return "".join(names)
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    for number, name in numbered.items():
        say(f"  {number}. {name}")
    while True:
        answer = input("누구의 비밀번호를 다시 정할까요? 번호를 적고 Enter를 누르세요: ").strip()
        if name := numbered.get(answer.removesuffix("."), answer if answer in names else ""):
            return name


def _set_up_window() -> None:
    """A click in a console starts selecting text, which freezes any thread that then prints."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.SetConsoleTitleW("네 칸")
        kernel.GetStdHandle.restype = wintypes.HANDLE
        console, mode = wintypes.HANDLE(kernel.GetStdHandle(_STANDARD_INPUT)), wintypes.DWORD()
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)


if __name__ == "__main__":
    raise SystemExit(run_app(app))
