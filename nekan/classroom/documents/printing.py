"""A class's worksheets, solutions and keys, as files in its folder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from nekan.classroom.documents.answer_sheets import put_answer_sheets
from nekan.classroom.documents.class_files import readme
from nekan.classroom.documents.item_workbook import put_items
from nekan.classroom.documents.render_cache import (
    Binder,
    Page,
    Stage,
    in_stages,
    stamp,
    updated,
)
from nekan.classroom.documents.sample_files import put_sample_files
from nekan.classroom.documents.updates import Update
from nekan.classroom.home import paths
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.roster.section_files import seats_by_section
from nekan.model.classes import Classroom, Heading, Seat
from nekan.model.layouts import Layout
from nekan.model.notices import Notice
from nekan.model.progress import WORKSHEETS_READY, Progress, silent
from nekan.model.variants import Sheet
from nekan.render import pages
from nekan.render.documents import Document
from nekan.render.templating import check_overrides
from nekan.tables.amendments import amendments_xlsx
from nekan.tables.answers import answers_xlsx
from nekan.tables.keys import key_csv
from nekan.tables.wording import listed

# key.pdf is bound from pieces of about a page, so that a late student changes only the last.
_STUDENTS_IN_KEY_PIECE = 40
_TABLES = (paths.KEY, paths.ITEMS, paths.ANSWERS)
_NOT_FOR_SCANNING = Notice(
    "not_for_scanning",
    "HTML로 인쇄한 학습지는 스캔해서 채점할 수 없습니다. 답은 표에 입력하거나 휴대전화, OMR 답안지로 받으세요.",
)


@contextmanager
def printed(
    folder: Path,
    classroom: Classroom,
    progress: Progress = silent,
    home: Store | None = None,
    then: Callable[[], None] = lambda: None,
) -> Iterator[list[Notice]]:
    """Render what is missing or out of date: the worksheets before the block, and the rest after.

    If the block succeeds the worksheets move into the folder, `then` is called, and `progress` is
    told that they are ready. The list of notices is complete once the block has been left.
    The caller keeps other jobs out of the folder meanwhile. The worksheets' layouts go to the
    class's `home`, where that is not the folder itself.
    """
    home = home or FolderStore(folder)
    formats, overrides = classroom.formats, classroom.heading.templates
    notices = check_overrides(overrides)
    stages = _stages(classroom, home)
    # Tables that are there must change along with the class. New ones can wait.
    tables_wait = len(stages) > 1 and not any((folder / name).exists() for name in _TABLES)
    with in_stages(folder, stages, formats, progress, overrides) as updates:
        first = next(updates)
        notices += put_answer_sheets(first, classroom)
        notices += put_sample_files(first, classroom)
        if first.current(paths.README) is None:
            first.put(paths.README, readme())
        if not tables_wait:
            notices += _put_tables(first, classroom)
        notices += [*first.notices(), *_unplaced(first.layouts)]
        yield notices
        home.add_layouts(first.layouts)
        first.move_in()
        then()
        if ready := worksheets_in(folder):
            if ready.suffix == ".html":
                notices.append(_NOT_FOR_SCANNING)
            text = "학습지는 다 만들었습니다. 지금 인쇄해도 됩니다."
            progress(Notice(WORKSHEETS_READY, text, file=ready, notices=[*notices]), 1, 1)
        if tables_wait:
            tables = Update(folder, first.root)
            notices += _put_tables(tables, classroom)
            tables.move_in()
        for update in updates:
            update.move_in()
            update.lacking -= first.lacking
            notices += update.notices()


def worksheets_in(folder: Path) -> Path | None:
    """The whole class's worksheets, if they are there: the PDF, or what stands in for it."""
    places = (folder / paths.WORKSHEETS, folder / paths.as_html(paths.WORKSHEETS))
    return next(filter(Path.exists, places), None)


def _stages(classroom: Classroom, home: Store) -> list[Stage]:
    """Worksheets, and then keys. Without PDFs there is no wait worth cutting in two."""
    laid_out = {(one.classroom, one.student, one.sheet) for one in home.layouts().values()}
    look = _look(classroom)
    worksheets = [
        _worksheet(classroom, seat, look)._replace(
            needs_layout=(classroom.id, seat.on_paper, seat.sheet) not in laid_out
        )
        for seat in classroom.seats
    ]
    seated = zip(worksheets, classroom.seats, strict=True)
    present = [page for page, seat in seated if not seat.student.left]
    binders = (
        [Binder(paths.WORKSHEETS, f"{classroom.heading.title} · 문제지", present)]
        if present
        else []
    )
    binders += [binder for binder in _section_binders(classroom, worksheets) if binder.pages]
    solutions, pieces, keys = _keys(classroom, look)
    if "pdf" not in classroom.formats:
        pairs = (page for pair in zip(worksheets, solutions, strict=True) for page in pair)
        return [Stage("문제지와 풀이 만들기", [*pieces, *pairs], [*binders, *keys])]
    # A fault in any of the teacher's templates is met before anything is handed out.
    tried = 1 if classroom.heading.templates else 0
    return [
        Stage("학습지 만들기", [*pieces[:tried], *solutions[:tried], *worksheets], binders),
        Stage("해설지 만들기", [*pieces[tried:], *solutions[tried:]], keys),
    ]


