"""What a teacher has to know to upload a filled gradebook."""

from collections.abc import Iterator, Sequence

from nekan.lms.gradebooks.books import Gradebook, Item
from nekan.lms.gradebooks.editing import Edited
from nekan.model.classes import ATTEMPT_NAMES, Policy
from nekan.model.notices import Notice
from nekan.model.text.encodings import CP949, UTF16
from nekan.tables.formats.grids import Row

# Every importer but Moodle's gradebook takes any cell that differs from its grade as a change.
_FRESH_EXPORT = Notice(
    "upload_fresh_export",
    "성적부를 내려받은 뒤 LMS에서 바뀐 성적은 이 파일을 올리면 예전 값으로 돌아갈 수 있습니다. "
    "방금 내려받은 성적부가 아니면 새로 내려받아 다시 채우세요.",
)
_STEPS = {
    "neis": (
        Notice(
            "upload_neis",
            "NEIS의 수행평가성적관리 → 일괄파일업로드에 올리고, 화면의 점수를 확인한 뒤 저장하세요.",
        ),
        Notice(
            "neis_absentees",
            "결시 구분은 파일에 들어가지 않으니 NEIS 화면에서 직접 입력하세요.",
        ),
    ),
    "own": (
        Notice(
            "keep_own_table",
            "원래 파일은 그대로 두고 사본에 넣었습니다. 열어서 확인한 뒤 이 사본을 이어 쓰세요.",
        ),
    ),
    "worksheet": (
        _FRESH_EXPORT,
        Notice(
            "upload_worksheet",
            "과제의 ‘채점 워크시트를 업로드(Upload grading worksheet)’에 올리세요. "
            "Moodle의 언어가 내려받을 때와 같아야 합니다.",
        ),
        Notice(
            "upload_worksheet_regrade",
            "이미 채점한 학생이 있으면 ‘더 최근에 수정된 레코드 업데이트 허용’에 체크해야 바뀝니다.",
        ),
    ),
    "canvas": (
        _FRESH_EXPORT,
        Notice(
            "upload_canvas",
            "성적 → 가져오기(Import)에 올리고, 미리 보기에서 이 열의 점수만 바뀌는지 확인한 뒤 저장하세요.",
        ),
        Notice(
            "canvas_retake",
            "퀴즈의 열이면 퀴즈가 닫힌 뒤에 올리세요. 학생이 다시 풀면 Canvas가 매긴 점수로 바뀝니다.",
        ),
    ),
    "blackboard": (
        _FRESH_EXPORT,
        Notice(
            "upload_blackboard",
            "성적 관리 센터 → 오프라인 작업 → 업로드에 올리고, 이 열만 골라 제출하세요.",
        ),
        Notice(
            "blackboard_overrides",
            "시험이나 과제의 열이면 마감한 뒤에 올리세요. 올린 점수는 재지정(override) 성적이 되어, "
            "학생이 다시 내도 바뀌지 않습니다.",
        ),
    ),
}
_MOODLE_OVERRIDES = Notice(
    "moodle_overrides",
    "퀴즈나 과제의 열이면 마감한 뒤에 올리세요. Moodle은 가져온 줄의 성적을 ‘수정금지(Overridden)’로 잠가, "
    "학생이 다시 풀어도 바꾸지 않습니다. 그래서 이 파일에는 점수가 바뀌는 학생만 담았습니다. "
    "잠금은 성적부의 ‘성적 수정(Edit grade)’에서 그 체크를 끄면 풀립니다.",
)
_MOODLE_GRADING_METHODS = {
    "last": "마지막 시도(Last attempt)",
    "first": "첫번째 시도(First attempt)",
    "best": "최고 점수(Highest grade)",
}
_MOODLE_ENCODINGS = {CP949: "EUC-KR", UTF16: "UTF-16LE"}
_MOODLE_SEPARATORS = {";": "세미콜론", "\t": "탭"}


def upload_steps(
    book: Gradebook, item: Item, rows: Sequence[Row], policy: Policy
) -> Iterator[Notice]:
    """`rows` are the students' rows whose cells were changed."""
    if book.kind != "moodle":
        yield from _STEPS[book.kind]
        return
    yield _MOODLE_OVERRIDES
    yield moodle_attempt_step(policy)
    yield Notice("upload_moodle", "성적 → 가져오기 → CSV 파일에 올리세요.")
    if key := _key_column(book, rows):
        text = f"사용자는 ‘{key}’ 열로 찾게 하세요(매핑소스와 다음에 매핑)."
        yield Notice("moodle_user_column", text, column=key)
    else:
        yield Notice(
            "moodle_no_user_column",
            "학번, 아이디, 이메일 중 모든 줄에 적힌 열이 없습니다. 비어 있는 줄을 채워야 Moodle이 받습니다.",
        )
    text = f"‘{item.heading}’ 열을 성적 항목에"
    if item.feedback is not None:
        text += f", ‘{book.header.cells[item.feedback]}’ 열을 그 피드백에"
    text += " 연결하고, 나머지 열은 ‘무시’로 두세요. 연결한 열은 모두 잠깁니다."
    yield Notice("moodle_grade_column", text, column=item.heading)


def moodle_attempt_step(policy: Policy) -> Notice:
    """How to make a Moodle quiz count the attempt that we mark. By default it counts the highest."""
    ours, method = ATTEMPT_NAMES[policy.attempts], _MOODLE_GRADING_METHODS[policy.attempts]
    text = f"여러 번 푼 학생은 이 학급에서 {ours}로 채점합니다. "
    if policy.attempts == "best":
        text += f"Moodle 퀴즈의 설정 → 성적 → 채점 방법도 기본값인 ‘{method}’로 두세요."
        return Notice("moodle_attempts_agree", text)
    text += (
        "Moodle 퀴즈의 기본값은 ‘최고 점수(Highest grade)’이니, "
        f"퀴즈의 설정 → 성적 → 채점 방법을 ‘{method}’로 바꿔 맞추세요."
    )
    return Notice("moodle_attempts_differ", text, attempts=policy.attempts)


def _key_column(book: Gradebook, rows: Sequence[Row]) -> str:
    """The heading of a column that tells all these students apart, by which Moodle can find them."""
    # Email comes first: a spreadsheet takes the zeros off an id, but leaves an address alone.
    for role in ("email", "login", "id"):
        column = book.people.columns.get(role)
        if column is not None and len({row.at(column) for row in rows} - {""}) == len(rows):
            return book.header.cells[column]
    return ""


def upload_notices(book: Gradebook, edited: Edited) -> Iterator[Notice]:
    if book.grid.source is None:
        yield Notice("gradebook_now_csv", "LMS가 가져올 수 있도록 CSV 파일로 만들었습니다.")
    if book.kind not in ("moodle", "worksheet"):
        return
    if encoding := _MOODLE_ENCODINGS.get(edited.encoding):
        text = f"파일이 UTF-8이 아닙니다. Moodle에 올릴 때 인코딩을 고르세요: {encoding}"
        yield Notice("moodle_encoding", text, encoding=encoding)
    if separator := _MOODLE_SEPARATORS.get(edited.delimiter):
        text = f"칸을 쉼표로 나눈 파일이 아닙니다. Moodle에 올릴 때 구분선(Separator)을 고르세요: {separator}"
        yield Notice("moodle_separator", text, delimiter=edited.delimiter)
