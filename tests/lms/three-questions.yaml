title: 혼동행렬 기초
subtitle: 네 칸과 네 가지 비율
decimals: 2
questions:
  - id: four-cells
    kind: identify
    scenario: [fire, fraud, baggage, comments, rain, pedestrian]
    points: 1

  - id: four-rates
    kind: rates
    scenario: [spam, defect, intrusion, churn]
    ask: [precision, recall, specificity, fpr]
    points: 2

  - id: turned-table
    kind: rates
    scenario: [disease, crops, plagiarism, loan]
    layout: medical
    ask: [recall, specificity, fpr, precision]
    points: 2
