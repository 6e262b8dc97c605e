# 2차시: 사례를 네 칸으로 나누어 세고, 합계(P, N)를 읽고, 지워진 표를 채웁니다.
title: 혼동행렬의 네 칸
subtitle: 2차시 · TP, FP, FN, TN과 P, N
points: 1
questions:
  - id: name-the-cell
    kind: identify
    scenario: [disease, fire, baggage, pedestrian]

  - id: tally
    kind: tally
    scenario: [spam, defect, comments, fraud]
    ask: [tp, fn, fp, tn]

  - id: p-and-n
    kind: totals
    scenario: [intrusion, churn, loan]
    ask: [positives, negatives, predicted_positives, predicted_negatives]

  - id: fill-in
    kind: margins
    scenario: [rain, crops, plagiarism]
    layout: medical         # 행이 예측, 열이 실제인 표입니다.
    ask: [fn, fp, tn]
    points: 2
