# 1차시: 점수에 임계값을 적용하고, 임계값을 옮겨 보고, 비용에 맞는 임계값을 고릅니다.
title: 임계값과 혼동행렬
subtitle: 1차시 · 점수에서 예측으로
decimals: 2
questions:
  - id: apply-threshold
    kind: threshold         # 임계값과 같은 점수가 꼭 들어 있습니다.
    difficulty: easy        # 점수가 높은 순으로 정렬된 표입니다.
    ask: [tp, fn, fp, tn, case, concept]
    points: 1

  - id: move-threshold
    kind: threshold_move
    scenario: [intrusion, churn, baggage, wildfire, wakeword, owl, reviews]
    difficulty: easy
    ask: [changed, fp, never_falls, explain]   # explain은 서술형입니다. 모범 답안과 채점 기준이 함께 나옵니다.
    points: {changed: 2, fp: 2, never_falls: 2, explain: 4}

  - id: cheapest-threshold
    kind: cost
    scenario: [spam, fraud, defect, comments, pothole, banknote, noshow]
    ask: [cost1, best]
    points: 2
