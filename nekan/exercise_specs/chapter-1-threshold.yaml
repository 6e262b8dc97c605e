# 점수에 임계값을 적용하고, 임계값을 옮겨 보고, 비용에 맞는 임계값을 고릅니다.
title: 임계값과 혼동행렬
subtitle: 점수에서 예측으로
decimals: 2
questions:
  - id: apply-threshold
    kind: threshold         # 임계값과 같은 점수가 꼭 들어 있습니다.
    scenario: [spam, fraud, defect, comments]
    difficulty: easy        # 점수가 높은 순으로 정렬된 표입니다.
    ask: [tp, fn, fp, tn, concept]
    points: 1

  - id: rates-at-threshold
    kind: threshold
    scenario: [disease, crops, plagiarism, loan]
    ask: [case, precision, recall, fpr]
    points: {case: 1, precision: 2, recall: 2, fpr: 2}

  - id: move-threshold
    kind: threshold_move
    scenario: [intrusion, churn, baggage]
    ask: [changed, recall, precision, never_falls]
    points: 2

  - id: cheapest-threshold
    kind: cost
    scenario: [spam, fraud, defect, comments]
    ask: [cost1, best, lowest]
    points: {cost1: 1, best: 2, lowest: 2}
