# 실제 모델의 예측 결과: 표로 인쇄한 14행은 손으로 풀고, 파일로 받은 500행은 파이썬이나 엑셀로 풉니다.
# 예측 결과는 지어낸 자료로 학습시킨 로지스틱 회귀 모델의 것입니다. file을 내 파일로 바꾸어 쓰세요.
title: 실제 모델 평가하기
subtitle: 손으로 한 번, 컴퓨터로 한 번
points: 2
questions:
  - id: by-hand
    kind: threshold
    scenario: churn
    data: {file: real-model-predictions.csv, truth: y_true, score: y_score, rows: 14}
    ask: [tp, fp, precision]

  - id: by-hand-roc           # data가 같은 문제는 같은 표를 함께 씁니다.
    kind: roc
    scenario: churn
    data: {file: real-model-predictions.csv, truth: y_true, score: y_score, rows: 14}
    ask: [auc]
    points: 4

  - id: report                # 40행이 넘으면 학생마다 CSV 파일을 받습니다.
    kind: rates
    scenario: churn
    data: {file: real-model-predictions.csv, truth: y_true, score: y_score, rows: 500}
    ask: [precision, recall, f1]

  - id: ranking
    kind: roc
    scenario: churn
    data: {file: real-model-predictions.csv, truth: y_true, score: y_score, rows: 500}
    ask: [auc, best_tpr]
