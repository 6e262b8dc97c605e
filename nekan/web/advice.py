"""What to do in the browser about a notice or a refusal, by its code."""

_POINTS = "‘만점’ 칸에 적고 파일을 다시 올리세요."
_REVIEW = "‘검토’에서 정한 뒤 파일을 다시 올리세요."

ADVICE: dict[str, str] = {
    # Exporting questions
    "export_all_void": "설정의 ‘채점 기준 바꾸기’에서 ‘채점에서 빼기’를 끄세요.",
    "export_followup": "온라인으로 풀게 하려면 학생별 링크를 나누어 주세요.",
    # Filling a gradebook
    "gradebook_which_column": "‘열 이름’ 칸에 적고 파일을 다시 올리세요.",
    "gradebook_no_maximum": _POINTS,
    "gradebook_wrong_maximum": _POINTS,
    "gradebook_two_maximums": "파일의 만점이 맞으면 ‘만점’ 칸을 비우고 다시 올리세요.",
    "gradebook_different": "바꾸려면 ‘이미 있는 성적도 바꾸기’를 고르고 파일을 다시 올리세요.",
    "gradebook_pending": f"남은 답을 입력하거나 {_REVIEW}",
    "gradebook_unplaced_answers": _REVIEW,
    "moodle_attempts_differ": (
        "반대로 이 학급을 Moodle에 맞추려면 설정의 ‘채점 기준 바꾸기’의 명세에 attempts: best를 적으세요."
    ),
}
