"""Problems that hold the scores of students whose newly imported answers may not be their own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nekan.classroom.responses.identify_student import Matching
from nekan.grader.whole_class.misplacement import Handed, Misplacement, find_misplaced
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.records import Doubt, Import, Problem, Submission
from nekan.model.variants import Sheet
from nekan.tables.wording import label, listed

_FEWEST_ROWS_TO_HOLD_AS_FOREIGN = 3
_ADVICE = "맞는 자리로 고쳐 다시 채점하세요. 이 학생이 쓴 답이 맞으면 ‘확인’을 고르세요."
_ADVICE_FOR_ALL = (
    "고쳐서 다시 채점하거나 이 가져오기를 취소하세요. 학생들이 쓴 답이 맞으면 ‘확인’을 고르세요."
)


class Suspects(NamedTuple):
    """`is_foreign` says that the file as a whole seems to be another class's."""

    problems: list[Problem]
    is_foreign: bool = False


def suspect_rows(classroom: Classroom, matching: Matching, new: Import) -> Suspects:
    """`matching` is of the class with the new import in it.

    An LMS says what it served, and a worksheet's own page cannot be in another's place.
    """
    placed = [
        (one.position, id, one.submission, one.sheet)
        for id, received in matching.received.items()
        for one in received
        if one.submission.imported == new.id and not (one.submission.drawn or one.submission.page)
    ]
    if not placed:
        return Suspects([])

    def earlier(id: str) -> list[Sheet]:
        return [classroom.sheet_by_code[code] for code in matching.directory.seats[id].earlier]

    placed.sort(key=lambda row: row[0])
    found = find_misplaced(
        [
            Handed(sheet, submission.answers, () if submission.sheet else earlier(id))
            for _, id, submission, sheet in placed
        ],
        [*map(classroom.sheet_of, classroom.seats)],
        classroom.sheets,
    )
    rows = [(id, submission) for _, id, submission, _ in placed]
    problems = []
    for indexes, reason in _reasons(classroom, matching, found, rows, new):
        ids, submissions = zip(*(rows[index] for index in indexes), strict=True)
        # The same rows in a later version of the table are not asked about again.
        id = content_code(["misplaced", [one.id for one in submissions]], 16)
        source = submissions[0].source if len(ids) == 1 else new.name
        problems.append(Problem(id, source, Doubt(reason), suspects=tuple(dict.fromkeys(ids))))
    return Suspects(problems, found.foreign and len(rows) > 1)


def _reasons(
    classroom: Classroom,
    matching: Matching,
    found: Misplacement,
    rows: Sequence[tuple[str, Submission]],
    new: Import,
) -> Iterator[tuple[Sequence[int], str]]:
    for row, sheet in sorted(found.elsewhere.items()):
        holders = [s for s in matching.directory.holders(sheet.code) if not s.student.unnamed]
        whose, advice = f"학습지 코드 {sheet.code}", _ADVICE
        if classroom.forms:
            whose = f"{sheet.code}형"
        elif holders:
            whose = f"{label(holders[0].student)} 학생의 학습지"
        elif sheet.code in matching.directory.seats[rows[row][0]].earlier:
            whose = f"앞서 받았던 학습지({sheet.code})"
            advice = (
                f"그 학습지로 채점하려면 표에 ‘학습지 코드’ 열을 더해 {sheet.code}라고 적으세요."
            )
        yield [row], f"이 학생의 학습지가 아니라 {whose}에 맞는 답입니다. {advice}"
    for row, number in found.shifted.items():
        yield [row], f"{number}번 언저리부터 답이 한 칸씩 밀린 것 같습니다. {_ADVICE}"
    if new.origin == "table" and found.tainted:
        names = listed([label(matching.directory.student(rows[r][0])) for r in found.tainted])
        reason = f"답이 밀린 줄이 여럿인 표에서, 자기 학습지와도 맞지 않는 줄입니다: {names}."
        yield found.tainted, f"{reason} {_ADVICE_FOR_ALL}"
    if found.columns:
        affected = sorted({row for some in found.columns.values() for row in some})
        names = listed([label(matching.directory.student(rows[row][0])) for row in affected])
        reason = (
            f"{listed([*found.columns])}번 열의 답이 위아래나 옆으로 밀린 것 같습니다: {names}."
        )
        yield affected, f"{reason} {_ADVICE_FOR_ALL}"
    if found.foreign and len(rows) >= _FEWEST_ROWS_TO_HOLD_AS_FOREIGN:
        reason = (
            "이 학급의 학습지와 맞는 답이 거의 없어, 다른 학급이나 다른 학습지의 답안으로 보입니다."
        )
        yield range(len(rows)), f"{reason} {_ADVICE_FOR_ALL}"
