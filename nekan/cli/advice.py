"""What to do on the command line about a notice or a refusal, by its code."""

_REVIEW = "results/review.xlsx에서 정한 뒤 다시 실행하세요."

_OVERRIDE = "점수를 고치려면 results/review.xlsx의 '모든 답' 시트에 적으세요."
_NEW_FOLDER = "-o로 새 폴더를 지정하세요."

ADVICE: dict[str, str] = {
    # Making a class
    "not_a_spec": "nekan init으로 예시를 받을 수 있습니다.",
    "not_a_class": "nekan generate가 만든 폴더를 지정하세요.",
    "folder_taken": _NEW_FOLDER,
    "class_folder_copied": "-o를 빼거나 명세 파일을 지정하세요.",
    "no_roster": "--roster 명단파일 또는 --count 부수를 붙이면 더 만듭니다.",
    "other_seed": f"학생만 더하려면 --seed를 빼세요. 새 문제가 필요하면 {_NEW_FOLDER}",
    "other_forms": f"학생만 더하려면 --variants를 빼세요. 형을 바꾸려면 {_NEW_FOLDER}",
    "other_questions": f"새 학급을 만들 때는 nekan generate에 {_NEW_FOLDER} 학생만 더하려면 nekan generate 학급폴더를 쓰세요.",
    "redraw_unconfirmed": (
        "이미 인쇄하거나 보낸 학습지를 버려도 되면 --redraw를 붙이세요. "
        f"아니면 {_NEW_FOLDER} 학생만 더하려면 명세 자리에 학급 폴더를 적으세요."
    ),
    "overrides_kept": "새 기준대로 채점하려면 results/review.xlsx에서 그 결정을 지우세요.",
    "other_marking": f"채점 기준을 바꾸려면 먼저 nekan grade 학급폴더 --spec 명세를 실행하세요. 아니면 {_NEW_FOLDER}",
    "names_differ": f"다른 학급이면 {_NEW_FOLDER} 같은 학생의 이름을 고친 것이면 --rename을 붙이세요.",
    "too_few_sheets": "세 가지 형이면 --variants 3처럼 적습니다.",
    "sample_files": "students 폴더의 학번.문제id.csv 파일입니다. nekan serve로 열면 학생이 직접 내려받습니다.",
    "browser_stopped": "--format html을 붙이면 HTML로 만듭니다.",
    # Taking in answers
    "not_a_scan": "답안 표는 nekan grade로 읽습니다.",
    "no_response_columns": "teacher/answers.xlsx에 입력해도 됩니다.",
    "scores_as_answers": _OVERRIDE,
    "scores_edited": _OVERRIDE,
    "answers_removed": "뜻한 것이 아니면 nekan undo로 되돌리세요.",
    "no_such_import": "번호 없이 nekan undo 학급폴더를 실행하면 목록이 나옵니다.",
    "regraded": "피드백 PDF가 필요하면 nekan grade를 실행하세요.",
    "quiz_lacks_questions": "퀴즈에 넣지 않은 문제라면 명세에 void: true를 붙여 --spec으로 다시 채점하세요.",
    # Absences and make-ups
    "absence_reason": "--reason 병결처럼 적습니다.",
    "absence_answered": "결시가 아니라 다시 보게 하려면 nekan generate 학급폴더 --makeup 학번을 쓰세요.",
    "makeup_issued": (
        "students 폴더의 {file} 파일을 주고, 답은 answers.xlsx의 같은 줄에 입력하세요. "
        "그 줄에 앞의 답이 있으면 모두 지우고 적습니다."
    ),
    "makeup_awaited": "앞의 점수를 쓰려면 nekan generate 학급폴더 --cancel-makeup 학번을 실행하세요.",
    # The term
    "term_weights": "--weights 30,30,40처럼 적습니다.",
    "term_order": "다른 순서로 내었다면 폴더를 그 순서대로 하나씩 적으세요.",
    "term_missing": "0점으로 하려면 --missing zero, 빼고 셈하려면 --missing skip을 붙이세요. 결시는 nekan absent로 기록합니다.",
    "term_absent": "nekan absent에 --points나 --excuse를 붙이거나, nekan generate의 --makeup으로 추가 시험을 내세요.",
    "absence_undecided": "인정점은 --points로 주고, 학기 총점에서 빼려면 --excuse를 붙입니다.",
    "term_namesakes": "같은 학생이면 --same 옛학번=새학번을 붙이세요.",
    "term_unnamed": "answers.xlsx의 학번 칸에 학생의 학번을 적으면 들어갑니다.",
    "term_edited": "점수는 각 학급 폴더에서 고치고, 인정점은 nekan absent로 주세요.",
    "term_moved": "학급 폴더들을 적어 nekan term을 다시 실행하세요.",
    # Exporting questions
    "export_all_void": "명세에서 void: true를 지우고 nekan grade의 --spec으로 다시 채점하세요.",
    "bank_large": "nekan generate --count {count}처럼 만듭니다.",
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
