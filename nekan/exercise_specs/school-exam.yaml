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
    title: 임계값 정하기
    text: 어느 수영장의 카메라는 사람이 물에 빠졌을 가능성을 점수로 매기고, 점수가 임계값 이상이면 양성으로 판정해 안전 요원을 부른다. 불려 온 요원은 몇 초면 상황을 확인할 수 있다.
    prompt: 이 수영장에서 FP와 FN 중 먼저 줄여야 할 오류를 까닭과 함께 쓰고, 그러려면 임계값을 어떻게 바꾸어야 하는지와 그때 감수해야 할 점을 쓰시오.
    solution: |
      물에 빠진 사람을 놓치면 목숨이 위험하지만 잘못된 호출은 몇 초면 확인되므로, FN을 먼저 줄여야 한다.
      그러려면 임계값을 낮추어야 하고, 이때 물에 빠지지 않았는데 요원을 부르는 FP가 늘어날 수 있다.
    points: 10
    rubric:
      - {text: FN을 고르고 두 오류의 피해를 견주어 까닭을 밝힘, points: 4}
      - {text: 임계값을 낮추어야 한다고 씀, points: 3}
      - {text: FP가 늘어날 수 있음을 밝힘, points: 3}
