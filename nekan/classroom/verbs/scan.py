"""Adding scanned or photographed worksheets and answer sheets to a class."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from heapq import nlargest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nekan.classroom.home.atomic_files import read_limited
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.imports import complete_import, new_import
from nekan.classroom.responses.scanned_pages import Scan, Stack, bears_on_paper
from nekan.classroom.responses.scanned_worksheets import PageScan, WorksheetStack
from nekan.classroom.verbs.take_in import add_files
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.layouts import Layout
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.records import Import, Importable, Problem, Submission
from nekan.processes import spread
from nekan.scan.findings import Finding, WorksheetPage
from nekan.tables.wording import listed

if TYPE_CHECKING:
    from nekan.scan.reading import Reader

_PAGES_WORTH_A_WORKER = 4
_MOST_REASONS = 3
_HARSH = "옅은 회색이 남지 않은 흑백 스캔이라, 빈칸으로 보이는 답도 검토 목록에 올립니다. 컬러나 회색조로 스캔하면 줄어듭니다."
_EXTRA = ("cv2", "zxingcpp", "pi_heif", "onnxruntime", "rapidocr")


class Scanned(NamedTuple):
    """Counts of pages. `submissions` and `problems` are new; the class had `repeated` already."""

    pages: int
    blank: int
    submissions: int
    problems: int
    repeated: int
    notices: tuple[Notice, ...]

    def __str__(self) -> str:
        counts = {
            "새로 읽은 답안지": self.submissions,
            "확인할 쪽": self.problems,
            "이미 읽은 쪽": self.repeated,
            "백지": self.blank,
        }
        details = ", ".join(f"{kind} {count:,}쪽" for kind, count in counts.items() if count)
        return f"스캔 {self.pages:,}쪽을 읽었습니다" + (f": {details}" if details else ".")


class _Added(NamedTuple):
    records: list[Importable]
    repeated: int
    notices: list[Notice]


def scan_folder(folder: Path, paths: Sequence[Path], progress: Progress = silent) -> Scanned:
    """Files of one name, as from two phones, are told apart by their paths."""
    store = FolderStore(folder)
    store.load()
    names = Counter(path.name for path in paths)
    files = [(p.name if names[p.name] == 1 else str(p), read_limited(p)) for p in paths]
    return add_scans(store, files, progress)


def add_scans(
    store: Store, files: Sequence[tuple[str, bytes]], progress: Progress = silent
) -> Scanned:
    """Add all of these (name, content), or none if one is refused. A file given again adds nothing."""
    classroom = store.load()
    # A scan that was set aside in review.xlsx must be known as such before its rescan is read.
    typing = add_files(store)
    digests = [hashlib.sha256(data).hexdigest() for _, data in files]
    with closing(_reader(classroom, files, store.layouts())) as reader:
        places = reader.places()
        lengths = Counter(place.file for place in places)
        scans, pages, blank = [], [], Counter[int]()
        for done, findings in enumerate(spread(reader, places, worth=_PAGES_WORTH_A_WORKER), 1):
            file, page, _ = places[done - 1]
            source = f"{files[file][0]} {page + 1}쪽" if lengths[file] > 1 else files[file][0]
            scans += [
                Scan(finding, source, f"{digests[file]} {page} {index}", (done - 1, index))
                for index, finding in enumerate(findings)
                if isinstance(finding, Finding)
            ]
            pages += [PageScan(one, source) for one in findings if isinstance(one, WorksheetPage)]
            blank[file] += not findings
            progress("답안지 읽기", done, len(places))

        def pictures(scan: Scan) -> dict[str, bytes]:
            again = reader(places[scan.place[0]]._replace(pictured=True))[scan.place[1]]
            assert isinstance(again, Finding)
            return {number: reading.picture for number, reading in again.readings.items()}

        entry = new_import(listed([name for name, _ in files]), "scan", " ".join(digests))
        added = _append(store, classroom, entry, scans, pages, pictures)
    remarks = [
        Notice(
            "scan_blank", f"{files[file][0]}: 백지뿐입니다. 답안지의 앞면을 스캔했는지 확인하세요."
        )
        for file, length in lengths.items()
        if blank[file] == length
    ]
    if harsh := dict.fromkeys(
        files[places[s.place[0]].file][0] for s in scans if s.finding.is_harsh
    ):
        remarks.append(Notice("scan_harsh", f"{listed([*harsh])}: {_HARSH}"))
    problems = [record for record in added.records if isinstance(record, Problem)]
    return Scanned(
        len(places),
        blank.total(),
        sum(isinstance(record, Submission) for record in added.records),
        len(problems),
        added.repeated,
        (*typing.summary, *typing.notices, *remarks, *_unowned(problems), *added.notices),
    )


def _unowned(problems: Sequence[Problem]) -> Iterator[Notice]:
    """Why pages went to no student, so that the wrong pile is noticed at once."""
    sources = defaultdict(list)
    for problem in problems:
        if not problem.student:
            sources[problem.doubt.reason].append(problem.source)
    for reason, pages in nlargest(_MOST_REASONS, sources.items(), key=lambda one: len(one[1])):
        yield Notice("scan_unowned", f"{listed(pages)}: {reason}")


def _append(
    store: Store,
    classroom: Classroom,
    entry: Import,
    scans: Sequence[Scan],
    pages: Sequence[PageScan],
    pictures: Callable[[Scan], dict[str, bytes]],
) -> _Added:
    """Students wait for the lock, so the work is done outside it, and again if it was overtaken."""
    while True:
        before = store.records()
        stack, count = Stack(classroom, before, pictures), len(before)
        stack.add(scans)
        worksheets = WorksheetStack(classroom, [*before, *stack.records], store.picture)
        worksheets.add(pages)
        added = _Added(
            stack.records + worksheets.records,
            stack.repeated + worksheets.repeated,
            stack.notices + worksheets.notices,
        )
        if not added.records:
            return added
        imported = complete_import(classroom, before, entry, added.records)
        store.add_pictures(worksheets.pictures)
        with store.locked():
            if not any(map(bears_on_paper, store.records()[count:])):
                store.append(imported.records)
                return added._replace(notices=added.notices + imported.notices)


def _reader(
    classroom: Classroom, files: Sequence[tuple[str, bytes]], layouts: Mapping[str, Layout]
) -> "Reader":
    try:
        from nekan.scan.reading import Reader
    except ImportError as error:
        if error.name not in _EXTRA:
            raise
        raise InputError(
            "스캔을 읽는 데 필요한 패키지(OpenCV, ONNX Runtime 등)가 없습니다.",
            'nekan을 내려받은 폴더에서 pip install ".[scan]" 명령으로 nekan[scan]을 설치하세요.',
        ) from None
    return Reader(classroom, files, layouts)
