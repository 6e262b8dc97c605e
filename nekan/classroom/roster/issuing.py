"""Issuing sheets. A sheet's numbers never change once it is issued, and it stays with its class."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from string import ascii_uppercase

from msgspec.structs import replace

from nekan.classroom.roster.roster_changes import file_stem
from nekan.generator.amend.issued import check_answers_accepted, corrected, marked
from nekan.generator.amend.wording_trials import check_wording
from nekan.generator.draw.shared_samples import sampled_rows
from nekan.generator.draw.sheets import draw_question, draw_sheet, substance
from nekan.generator.draw.streams import Stream
from nekan.generator.draw.trials import check_partial_credit
from nekan.generator.kinds.custom import Custom
from nekan.generator.spec.bundled import bundled_name_of
from nekan.generator.spec.compare import check_same_questions, with_issued_ids
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.codes import content_code, secret_code
from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent
from nekan.model.sections import section_order
from nekan.model.sizes import check_sampled_rows, check_size
from nekan.model.variants import Sheet
from nekan.processes import Limit, OutOfTimeError, in_worker, limited, spread

MAX_CLASHES = 300
SHEETS_WORTH_A_WORKER = 50
# For the ten trial draws of one `custom` question. An ordinary one takes 0.01 seconds.
_TRIAL_SECONDS = 5
_TRIAL_MEGABYTES = 500


def issue(
    spec: Spec,
    students: Sequence[Student],
    seed: str | None = None,
    *,
    forms: int = 0,
    by_section: bool = False,
    progress: Progress = silent,
) -> Classroom:
    """A new class. With `forms`, students share that many sheets, named A, B and so on.

    With `by_section` each section has that many of its own, and at least one.
    """
    if by_section:
        forms = forms or 1
        if not any(student.section for student in students if not student.left):
            raise InputError(
                "명단에 반이 없어 반마다 다른 형을 만들 수 없습니다.",
                "반이나 분반 열이 있는 명단을 쓰세요.",
                code="no_sections",
            )
    check_size(max(forms, len(students)), spec.outline)
    check_drawable(spec)
    seed = secret_code(12) if seed is None else seed
    id = content_code(
        [seed, list(spec.questions), spec.text, f"{forms} each" if by_section else forms], 8
    )
    classroom = Classroom(
        id,
        seed,
        spec.text,
        spec.heading,
        spec.outline,
        policy=spec.policy,
        attachments=spec.attachments,
        bundled=bundled_name_of(spec.text),
    )
    if by_section:
        classroom = _with_sections(classroom, students, forms, spec, progress)
    elif forms:
        classroom = _with_forms(classroom, forms, spec, progress)
    classroom = admit(classroom, students, spec, progress)
    if not any(question.accept for question in spec.questions.values()):
        return classroom
    check_answers_accepted(classroom.sheets, spec)
    return replace(classroom, sheets=marked(classroom.sheets, spec))


def _with_forms(classroom: Classroom, count: int, spec: Spec, progress: Progress) -> Classroom:
    """The class with this many more forms. Its forms are always the first of its sheets."""
    had = classroom.forms
    check_size(had + count, classroom.outline)
    names = [form_name(index) for index in range(had, had + count)]
    ids = [form_student(name) for name in names]
    drawn = _different_sheets(spec, classroom.seed, ids, classroom.sheets, progress)
    sheets = (replace(sheet, code=name) for name, sheet in zip(names, drawn, strict=True))
    every = (*classroom.sheets[:had], *sheets, *classroom.sheets[had:])
    return replace(classroom, sheets=every, forms=had + count)


def _with_sections(
    classroom: Classroom,
    students: Sequence[Student],
    each: int,
    spec: Spec | None,
    progress: Progress,
) -> Classroom:
    """The class with `each` forms for every section of these students that has none yet."""
    known = classroom.form_sections
    new = sorted({one.section for one in students if not one.left} - {*known}, key=section_order)
    if not new:
        return classroom
    grown = replace(classroom, form_sections=(*known, *new))
    return _with_forms(grown, len(new) * each, spec or issued_spec(classroom), progress)


def form_student(name: str) -> str:
    """What stands for a student's id when the form of this name is drawn."""
    return f"form {name}"


def check_drawable(spec: Spec) -> None:
    check_cost(spec)
    check_wording(spec)
    check_partial_credit(spec)


def check_cost(spec: Spec) -> None:
    """Refuse a teacher's own question that would take too long to draw, print and mark.

    The trial has seeds of its own, so the outcome does not depend on the class's seed or students.
    """
    if own := [id for id, question in spec.questions.items() if isinstance(question, Custom)]:
        in_worker(partial(_try_under_limits, spec, own))


