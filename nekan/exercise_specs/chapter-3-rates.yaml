# 3차시: 정밀도, 재현율, 특이도, FPR을 계산하고 같은 지표의 여러 이름을 익힙니다.
title: 네 가지 비율
subtitle: 3차시 · 정밀도, 재현율, 특이도, FPR
decimals: 2
points: 2
questions:
  - id: even-rates
    kind: rates
    scenario: [disease, spam, fire, melon, wakeword, flu]
    difficulty: easy        # 나누어떨어지는 수를 뽑습니다.
    ask: [recall, specificity, fpr, precision, explain]   # explain은 서술형입니다.
    points: {recall: 2, specificity: 2, fpr: 2, precision: 2, explain: 4}

  - id: names
    kind: names
    difficulty: easy        # 주로 이 차시의 네 비율을 묻습니다.
    ask: [description, synonym, complement]
    points: 1

  - id: from-cases
    kind: tally
    scenario: [defect, comments, fraud, banknote]
    difficulty: easy
    ask: [recall]
    points: 3

  - id: backwards
    kind: recover
    scenario: [intrusion, baggage, crops, plagiarism, pothole]
    ask: [precision]
    points: 3

  - id: true-or-false
    kind: statements
    scenario: [churn, rain, loan, pedestrian, noshow, owl]
    points: 3