def _put_tables(update: Update, classroom: Classroom) -> list[Notice]:
    update.put(paths.KEY, key_csv(classroom))
    if classroom.amendments:
        update.put(paths.AMENDMENTS, amendments_xlsx(classroom))
    notices = put_items(update, classroom)
    # Last, because the teacher may have saved it while the pages were rendered.
    if (answers := answers_xlsx(classroom, update.current(paths.ANSWERS))) is not None:
        update.put(paths.ANSWERS, answers)
    return notices


def _unplaced(layouts: Sequence[Layout]) -> Iterator[Notice]:
    if numbers := [*dict.fromkeys(number for layout in layouts for number in layout.unplaced)]:
        text = (
            f"직접 만든 서식에 답란이 없어, 스캔해도 읽을 수 없는 문항이 있습니다: {listed(numbers)}. "
            "worksheet.html에서 answers.html의 answer(part, question)을 쓰세요."
        )
        yield Notice("answers_unplaced", text, numbers=numbers)


def reprint_keys(folder: Path, classroom: Classroom, progress: Progress = silent) -> list[Notice]:
    """Bring the solutions, key.pdf and items.xlsx up to date, and leave the worksheets as they were issued."""
    solutions, pieces, binders = _keys(classroom, _look(classroom))
    stage = Stage("해설지 다시 만들기", [*pieces, *solutions], binders)
    overrides, within = classroom.heading.templates, f"{paths.TEACHER}/"
    with updated(folder, stage, classroom.formats, progress, overrides, within) as update:
        return put_items(update, classroom) + update.notices()


def _section_binders(classroom: Classroom, worksheets: list[Page]) -> Iterator[Binder]:
    by_stem = {page.stem: page for page in worksheets}
    for section in seats_by_section(classroom):
        own = [by_stem[f"{paths.STUDENTS}/{seat.file}"] for seat in section.seats]
        yield Binder(
            paths.SECTION_WORKSHEETS.format(section.file),
            f"{classroom.heading.title} · {section.name}",
            own,
        )


def _look(classroom: Classroom) -> str:
    """An amendment may change a variant's words or key, and leaves its code as it was."""
    return stamp(classroom.id, classroom.heading, len(classroom.amendments))


def _keys(classroom: Classroom, look: str) -> tuple[list[Page], list[Page], list[Binder]]:
    """The solutions, the pieces of key.pdf, and the PDFs that bind them."""
    solutions = [_solution(classroom, seat, look) for seat in classroom.seats]
    pieces = list(_key_pieces(classroom, solutions))
    binders = [
        Binder(paths.ALL_SOLUTIONS, f"{classroom.heading.title} · 정답과 풀이", solutions),
        Binder(paths.PRINTED_KEY, f"{classroom.heading.title} · 정답표", pieces, duplex=False),
    ]
    return solutions, pieces, binders if solutions else []


def _worksheet(classroom: Classroom, seat: Seat, look: str) -> Page:
    link, sheet = classroom.link(seat), classroom.sheet_of(seat)
    access = pages.Access(link, classroom.url.rstrip("/"), seat.passcode) if link else None
    make = partial(_coded_worksheet, classroom.id, classroom.heading, seat, sheet, access)
    return Page(
        f"{paths.STUDENTS}/{seat.file}", stamp(look, seat.student, _issued(sheet), access), make
    )


def _coded_worksheet(
    classroom: str, heading: Heading, seat: Seat, sheet: Sheet, access: pages.Access | None
) -> Document:
    """The worksheet, with page codes for its class, and the id that its seat keeps through corrections."""
    document = pages.worksheet(heading, seat.student, sheet.code, sheet.posed(), access)
    return document._replace(
        answering=document.answering
        and document.answering._replace(classroom=classroom, student=seat.on_paper)
    )


def _solution(classroom: Classroom, seat: Seat, look: str) -> Page:
    sheet = classroom.sheet_of(seat)
    make = partial(pages.solution, classroom.heading, seat.student, sheet)
    return Page(f"{paths.SOLUTIONS}/{seat.file}", stamp(look, seat.student, _issued(sheet)), make)


def _issued(sheet: Sheet) -> object:
    """What identifies a sheet's content: its codes, and its schemes, which a regrade may change.

    Whole variants would not do. A number that is 3 when drawn is 3.0 once stored and read back, so
    the stamp would change with nothing else changed.
    """
    return sheet.code, [(variant.code, repr(variant.scheme)) for variant in sheet.variants]


def _key_pieces(classroom: Classroom, solutions: list[Page]) -> Iterator[Page]:
    for number, start in enumerate(range(0, len(solutions), _STUDENTS_IN_KEY_PIECE), 1):
        piece = slice(start, start + _STUDENTS_IN_KEY_PIECE)
        sheets = [(seat.student, classroom.sheet_of(seat)) for seat in classroom.seats[piece]]
        yield Page(
            f"{paths.KEY_PIECES}/{number}",
            stamp([page.stamp for page in solutions[piece]]),
            partial(pages.key, classroom.heading, sheets),
            ("pdf",),
        )
