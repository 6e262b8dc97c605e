"""What to do in the browser about a notice or a refusal, by its code."""

_REVIEW = "‘검토’에서 정한 뒤 파일을 다시 올리세요."

ADVICE: dict[str, str] = {
    # Making a class
    "names_differ": "같은 학생의 이름을 고친 것이면 ‘이름을 명단대로 고치기’를 고르세요.",
    "sample_files": "학생은 자기 링크에서 내려받을 수 있고, ‘학생별 학습지.zip’에도 들어 있습니다.",
    "too_few_sheets": "형의 수는 ‘학습지 종류’에서 고릅니다.",
    # Taking in answers
    "not_a_scan": "답안 표는 ‘답안 파일’ 칸에 올리세요.",
    "no_response_columns": "‘답안 입력표’를 받아 입력해도 됩니다.",
    "scores_as_answers": "점수를 고치려면 현황에서 그 학생을 눌러 직접 채점하세요.",
    "answers_removed": "뜻한 것이 아니면 ‘파일’의 ‘가져온 파일’에서 되돌리세요.",
    "misplaced": "‘검토’에서 까닭을 볼 수 있습니다.",
    "quiz_lacks_questions": "퀴즈에 넣지 않은 문제라면 ‘채점 기준 바꾸기’를 열어 채점에서 빼세요.",
    "overrides_kept": "새 기준대로 채점하려면 현황에서 그 학생을 눌러 직접 정한 것을 지우세요.",
    "reprint": "‘파일’에서 PDF를 다시 만드세요.",
    # Absences and the term
    "makeup_awaited": "그 학생의 ‘결시와 추가 시험’에서 취소하면 앞의 점수를 씁니다.",
    "term_no_totals": "‘성적’의 표에서 노란 칸을 누르면 처리할 수 있습니다.",
    # Exporting questions
    "export_all_void": "설정의 ‘채점 기준 바꾸기’에서 ‘채점에서 빼기’를 끄세요.",
    "bank_large": "새 수업을 명단 없이 {count}부로 만드세요.",
    "bank_download_responses": "내려받은 파일은 ‘답안 올리기’에 올리세요.",
    "export_followup": "온라인으로 풀게 하려면 학생별 링크를 나누어 주세요.",
    # Filling a gradebook
    "gradebook_two_maximums": "파일의 만점이 맞으면 이 칸을 비우세요.",
    "gradebook_different": "바꾸려면 ‘이미 있는 성적도 바꾸기’를 고르고 다시 채우세요.",
    "gradebook_pending": f"남은 답을 입력하거나 {_REVIEW}",
    "gradebook_open": "‘성적’의 표에서 ‘제출 기간’인 학습지를 마감하거나, 그 학생의 기한 연장을 지우세요.",
    "gradebook_unplaced_answers": _REVIEW,
    "moodle_attempts_differ": (
        "반대로 이 학급을 Moodle에 맞추려면 설정의 ‘채점 기준 바꾸기’의 명세에 attempts: best를 적으세요."
    ),
}
