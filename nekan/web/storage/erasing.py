"""Erasing a folder for good, though a file in it may be open."""

import shutil
import threading
import time
from pathlib import Path

_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 30


def erase_folder(folder: Path) -> None:
    """Windows deletes no file that a job, a download or a virus scan holds, so this keeps trying."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        threading.Thread(target=_keep_erasing, args=[folder], daemon=True).start()


def _keep_erasing(folder: Path) -> None:
    pause = _FIRST_PAUSE_SECONDS
    while folder.exists():
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        shutil.rmtree(folder, ignore_errors=True)
