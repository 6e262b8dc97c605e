# 의학 통계: 민감도와 특이도, 유병률과 예측도, 두 단계 검사, 제1종·제2종 오류.
title: 진단 검사의 평가
subtitle: 의학 통계
instructions: 재현율은 민감도와, 정밀도는 양성예측도와 같은 지표이다.
layout: medical             # 행이 검사 결과, 열이 실제인 표입니다.
points: 2
questions:
  - id: two-by-two
    kind: rates
    scenario: disease
    ask: [recall, specificity, precision, npv]

  - id: from-rates
    kind: recover
    scenario: disease
    ask: [fn, fp]

  - id: screening-ppv
    kind: prevalence
    scenario: disease
    difficulty: hard        # 유병률이 3% 이하인 병입니다.
    ask: [precision, npv]
    points: 3

  - id: two-tests
    kind: screening
    ask: [recall, specificity, precision]

  - id: errors
    kind: hypothesis
    scenario: [drug, gene]
    ask: [alpha, power, error]

  - id: statements
    kind: statements
    scenario: disease
    difficulty: hard
    points: 3