def _try_under_limits(spec: Spec, ids: Sequence[str]) -> None:
    for id in ids:
        limit = Limit(_TRIAL_SECONDS, _TRIAL_MEGABYTES, _too_costly(spec, id, Counter()))
        limited(limit, partial(_try, spec, id))


def _try(spec: Spec, id: str) -> None:
    """Five draws as it is set, and five as a follow-up sets it, without its `given` numbers."""
    failures: Counter[str] = Counter()
    questions = [spec.questions[id]] * 5 + [spec.questions[id].for_practice()] * 5
    try:
        # Any other fault is reported by the draws for real students, if they meet it.
        with suppress(InputError):
            for index, question in enumerate(questions):
                draw_question(spec, question, Stream("cost", index), failures)
    except OutOfTimeError:
        raise _too_costly(spec, id, failures) from None


def _too_costly(spec: Spec, id: str, failures: Counter[str]) -> InputError:
    worst = "".join(f"\n  · {rule} ({count:,}번 어김)" for rule, count in failures.most_common(3))
    return spec.error(
        id,
        f"계산이 너무 많은 문제입니다. 시험 삼아 뽑는 데 {_TRIAL_SECONDS}초가 넘게 걸립니다.{worst}",
        "식, 글, 실수 유형을 줄이거나, 까다로운 조건을 빼거나, 문제를 나누세요.",
    )


def admit(
    classroom: Classroom,
    students: Sequence[Student],
    spec: Spec | None = None,
    progress: Progress = silent,
) -> Classroom:
    """The class with a sheet for each of these newcomers. `spec` saves parsing the stored one."""
    students = [student for student in students if not student.left]
    check_size(len(classroom.seats) + len(students), classroom.outline)
    if not students:
        return classroom
    if classroom.form_sections:
        classroom = _with_sections(classroom, students, classroom.forms_each, spec, progress)
    if classroom.forms:
        sheets = [_form_of(classroom, student) for student in students]
    else:
        spec = spec or issued_spec(classroom)
        ids = [student.id for student in students]
        # A student who was removed by mistake draws the same sheet again.
        held = {code for seat in classroom.seats for code in (seat.sheet, *seat.earlier)}
        issued = [sheet for sheet in classroom.sheets if sheet.code in held]
        sheets = _different_sheets(spec, classroom.seed, ids, issued, progress)
    return seated(classroom, zip(students, sheets, strict=True))


def seated(classroom: Classroom, handed: Iterable[tuple[Student, Sheet]]) -> Classroom:
    """The class with these sheets handed out, under its current marking rules and with its links."""
    seats, sheets = list(classroom.seats), dict(classroom.sheet_by_code)
    taken = {seat.file.casefold() for seat in seats}
    on_paper = {seat.on_paper for seat in seats}
    for student, sheet in handed:
        seat = Seat(student, sheet.code, file_stem(student.id, taken))
        # Pages printed under an id that was since corrected must not pass for the newcomer's.
        while seat.on_paper in on_paper:
            seat = replace(seat, printed_as=f"{seat.on_paper}+")
        seats.append(seat)
        taken.add(seats[-1].file.casefold())
        sheets.setdefault(sheet.code, sheet)
    classroom = replace(classroom, seats=tuple(seats), sheets=tuple(sheets.values()))
    if classroom.marking_spec:
        classroom = replace(classroom, sheets=marked(classroom.sheets, current_spec(classroom)))
    return with_access(classroom) if any(seat.token for seat in seats) else classroom


