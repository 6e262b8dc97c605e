# 분류 보고서, 두 ROC 곡선, 정밀도-재현율 곡선, 이득표, 확률의 보정을 다루고, 틀린 풀이에서 실수를 찾습니다.
title: 정확도 너머의 평가 지표
subtitle: 분류 보고서에서 확률의 보정까지
decimals: 2
questions:
  - id: empty-matrix
    kind: fill_matrix
    layout: sklearn

  - id: wrong-working
    kind: rates
    ask: [precision]
    find_error: precision   # 틀린 풀이를 보여 주고, 실수와 바른 값을 묻습니다.
    points: {mistake: 2, precision: 1}

  - id: both-classes
    kind: rates
    ask: [balanced_accuracy, mcc]
    points: 2

  - id: report
    kind: classification_report
    ask: [share, found, f1, weighted_precision]
    points: {share: 1, found: 1, f1: 2, weighted_precision: 2}

  - id: two-models
    kind: roc_compare
    ask: [auc_a, comparison]
    points: 2

  - id: precision-recall
    kind: pr_curve
    ask: [precision, ap]
    points: {precision: 1, ap: 3}

  - id: grades
    kind: gains
    ask: [gain, lift]
    points: {gain: 1, lift: 2}

  - id: probabilities
    kind: calibration
    ask: [brier, log_loss]
    points: 2

  - id: reliability
    kind: calibration
    ask: [reading]
    points: 2
