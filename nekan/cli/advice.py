"""What to do on the command line about a notice or a refusal, by its code."""

_REVIEW = "results/review.xlsx에서 정한 뒤 다시 실행하세요."

ADVICE: dict[str, str] = {
    # Exporting questions
    "export_all_void": "명세에서 void: true를 지우고 nekan grade의 --spec으로 다시 채점하세요.",
    "export_followup": "온라인으로 풀게 하려면 nekan serve를 쓰세요.",
    # Filling a gradebook
    "gradebook_no_results": "채점은 nekan grade로 합니다.",
    "gradebook_which_column": '--column "열 이름"처럼 적습니다.',
    "gradebook_no_maximum": "100점 만점이면 --points 100처럼 적습니다.",
    "gradebook_wrong_maximum": "100점 만점이면 --points 100처럼 적습니다.",
    "gradebook_two_maximums": "파일의 만점이 맞으면 --points를 빼세요.",
    "gradebook_same_file": "-o를 빼면 성적부 옆에 새 파일을 만듭니다.",
    "gradebook_different": "바꾸려면 --overwrite를 붙이세요.",
    "gradebook_pending": f"남은 답을 입력하거나 {_REVIEW}",
    "gradebook_unplaced_answers": _REVIEW,
    "moodle_attempts_differ": (
        "반대로 이 학급을 Moodle에 맞추려면 명세에 attempts: best를 적고 nekan grade의 --spec으로 다시 채점하세요."
    ),
}
