"""The files that a spec names. A spec may be a stranger's, so they must lie inside its folder, or
be among the files that came with it.
"""

import base64
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from nekan.generator.spec import pictures
from nekan.generator.spec.faults import Fault, Place, SpecError
from nekan.generator.spec.yaml_reader import YamlFile
from nekan.model.attachments import Attachment
from nekan.model.blocks import media_type
from nekan.model.errors import InputError
from nekan.model.text.encodings import decode

MAX_TEMPLATE_BYTES = 1_000_000
MAX_TEMPLATES = 50
MAX_FILES = 50
MAX_UPLOAD_BYTES = 20_000_000
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xls")


def uploaded(name: str, data: bytes) -> Attachment:
    """A file to come with a spec. A table is kept as it is, and anything else must be a picture."""
    name = _last_part(name)
    if not name.lower().endswith(TABLE_SUFFIXES):
        return pictures.prepared(name, data)
    if len(data) > MAX_UPLOAD_BYTES:
        fix = f"{MAX_UPLOAD_BYTES // 10**6} MB 이하로 줄이세요."
        raise InputError(f"파일이 너무 큽니다: '{name}'", fix)
    return Attachment(name, data)


def _last_part(name: str) -> str:
    """Composed as a spec's text is: macOS spells a file's Hangul out letter by letter."""
    return unicodedata.normalize("NFC", PurePosixPath(name.replace("\\", "/")).name)


class SpecFiles:
    """Finds each file in the spec's `folder`, or else among those `given`: uploads, or a class's copies.

    `kept` gathers, by name, those that a class has to keep.
    """

    def __init__(
        self, document: YamlFile, folder: Path | None, given: Iterable[Attachment]
    ) -> None:
        self.kept: dict[str, Attachment] = {}
        self._document = document
        self._folder = folder
        self._given = {file.name: file for file in given}

    def read(self, name: str, place: Place, most_bytes: int) -> Attachment:
        """The file that the value at `place` names. It is kept only if it is passed to `keep`."""
        path = self._inside(name, place) if self._folder else None
        # An upload has no folder in its name, so it also stands for `images/model.png`.
        given = self._given.get(name) or self._given.get(_last_part(name))
        if path and not (given and not path.exists()):
            return Attachment(name, self._bytes(path, place, most_bytes))
        if given:
            return Attachment(name, given.data, given.pixels)
        cause = f"함께 올린 파일 중에 없는 파일입니다: '{name}'"
        raise self.error(place, cause, "그 파일을 함께 올리거나, 이 줄을 지우세요.")

    def has(self, name: str) -> bool:
        """Whether it is among the given files."""
        return name in self._given or _last_part(name) in self._given

    def keep(self, file: Attachment) -> None:
        if file.name not in self.kept and len(self.kept) >= MAX_FILES:
            fix = f"그림과 자료 파일을 {MAX_FILES}개 안으로 줄이세요."
            raise self._document.error(("questions",), "파일이 너무 많습니다.", fix)
        self.kept[file.name] = file

    def picture(self, name: str, place: Place) -> Attachment:
        """The picture, ready to print and kept."""
        if (file := self.kept.get(name)) and file.pixels:
            return file
        file = self.read(name, place, pictures.MAX_BYTES)
        try:
            file = file if file.pixels else pictures.prepared(name, file.data)
        except InputError as error:
            raise self.error(place, error.cause, error.fix) from None
        self.keep(file)
        return file

    def logo(self, name: str) -> str:
        """The logo as a data URI."""
        data = self.picture(name, ("logo",)).data
        return f"data:{media_type(data)};base64,{base64.b64encode(data).decode()}"

    def templates(self, name: str) -> tuple[tuple[str, str], ...]:
        place = ("templates",)
        root = self._inside(name, place)
        paths = sorted(path for path in root.glob("*") if path.suffix in (".html", ".css"))
        if not 0 < len(paths) <= MAX_TEMPLATES:
            fix = f".html이나 .css 파일이 1개에서 {MAX_TEMPLATES}개까지 든 폴더를 적으세요."
            raise self.error(place, f"쓸 수 없는 폴더입니다: '{name}'", fix)
        found = []
        for path in paths:
            data = self._bytes(self._inside(str(path), place), place, MAX_TEMPLATE_BYTES)
            found.append((path.name, decode(data, str(path)).text))
        return tuple(found)

    def error(self, place: Place, cause: str, fix: str = "") -> SpecError:
        fault = Fault(place, self._document.line(place), cause, fix, str(place[-1]))
        return SpecError(self._document.name, [fault])

    def _inside(self, name: str, place: Place) -> Path:
        if self._folder is None:
            raise self.error(place, "여기서는 파일을 가리킬 수 없습니다.", "이 줄을 지우세요.")
        root = self._folder.resolve()
        try:
            # Checked before resolving too: on Windows, resolving a network path already connects to it.
            if (root / name).is_relative_to(root) and (root / name).resolve().is_relative_to(root):
                return (root / name).resolve()
        except (OSError, ValueError, RuntimeError):
            pass
        cause = f"명세가 있는 폴더 밖의 파일은 쓸 수 없습니다: '{name}'"
        raise self.error(place, cause, "파일을 명세와 같은 폴더로 옮기세요.")

    def _bytes(self, path: Path, place: Place, most: int) -> bytes:
        try:
            if path.is_file() and path.stat().st_size <= most:
                return path.read_bytes()
        except OSError:
            pass
        fix = f"파일이 있는지, {most // 10**6} MB 이하인지 확인하세요."
        raise self.error(place, f"파일을 읽을 수 없습니다: '{path.name}'", fix)
