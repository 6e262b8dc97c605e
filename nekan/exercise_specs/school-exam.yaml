# 고등학교 지필평가: B4 2단 시험지, 5지선다 선택형과 서답형, 100점 만점, OMR 답안지와 문항정보표.
title: 정기시험
subtitle: 인공지능 기초
style: exam
total: 100                  # 문제를 더하거나 빼도 합이 100점이 되도록 배점을 0.1점 단위로 맞춥니다.
answer_sheet: true
standard: 12인기02-04       # 2022 개정 교육과정
exam:
  paper: B4                 # 또는 A4
  grade: 2학년              # date(시행 일시), teacher(출제 교사), approval(결재란)도 적을 수 있습니다.
choices: 5
difficulty: easy            # 계산기 없이 풀 수 있는 수를 뽑습니다.
level: normal
points: 4
questions:
  - id: cases
    kind: identify
    ask: [case1, cost]
    points: {case1: 3.8, cost: 4.2}
    level: {case1: easy, cost: normal}

  - id: names
    kind: names
    ask: [description, definition]
    level: easy

  - id: rates
    kind: rates
    scenario: [defect, plagiarism, melon]
    ask: [accuracy, precision, recall]
    points: {accuracy: 3.8, precision: 4.2, recall: 4.2}
    level: {accuracy: easy, precision: normal, recall: normal}

  - id: statements
    kind: statements
    scenario: [disease]
    points: 5.2
    level: hard

  - id: three-classes
    kind: collapse
    scenario: [animals, recycling, fruit, instruments]
    ask: [fn, fp]
    points: 4.4

  - id: threshold
    kind: threshold
    scenario: [spam, comments]
    ask: [tp, precision]
    points: {tp: 4.2, precision: 4.8}

  - id: which-metric
    kind: metric_choice
    standard: 12인기04-04
    difficulty: normal
    ask: [case1, case2]
    points: 4.5

  - id: cost
    kind: cost
    standard: 12인기04-04
    scenario: [churn]
    compare: models
    ask: [cost1, best]
    points: {cost1: 4.6, best: 5.2}
    level: {cost1: normal, best: hard}

  - id: fill-in
    kind: margins
    scenario: [rain, crops, pothole, owl]
    choices: 0
    ask: [fn, fp, tn]
    points: 2
    level: easy

  - id: f1
    kind: f_score
    choices: 0
    ask: [f1]
    points: 6

  - id: rare-positives
    kind: paradox
    scenario: [fraud, intrusion]
    choices: 0
    decimals: 3
    ask: [accuracy, baseline_accuracy]
    points: 4

  - id: explain
    kind: written
    standard: 12인기04-04
    level: hard
    title: 정확도의 한계
    text: 어느 공장의 제품은 1,000개 중 10개꼴로 불량품이다. 불량품을 찾는 모델의 정확도가 99%라고 한다.
    prompt: 정확도만으로는 이 모델이 좋다고 할 수 없는 까닭을 쓰고, 함께 살펴야 할 지표 하나를 그 뜻과 함께 쓰시오.
    solution: |
      불량품이 1%뿐이므로 모든 제품을 정상이라고 해도 정확도는 99%가 되지만, 이때 불량품은 하나도 찾지 못한다.
      따라서 실제 불량품 중 모델이 찾아낸 것의 비율인 재현율을 함께 살펴야 한다.
    points: 10
    rubric:
      - {text: 모두 정상이라고 해도 정확도가 99%임을 밝힘, points: 4}
      - {text: "재현율, 정밀도, F1 점수 중 하나를 듦", points: 3}
      - {text: 든 지표의 뜻을 바르게 설명함, points: 3}
