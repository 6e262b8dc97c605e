# 혼동행렬에서 언어 모델까지 고루 묻는 기말고사입니다. 학생마다 문제와 순서가 다릅니다.
title: 분류 모델의 평가 기말고사
instructions: 계산기를 쓸 수 있다.
shuffle: true               # 학생마다 문제의 순서를 섞습니다.
questions:                  # 어느 문제가 뽑혀도 100점 만점입니다.
  - id: rates
    kind: rates
    ask: [precision, recall, specificity, f1]
    points: 4

  - id: statements
    kind: statements
    ask: [combination]
    points: 6

  - id: prevalence
    kind: prevalence
    ask: [predicted_positives, precision]
    points: 5

  - id: roc
    kind: roc
    ask: [shape, best_tpr, auc]
    points: 4

  - draw: 1                 # pool의 문제 중 학생마다 이만큼을 뽑습니다.
    pool:
      - {id: move-threshold, kind: threshold_move, ask: [recall, precision, never_falls], points: 4}
      - {id: cost, kind: cost, compare: models, ask: [cost1, best, lowest], points: 4}

  - draw: 1
    pool:
      - {id: hypothesis, kind: hypothesis, ask: [alpha, power], points: 4}
      - {id: paradox, kind: paradox, ask: [baseline_accuracy, recall], points: 4}

  - id: averages
    kind: averages
    ask: [macro_recall, micro_recall]
    points: 4

  - draw: 1
    pool:
      - {id: iou, kind: iou, ask: [iou, verdict], points: 4}
      - {id: average-precision, kind: average_precision, ask: [recall, ap], points: 4}

  - draw: 2
    pool:
      - {id: ner, kind: ner, ask: [token_precision, strict_recall], points: 5}
      - {id: bleu, kind: bleu, ask: [p2, bleu2], points: 5}
      - {id: rouge, kind: rouge, ask: [rouge2_recall, rougel_recall], points: 5}
      - {id: rag, kind: rag, ask: [recall_at_k, faithfulness], points: 5}
