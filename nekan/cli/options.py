"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from nekan.model.classes import FORMATS, Format

ClassFolder = Annotated[Path, typer.Argument(metavar="DIR", help="nekan generate가 만든 학급 폴더")]
ClassFolders = Annotated[
    list[Path], typer.Argument(metavar="DIR", help="학급 폴더. 여럿이면 낸 순서대로 적습니다")
]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="DIR", help="만들 폴더")]
Formats = Annotated[
    str | None, typer.Option("--format", metavar="pdf,html", help="만들 파일의 형식")
]


def ids_in(text: str) -> list[str]:
    return text.split(",")


def formats_in(text: str | None) -> tuple[Format, ...] | None:
    if text is None:
        return None
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(FORMATS):
        raise typer.BadParameter("--format에는 pdf, html 또는 pdf,html을 쓸 수 있습니다.")
    return tuple(name for name in FORMATS if name in names)
