# 3차시: 정밀도, 재현율, 특이도, FPR을 계산하고 같은 지표의 여러 이름을 익힙니다.
title: 네 가지 비율
subtitle: 3차시 · 정밀도, 재현율, 특이도, FPR
decimals: 2
points: 2
questions:
  - id: even-rates
    kind: rates
    scenario: [disease, spam, fire]
    difficulty: easy        # 나누어떨어지는 수를 뽑습니다.
    ask: [recall, specificity, fpr, precision]

  - id: names
    kind: names
    difficulty: easy        # 이 차시의 네 비율만 묻습니다.
    ask: [description, synonym, complement]
    points: 1

  - id: from-cases
    kind: tally
    scenario: [defect, comments, fraud]
    difficulty: easy
    ask: [recall]
    points: 3

  - id: backwards
    kind: recover
    scenario: [intrusion, baggage, crops, plagiarism]
    ask: [precision]
    points: 3

  - id: true-or-false
    kind: statements
    scenario: [churn, rain, loan, pedestrian]
    points: 3
