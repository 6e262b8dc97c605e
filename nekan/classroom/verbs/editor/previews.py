"""The worksheet that a spec would give, before anything is issued or changed."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.roster.issuing import check_drawable, current_spec, form_name, form_student
from nekan.classroom.verbs.redraw import obstacle
from nekan.generator.amend.issued import corrected, marked
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.compare import check_same_questions, with_issued_ids
from nekan.generator.spec.faults import SpecError
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom, Student
from nekan.model.records import Record
from nekan.model.variants import Sheet
from nekan.render import pages
from nekan.render.documents import Document

FORM = form_name(0)
_STAND_IN = Student("00000", "○○○")


class Preview(NamedTuple):
    """`spec` has the ids that `sheet` uses. `seed` is set if the sheet is its form A.

    With `redraws`, the class that is being corrected would have to be drawn again.
    """

    spec: Spec
    sheet: Sheet
    seed: str = ""
    student: Student = _STAND_IN
    redraws: bool = False

    def worksheet(self, url: str) -> Document:
        """With a `url` it has a link that leads nowhere, since the real one takes room on the page."""
        access = pages.Access(f"{url}/s/{'0' * 28}/", url, "0" * 8) if url else None
        sheet = self.sheet
        return pages.worksheet(self.spec.heading, self.student, sheet.code, sheet.posed(), access)


def preview_new(spec: Spec, seed: str) -> Preview:
    """Form A of a class that is issued with this seed."""
    sheet = replace(draw_sheet(spec, seed, form_student(FORM)), code=FORM)
    return Preview(spec, marked([sheet], spec)[0], seed)


def preview_correction(
    classroom: Classroom, records: Sequence[Record], spec: Spec, seed: str
) -> Preview:
    """The first student's worksheet as it would be: corrected if that is enough, or else drawn again."""
    spec, was = with_issued_ids(spec, classroom.outline), current_spec(classroom)
    seat = classroom.seats[0]
    if cause := obstacle(classroom, records):
        check_same_questions(was, spec, f"{cause} 글과 그림, 배점과 채점 기준만 바꿀 수 있습니다.")
    elif seed != classroom.seed or not _has_same_questions(was, spec):
        if classroom.forms:
            return preview_new(spec, seed)._replace(redraws=True)
        sheet = draw_sheet(spec, seed, seat.student.id)
        return Preview(spec, sheet, "", seat.student, redraws=True)
    (sheet,) = marked(corrected([classroom.sheet_of(seat)], was, spec), spec)
    return Preview(spec, sheet, "", seat.student)


def _has_same_questions(was: Spec, spec: Spec) -> bool:
    try:
        check_same_questions(was, spec, "")
    except SpecError:
        return False
    return True


def check_preview(preview: Preview) -> None:
    """Refuse what issuing would, and only many draws show. It takes too long to follow typing."""
    check_drawable(preview.spec)
