"""What a teacher has to know to upload a filled gradebook."""

from collections.abc import Collection, Iterator

from nekan.lms.editing import UTF8, Edited
from nekan.lms.gradebooks import Gradebook, Item

_STEPS = {
    "worksheet": (
        "과제의 ‘채점 워크시트를 업로드(Upload grading worksheet)’에 올리세요. "
        "Moodle의 언어가 내려받을 때와 같아야 합니다.",
        "이미 채점한 학생이 있으면 ‘더 최근에 수정된 레코드 업데이트 허용’에 체크해야 바뀝니다.",
    ),
    "canvas": ("성적 → 가져오기(Import)에 올리고, 바뀌는 칸을 확인한 뒤 저장하세요.",),
    "blackboard": ("성적 관리 센터 → 오프라인 작업 → 업로드에 올리고, 이 열만 골라 제출하세요.",),
}


def upload_steps(book: Gradebook, item: Item, dropped: Collection[int]) -> Iterator[str]:
    if book.kind != "moodle":
        yield from _STEPS[book.kind]
        return
    yield "성적 → 가져오기 → CSV 파일에 올리세요."
    if key := _key_column(book, dropped):
        yield f"사용자는 ‘{key}’ 열로 찾게 하세요(매핑소스와 다음에 매핑)."
    else:
        yield "학번, 아이디, 이메일 중 모든 줄에 적힌 열이 없습니다. 비어 있는 줄을 채워야 Moodle이 받습니다."
    also = (
        "" if item.feedback is None else f", ‘{book.header.cells[item.feedback]}’ 열을 그 피드백에"
    )
    yield f"‘{item.heading}’ 열을 성적 항목에{also} 연결하고, 나머지 열은 ‘무시’로 두세요."


def _key_column(book: Gradebook, dropped: Collection[int]) -> str:
    """One row without a student, or with two, stops the whole import."""
    rows = [row for row in book.rows if row.line not in dropped]
    # A spreadsheet takes the zeros off an id, but leaves an address alone.
    for role in ("email", "login", "id"):
        column = book.people.columns.get(role)
        if column is not None and len({row.at(column) for row in rows} - {""}) == len(rows):
            return book.header.cells[column]
    return ""


def upload_notices(book: Gradebook, edited: Edited, dropped: int) -> Iterator[str]:
    if edited.rewritten:
        yield "LMS가 가져올 수 있도록 같은 내용의 CSV 파일로 만들었습니다."
    if edited.encoding != UTF8 and book.kind in ("moodle", "worksheet"):
        name = (
            "EUC-KR" if edited.encoding == "cp949" else edited.encoding.upper().replace("-LE", "LE")
        )
        yield f"파일이 UTF-8이 아닙니다. Moodle에 올릴 때 인코딩을 고르세요: {name}"
    if dropped:
        yield f"Moodle은 빈 성적을 지우라는 뜻으로 읽으므로, 성적이 없는 {dropped:,}줄은 파일에서 뺐습니다."
