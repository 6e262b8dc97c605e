"""Changes to a class folder that wait to move in together, and what there is to say about them."""

import zlib
from pathlib import Path

from nekan.classroom.home.atomic_files import unwritable
from nekan.classroom.home.staging import check_replaceable, move_in
from nekan.model.layouts import Layout
from nekan.model.notices import Notice
from nekan.render.documents import NoEngineError


class Update:
    """The changes to a folder, staged under `root`."""

    def __init__(self, folder: Path, root: Path) -> None:
        self.folder = folder
        self.root = root
        self.added: list[str] = []
        self.removed: list[str] = []
        self.lacking: set[str] = set()
        self.layouts: list[Layout] = []
        self.no_engine: NoEngineError | None = None

    def put(self, name: str, data: bytes) -> None:
        """Stage a file, unless the folder already has it with this content."""
        if self.current(name) != data:
            check_replaceable(self.folder, [name])
            write_staged(self.root / name, data)
            self.added.append(name)

    def current(self, name: str) -> bytes | None:
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise unwritable(self.folder / name, error) from error

    def move_in(self) -> None:
        move_in(self.root, self.folder, self.removed, self.added)

    def notices(self) -> list[Notice]:
        notices = []
        if error := self.no_engine:
            text = f"{error.cause} 대신 HTML로 만들었으니 브라우저로 열어 인쇄하세요. {error.fix}"
            notices.append(Notice("no_pdf_engine", text))
        if self.lacking:
            text = (
                f"기본 글꼴에 없는 글자는 컴퓨터에 설치된 다른 글꼴로 찍었습니다: {' '.join(sorted(self.lacking)[:30])}. "
                "PDF에 네모로 보이면 그 문자의 글꼴을 설치하고, 그 PDF를 지운 뒤 다시 해 보세요."
            )
            notices.append(Notice("font_lacks_characters", text))
        return notices


def checksum_of(data: bytes | None) -> int:
    return -1 if data is None else zlib.crc32(data)


def write_staged(path: Path, data: bytes) -> int:
    """Gives the checksum."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise unwritable(path, error) from error
    return checksum_of(data)
