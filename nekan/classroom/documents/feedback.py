"""Each student's feedback sheet, as files under `results/`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from nekan.classroom.documents.render_cache import Binder, Page, Stage, stamp, updated
from nekan.classroom.home import paths
from nekan.model.classes import Classroom, Format
from nekan.model.marks import Result
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.render import pages
from nekan.render.content.writing import own_pictures
from nekan.tables.wording import label, listed

# The results have an index of rendered files of their own, so these are relative to their folder.
_SHEETS, _ALL_SHEETS = Path(paths.FEEDBACK).name, Path(paths.ALL_FEEDBACK).name


def write_feedback(
    folder: Path,
    classroom: Classroom,
    results: Sequence[Result],
    format: Format,
    progress: Progress = silent,
    picture: Callable[[str], bytes] = lambda id: b"",
) -> list[Notice]:
    """Bring the sheets up to date with all of the class's results, and give notices.

    A sheet that no longer holds is removed in either format, so old marks are never handed out.
    A student whose handwriting nobody has seen yet gets no PDF. `picture` is the class's store's.
    """
    notices = []
    look = stamp(classroom.heading)
    sheets = [
        Page(
            f"{_SHEETS}/{result.file}",
            stamp(look, result),
            partial(pages.feedback, classroom.heading, result, own_pictures(result, picture)),
            ("html",) if result.is_unseen else ("pdf", "html"),
        )
        for result in results
    ]
    to_print = [sheet for sheet in sheets if "pdf" in sheet.formats]
    binders = (
        [Binder(_ALL_SHEETS, f"{classroom.heading.title} · 피드백", to_print)] if to_print else []
    )
    if format == "pdf" and (unseen := [label(one.student) for one in results if one.is_unseen]):
        text = f"손으로 쓴 답을 하나도 확인하지 않은 {len(unseen):,}명의 피드백 PDF는 확인한 뒤에 만듭니다: {listed(unseen)}"
        notices.append(Notice("feedback_waits", text, students=unseen))
    stage = Stage(f"피드백 {format.upper()} 만들기", sheets, binders)
    results_folder, overrides = folder / paths.RESULTS, classroom.heading.templates
    with updated(results_folder, stage, [format], progress, overrides) as update:
        return notices + update.notices()
