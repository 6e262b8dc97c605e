# 혼동행렬에서 언어 모델까지 고루 묻는 기말고사입니다. 모두 같은 문제를 서로 다른 수로 풉니다.
title: 분류 모델의 평가 기말고사
instructions: 계산기를 쓸 수 있다.
decimals: 2
points: 4
questions:                  # 100점 만점입니다.
  - id: rates
    kind: rates
    ask: [precision, recall, specificity, f1]

  - id: statements
    kind: statements
    ask: [combination]
    points: 6

  - id: prevalence
    kind: prevalence
    ask: [predicted_positives, precision]
    points: 5

  - id: hypothesis
    kind: hypothesis
    ask: [alpha, power]

  - id: cost
    kind: cost
    compare: models
    ask: [cost1, best]

  - id: roc
    kind: roc
    ask: [shape, best_tpr, auc]
    points: {shape: 4, best_tpr: 4, auc: 6}

  - id: averages
    kind: averages
    ask: [macro_recall, micro_recall]

  - id: iou
    kind: iou
    ask: [iou, verdict]

  - id: average-precision
    kind: average_precision
    ask: [ap]
    points: 6

  - id: bleu
    kind: bleu
    ask: [p2, bleu2]

  - id: rag
    kind: rag
    ask: [recall_at_k, faithfulness]