def form_name(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, letter = divmod(index, len(ascii_uppercase))
    return (form_name(before - 1) if before else "") + ascii_uppercase[letter]


def _form_of(classroom: Classroom, student: Student) -> Sheet:
    sections = classroom.form_sections
    first = sections.index(student.section) * classroom.forms_each if sections else 0
    return classroom.sheets[first + _form_index(classroom, student)]


def _form_index(classroom: Classroom, student: Student) -> int:
    """From the id alone, so that nobody's form depends on who else is in the class.

    Consecutive ids, who often sit together, get different forms.
    """
    if student.unnamed and student.id in classroom.sheet_by_code:
        return list(classroom.sheet_by_code).index(student.id)
    digits = "".join(character for character in student.id if "0" <= character <= "9")
    if digits:
        return (int(digits[-18:]) - 1) % classroom.forms_each
    return Stream(classroom.seed, student.id).integer(0, classroom.forms_each - 1)


def _different_sheets(
    spec: Spec, seed: str, ids: Sequence[str], issued: Sequence[Sheet], progress: Progress
) -> list[Sheet]:
    check_sampled_rows(len(issued) + len(ids), sampled_rows(spec.questions.values()))
    draw = partial(draw_sheet, spec, seed)
    handed = HandedOut(issued)
    all_fixed = all(question.fixed for question in spec.questions.values())
    sheets: list[Sheet] = []
    # The first is drawn here, so that an impossible spec fails before any worker is started.
    first = [draw(ids[0])]
    for batch in (first, spread(draw, ids[1:], worth=SHEETS_WORTH_A_WORKER)):
        for sheet in batch:
            if all_fixed:
                sheets.append(sheet)
            elif fresh := handed.claim(sheet, partial(draw, ids[len(sheets)])):
                sheets.append(fresh)
            else:
                raise InputError(
                    f"서로 다른 학습지를 {len(issued) + len(sheets):,}가지쯤밖에 만들 수 없는 명세입니다.",
                    "문제나 시나리오를 늘리거나, 몇 가지 형만 만들어 나누어 쓰게 하세요.",
                    spec.name,
                    code="too_few_sheets",
                )
            progress("문제 만들기", len(sheets), len(ids))
    return sheets


class HandedOut:
    """The sheets so far. The same questions in another order count as the same sheet."""

    def __init__(self, sheets: Iterable[Sheet] = ()) -> None:
        self._seen: set[object] = {mark for sheet in sheets for mark in self._marks(sheet)}

    @staticmethod
    def _marks(sheet: Sheet) -> tuple[object, object]:
        return sheet.code, frozenset(map(substance, sheet.variants))

    def claim(
        self, sheet: Sheet, draw_again: Callable[[int], Sheet], tries: int = MAX_CLASHES
    ) -> Sheet | None:
        """This sheet, or on a clash the first redraw that nobody has."""
        for again in range(1, tries + 1):
            if self._seen.isdisjoint(self._marks(sheet)):
                self._seen.update(self._marks(sheet))
                return sheet
            sheet = draw_again(again)
        return None


def first_spec(classroom: Classroom) -> Spec:
    """The spec that the class was made from, without any later correction."""
    return _stored(classroom.spec, classroom)


def _stored(text: str, classroom: Classroom) -> Spec:
    spec = parse_spec(text, "class.json", later_for=classroom, assets=False)
    return with_issued_ids(spec, classroom.outline)


def current_spec(classroom: Classroom) -> Spec:
    """The spec by which the class is worded and marked now."""
    return _stored(classroom.marking_spec or classroom.spec, classroom)


def issued_spec(classroom: Classroom) -> Spec:
    """The spec to draw further sheets from: the current one, with the tolerances of the first.

    A tolerance decides which draws are kept, and one that was widened later may let none pass.
    """
    spec = current_spec(classroom)
    first = first_spec(classroom).questions if classroom.marking_spec else spec.questions
    questions = {
        id: question.model_copy(update={"tolerance": first[id].tolerance})
        for id, question in spec.questions.items()
    }
    return dataclasses.replace(spec, questions=questions)


def with_marking(classroom: Classroom, spec: Spec) -> Classroom:
    """The class under a later spec's marking, keys, wording and pictures, and with its own numbers."""
    spec, was = with_issued_ids(spec, classroom.outline), current_spec(classroom)
    fix = (
        "나누어 준 뒤에는 배점과 채점 기준, 정답, 글과 그림만 바꿀 수 있습니다. "
        "문제를 채점에서 빼려면 지우지 말고 void: true를 붙이세요."
    )
    check_same_questions(was, spec, fix)
    if spec.questions != was.questions:
        check_cost(spec)
        check_wording(spec)
    sheets = marked(corrected(classroom.sheets, was, spec), spec)
    check_answers_accepted(sheets, spec)
    check_partial_credit(spec)
    # The first spec is read again for its tolerances, so its files stay.
    needed = {*(file.name for file in first_spec(classroom).attachments), *_logo(spec)}
    files = {file.name: file for file in classroom.attachments if file.name in needed}
    return replace(
        classroom,
        sheets=sheets,
        marking_spec="" if spec.text == classroom.spec else spec.text,
        policy=spec.policy,
        heading=replace(classroom.heading, parts=spec.heading.parts),
        attachments=tuple((files | {file.name: file for file in spec.attachments}).values()),
    )


def _logo(spec: Spec) -> list[str]:
    """Its name, since a spec that is read without its heading's files does not list it."""
    return [spec.document.data.get("logo", "")]


def with_access(classroom: Classroom) -> Classroom:
    """The class with a private link and a passcode for every seat that lacks them."""
    seats = tuple(
        seat if seat.token else replace(seat, token=secret_code(28), passcode=secret_code(8))
        for seat in classroom.seats
    )
    return replace(classroom, seats=seats)
