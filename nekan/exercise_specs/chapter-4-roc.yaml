# 4차시: ROC 곡선의 점을 구하고, 곡선을 그리고, 동점이 있는 AUC를 계산합니다.
title: ROC 곡선과 AUC
subtitle: 4차시 · 모든 임계값을 한 그림에
decimals: 2
questions:
  - id: draw-curve
    kind: roc
    scenario: [spam, fraud, defect, comments, reviews, melon]
    difficulty: easy        # 정렬되어 있고 동점이 없습니다.
    ask: [fpr, tpr, curve, auc]   # curve는 모눈에 그린 것을 선생님이 채점합니다.
    points: {fpr: 1, tpr: 1, curve: 3, auc: 3}

  - id: tied-scores
    kind: roc
    scenario: [disease, intrusion, churn, loan, wildfire, fracture]
    ask: [shape, best_tpr, auc, explain]   # shape는 자동으로, 서술형인 explain은 선생님이 채점합니다.
    points: {shape: 3, best_tpr: 3, auc: 3, explain: 4}

  - id: choose-threshold
    kind: cost
    scenario: [baggage, crops, plagiarism, pothole, noshow]
    ask: [best]
    points: 3
