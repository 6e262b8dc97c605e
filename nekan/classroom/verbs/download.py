"""A class's files for a browser: made on request, outside the class's home."""

import io
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.documents.class_files import answers_table, links_csv, readme, result_files
from nekan.classroom.documents.feedback import write_feedback
from nekan.classroom.documents.item_workbook import items_xlsx
from nekan.classroom.documents.printing import printed, worksheets_in
from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade, showing_feedback
from nekan.classroom.roster.section_files import seats_by_section
from nekan.classroom.verbs.take_in import add_typing, current_grading
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress
from nekan.model.records import Record, Submission
from nekan.render.binding import bind
from nekan.tables.amendments import amendments_xlsx
from nekan.tables.keys import key_csv


def print_class(
    store: Store, folder: Path, url: str, with_cards: bool, progress: Progress
) -> Sequence[Notice]:
    """Put the class's PDFs in `folder`, and give notices. With a `url` they carry QR codes."""
    classroom = store.load()
    heading = replace(classroom.heading, answer_sheet=with_cards)
    classroom = replace(classroom, heading=heading, url=url, formats=("pdf",))
    with printed(folder, classroom, progress, store) as notices:
        if not with_cards:
            (folder / paths.ANSWER_SHEETS).unlink(missing_ok=True)
    return notices


def print_one(store: Store, student: str, url: str, with_cards: bool) -> tuple[bytes, str]:
    """One student's worksheet, and their answer sheet if asked for, as one PDF. Gives its suffix too.

    Where no PDF can be made, it is the worksheet alone as HTML.
    """
    classroom = store.load()
    seat = classroom.seat_by_id[student]
    heading = replace(classroom.heading, answer_sheet=with_cards)
    alone = replace(classroom, seats=(seat,), heading=heading, url=url, formats=("pdf",))
    with tempfile.TemporaryDirectory() as scratch:
        with printed(Path(scratch), alone, home=store):
            pass
        if not (worksheet := worksheets_in(Path(scratch))):
            raise InputError("떠난 학생의 학습지는 인쇄하지 않습니다.")
        if worksheet.suffix == ".html":
            return worksheet.read_bytes(), worksheet.suffix
        made = [worksheet, Path(scratch, paths.ANSWER_SHEETS)]
        return bind(filter(Path.exists, made), duplex=True), worksheet.suffix


def section_prints(store: Store) -> dict[str, str]:
    """Where `print_class` may put each section's files, and a name to download each by."""
    kinds = {paths.SECTION_WORKSHEETS: "학습지", paths.SECTION_ANSWER_SHEETS: "OMR 답안지"}
    return {
        place.format(section.file): f"{section.name} {kind}.pdf"
        for section in seats_by_section(store.load())
        for place, kind in kinds.items()
    }


def print_feedback(store: Store, folder: Path, progress: Progress) -> Sequence[Notice]:
    """Put everyone's feedback in `folder` as PDFs, and give notices."""
    add_typing(store)
    with store.locked():
        classroom, records = store.load(), store.records()
        store.append(showing_feedback(classroom, records))
    results = grade(classroom, records).results
    if not results:
        raise InputError("아직 채점한 답안이 없습니다.")
    if all(result.is_unseen for result in results):
        raise InputError("아직 채점한 답안이 없습니다.", "손으로 쓴 답을 먼저 확인하세요.")
    return write_feedback(folder, classroom, results, "pdf", progress, store.picture)


def class_file(store: Store, name: str, url: str, *, is_owner: bool = True) -> bytes:
    """A file by its name in `paths`. Links start with `url`."""
    return _makers(store, url, is_owner=is_owner)[name]()


def class_zip(store: Store, name: str, url: str) -> bytes:
    """A class folder of this name, without its printed pages, which `generate` makes again."""
    makers = _makers(store, url)
    with tempfile.TemporaryDirectory() as scratch:
        copy = FolderStore(Path(scratch, name))
        copy.save(store.load())
        copy.append(store.records())
        for id in _picture_ids(copy.records()):
            if picture := store.picture(id):
                copy.add_pictures({id: picture})
        copy.add_layouts([*store.layouts().values()])
        for place, make in makers.items():
            write_whole(copy.folder / place, make())
        return zipped(copy.folder, zipfile.ZIP_DEFLATED)


def _picture_ids(records: Sequence[Record]) -> set[str]:
    writings = (w for one in records if isinstance(one, Submission) for w in one.writings.values())
    return {id for writing in writings for id in (writing.picture, writing.page)}


def _makers(store: Store, url: str, *, is_owner: bool = True) -> dict[str, Callable[[], bytes]]:
    grading, classroom, records = current_grading(store), store.load(), store.records()
    grading = grading if is_owner else grading.without_unread_pages()
    makers = result_files(classroom, records, grading, store.picture)
    if classroom.amendments:
        makers[paths.AMENDMENTS] = lambda: amendments_xlsx(classroom)
    return makers | {
        paths.README: readme,
        paths.ITEMS: lambda: items_xlsx(classroom),
        paths.KEY: lambda: key_csv(classroom),
        paths.ANSWERS: lambda: answers_table(classroom, records),
        paths.LINKS: lambda: links_csv(classroom, url),
    }


def zipped(folder: Path, compression: int = zipfile.ZIP_STORED) -> bytes:
    """The folder under its own name, without hidden files."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as archive:
        for path in sorted(folder.rglob("[!.]*")):
            archive.write(path, path.relative_to(folder.parent))
    return packed.getvalue()
