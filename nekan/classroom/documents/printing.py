"""A class's worksheets, solutions and keys, as files in its folder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from nekan.classroom.documents.answer_sheets import put_answer_sheets
from nekan.classroom.documents.class_files import readme
from nekan.classroom.documents.item_workbook import put_items
from nekan.classroom.documents.render_cache import Binder, Page, possible, stamp, updated
from nekan.classroom.documents.sample_files import put_sample_files
from nekan.classroom.home import paths
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.roster.section_files import seats_by_section
from nekan.model.classes import Classroom, Seat
from nekan.model.layouts import Layout
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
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


@contextmanager
def printed(
    folder: Path, classroom: Classroom, progress: Progress = silent, home: Store | None = None
) -> Iterator[list[Notice]]:
    """Render what is missing or out of date, and put it in the folder if the block succeeds.

    Yields notices for the teacher. The caller keeps other jobs out of the folder meanwhile.
    The worksheets' layouts go to the class's `home`, where that is not the folder itself.
    """
    home = home or FolderStore(folder)
    laid_out = {(one.classroom, one.student, one.sheet) for one in home.layouts().values()}
    formats, notices = possible(classroom.formats)
    notices += check_overrides(classroom.heading.templates)
    look = _look(classroom)
    worksheets = [
        _worksheet(classroom, seat, look)._replace(
            needs_layout=(classroom.id, seat.on_paper, seat.sheet) not in laid_out
        )
        for seat in classroom.seats
    ]
    solutions, pieces, keys = _keys(classroom, look)
    seated = zip(worksheets, classroom.seats, strict=True)
    binders = [
        Binder(paths.WORKSHEETS, [page for page, seat in seated if not seat.student.left]),
        *_section_binders(classroom, worksheets),
        *keys,
    ]
    every = [*pieces, *(page for pair in zip(worksheets, solutions, strict=True) for page in pair)]
    binders = [binder for binder in binders if binder.pages]
    task, overrides = "문제지와 풀이 만들기", classroom.heading.templates
    with updated(folder, every, binders, formats, task, progress, overrides) as update:
        notices += put_answer_sheets(update, classroom)
        notices += put_sample_files(update, classroom)
        update.put(paths.KEY, key_csv(classroom))
        if classroom.amendments:
            update.put(paths.AMENDMENTS, amendments_xlsx(classroom))
        notices += put_items(update, classroom)
        if update.current(paths.README) is None:
            update.put(paths.README, readme())
        # Last, because the teacher may have saved it while the pages were rendered.
        if (answers := answers_xlsx(classroom, update.current(paths.ANSWERS))) is not None:
            update.put(paths.ANSWERS, answers)
        yield [*notices, *update.notices(), *_unplaced(update.layouts)]
        home.add_layouts(update.layouts)


def _unplaced(layouts: Sequence[Layout]) -> Iterator[Notice]:
    if numbers := [*dict.fromkeys(number for layout in layouts for number in layout.unplaced)]:
        text = (
            f"직접 만든 서식에 답란이 없어, 스캔해도 읽을 수 없는 문항이 있습니다: {listed(numbers)}. "
            "worksheet.html에서 answers.html의 answer(part, question)을 쓰세요."
        )
        yield Notice("answers_unplaced", text, numbers=numbers)


def reprint_keys(folder: Path, classroom: Classroom, progress: Progress = silent) -> list[Notice]:
    """Bring the solutions, key.pdf and items.xlsx up to date, and leave the worksheets as they were issued."""
    formats, notices = possible(classroom.formats)
    solutions, pieces, binders = _keys(classroom, _look(classroom))
    every, task = [*pieces, *solutions], "해설지 다시 만들기"
    overrides, within = classroom.heading.templates, f"{paths.TEACHER}/"
    with updated(folder, every, binders, formats, task, progress, overrides, within) as update:
        return notices + put_items(update, classroom) + update.notices()


def _section_binders(classroom: Classroom, worksheets: list[Page]) -> Iterator[Binder]:
    by_stem = {page.stem: page for page in worksheets}
    for section in seats_by_section(classroom):
        own = [by_stem[f"{paths.STUDENTS}/{seat.file}"] for seat in section.seats]
        yield Binder(paths.SECTION_WORKSHEETS.format(section.file), own)


def _look(classroom: Classroom) -> str:
    """An amendment may change a variant's words or key, and leaves its code as it was."""
    return stamp(classroom.id, classroom.heading, len(classroom.amendments))


def _keys(classroom: Classroom, look: str) -> tuple[list[Page], list[Page], list[Binder]]:
    """The solutions, the pieces of key.pdf, and the PDFs that bind them."""
    solutions = [_solution(classroom, seat, look) for seat in classroom.seats]
    pieces = list(_key_pieces(classroom, solutions))
    binders = [
        Binder(paths.ALL_SOLUTIONS, solutions),
        Binder(paths.PRINTED_KEY, pieces, duplex=False),
    ]
    return solutions, pieces, binders if solutions else []


def _worksheet(classroom: Classroom, seat: Seat, look: str) -> Page:
    link, sheet = classroom.link(seat), classroom.sheet_of(seat)
    access = pages.Access(link, classroom.url.rstrip("/"), seat.passcode) if link else None
    shown = (seat.student, sheet.code, sheet.posed(), access)
    make = partial(
        _coded_as, classroom.id, seat.on_paper, partial(pages.worksheet, classroom.heading, *shown)
    )
    return Page(
        f"{paths.STUDENTS}/{seat.file}", stamp(look, seat.student, _issued(sheet), access), make
    )


def _coded_as(classroom: str, id: str, make: Callable[[], Document]) -> Document:
    """The worksheet, with page codes for its class, and the id that its seat keeps through corrections."""
    document = make()
    return document._replace(
        answering=document.answering
        and document.answering._replace(classroom=classroom, student=id)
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
