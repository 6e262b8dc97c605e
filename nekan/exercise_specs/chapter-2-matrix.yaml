# 2차시: 사례를 네 칸으로 나누어 세고, 합계(P, N)를 읽고, 지워진 표를 채웁니다.
title: 혼동행렬의 네 칸
subtitle: 2차시 · TP, FP, FN, TN과 P, N
points: 1
questions:
  - id: name-the-cell
    kind: identify

  - id: tally
    kind: tally
    scenario: [spam, defect, comments, fraud, melon, banknote]
    ask: [tp, fn, fp, tn]

  - id: p-and-n
    kind: totals
    scenario: [intrusion, churn, loan, wildfire, reviews, flu]
    ask: [positives, negatives, predicted_positives, predicted_negatives, explain]
    points: {explain: 4}    # explain은 서술형입니다. 모범 답안과 채점 기준이 함께 나옵니다.

  - id: fill-in
    kind: margins
    scenario: [rain, crops, plagiarism, pothole, owl]
    layout: medical         # 행이 예측, 열이 실제인 표입니다.
    ask: [fn, fp, tn]
    points: 2
