# 고등학교 「인공지능 기초」: 빈칸 채우기, 지표 계산, 3×3 표 줄이기, 알맞은 지표 고르기.
title: 분류 모델의 성능 평가
subtitle: 인공지능 기초
standard: 12인기02-04       # 2022 개정 교육과정. 문항정보표에 적힙니다.
decimals: 2
points: 2
questions:
  - id: fill-in
    kind: margins
    scenario: [spam, comments, rain, crops, pothole, owl]
    ask: [fn, fp, tn]
    points: 1

  - id: names
    kind: names
    difficulty: easy
    ask: [description, definition]

  - id: rates
    kind: rates
    scenario: [disease, defect, plagiarism, melon, flu, wakeword]
    difficulty: easy        # 계산기 없이 풀 수 있는 수를 뽑습니다.
    ask: [accuracy, precision, recall]

  - id: three-classes
    kind: collapse
    scenario: [animals, recycling, fruit, instruments]
    difficulty: easy
    ask: [tp, fn, fp, tn]
    points: 1

  - id: rare-positives
    kind: paradox
    scenario: [fraud, defect, intrusion, wildfire, banknote]
    difficulty: easy
    decimals: 3
    ask: [accuracy, baseline_accuracy, comparison, explain]   # explain은 서술형입니다.
    points: {accuracy: 2, baseline_accuracy: 2, comparison: 2, explain: 4}

  - id: which-metric
    kind: metric_choice
    standard: 12인기04-04
    ask: [case1, case2]

  - id: threshold
    kind: threshold
    scenario: [spam, comments, defect, reviews, melon]
    difficulty: easy
    ask: [tp, fp, precision]

  - id: costlier-error
    kind: identify
    ask: [case1, case2, cost]
