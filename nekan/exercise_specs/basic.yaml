# 혼동행렬의 네 칸을 구별하고, 네 가지 비율을 계산합니다.
title: 혼동행렬 기초
subtitle: 네 칸과 네 가지 비율
decimals: 2                 # 소수 둘째 자리까지 구하게 합니다.
questions:
  - id: four-cells
    kind: identify          # 사례가 어느 칸인지, 어느 오류의 피해가 더 큰지 묻습니다.
    points: 1               # 물음 하나의 배점입니다.

  - id: four-rates
    kind: rates
    scenario: [spam, defect, churn]   # 학생마다 이 중 하나를 받습니다. 적지 않으면 모든 이야기에서 고릅니다.
    ask: [precision, recall, specificity, fpr]
    points: 2

  - id: turned-table
    kind: rates
    scenario: [disease, crops, loan]
    layout: medical         # 행이 예측, 열이 실제인 표입니다.
    ask: [recall, precision]
    points: 2

  - id: costlier-error
    kind: identify
    ask: [case1, cost]
    points: 2
