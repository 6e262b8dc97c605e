# ADsP 형식의 4지 선다: 식 고르기, 지표 계산, F1, 카파와 향상도, 옳지 않은 설명 찾기.
title: 분류 모형 평가 연습
subtitle: ADsP 형식 · 4지 선다
decimals: 2
choices: 4
terms: adsp                 # 오분류표, 정분류율, 모형처럼 시험에 나오는 말을 씁니다.
points: 2
answer_sheet: true
questions:
  - id: names
    kind: names
    ask: [definition, description, not_synonym]

  - id: sensitivity
    kind: rates
    scenario: [churn, loan, fraud, noshow]
    ask: [recall, specificity]

  - id: turned-table
    kind: rates
    scenario: [disease, defect, flu, fracture]
    layout: medical         # 시험에는 행과 열이 바뀐 표도 나옵니다.
    ask: [precision, error_rate]

  - id: f1
    kind: f_score
    scenario: [spam, intrusion, comments, reviews]
    ask: [f1, f2]

  - id: incorrect
    kind: statements
    scenario: [churn, loan, spam, defect, pothole]
    ask: [incorrect]

  - pool:                   # 둘 중 하나를 받습니다.
      - {id: kappa, kind: rates, scenario: [churn, loan, noshow], difficulty: easy, ask: [kappa]}
      - {id: lift, kind: rates, scenario: [churn, loan, noshow], difficulty: easy, ask: [lift]}

  - id: errors
    kind: hypothesis
    ask: [error, metric]

  - id: which-metric
    kind: metric_choice
    ask: [case1]

  - id: combination
    kind: statements
    scenario: [fraud, comments, intrusion, banknote]
    ask: [combination]

  - id: auc
    kind: roc
    scenario: [churn, spam, defect, reviews, wildfire]
    difficulty: easy
    ask: [shape, auc]
