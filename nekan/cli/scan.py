"""`nekan scan`."""

from pathlib import Path
from typing import Annotated

import typer

from nekan.cli.grade import grade
from nekan.cli.options import ClassFolder, Formats, formats_in
from nekan.cli.terminal import progress_bars, say, warn


def scan(
    folder: ClassFolder,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="학습지나 답안지를 스캔한 PDF, TIFF, PNG 파일이나 사진"
        ),
    ],
    format: Formats = None,
) -> None:
    """스캔하거나 찍은 학습지와 답안지를 읽고, 학급의 모든 답안을 채점합니다."""
    from nekan.classroom.verbs.scan import scan_folder

    # A wrong --format is refused before anything is added.
    formats_in(format)
    with progress_bars() as progress:
        scanned = scan_folder(folder, files, progress)
    say(str(scanned))
    for notice in scanned.notices:
        warn(notice)
    grade(folder, format=format)
