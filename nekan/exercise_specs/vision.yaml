# 객체 탐지를 IoU, TP와 FP의 판정, AP, mAP의 순서로 평가합니다.
title: 객체 탐지의 평가
subtitle: IoU에서 mAP까지
decimals: 2
questions:
  - id: overlap
    kind: iou
    ask: [intersection, union, iou, verdict]
    points: {intersection: 1, union: 1, iou: 2, verdict: 2}

  - id: pixels
    kind: iou
    difficulty: hard        # 좌표가 픽셀 단위입니다.
    decimals: 2
    ask: [iou]
    points: 3

  - id: matching
    kind: detection
    cutoff: 0.5             # IoU가 이 값 이상이어야 TP입니다.
    ask: [tp, fp, fn]
    points: {tp: 2, fp: 1, fn: 1}

  - id: one-class
    kind: average_precision
    interpolation: all      # all(모든 점 보간), eleven(11점 보간), none(보간하지 않음)
    ask: [precision, recall, ap]
    points: {precision: 1, recall: 1, ap: 3}

  - id: eleven-points
    kind: average_precision
    interpolation: eleven
    difficulty: easy
    ask: [recall, ap]
    points: {recall: 1, ap: 3}

  - id: all-classes
    kind: mean_ap
    ask: [ap1, ap2, map]
    points: {ap1: 2, ap2: 2, map: 1}

  - id: three-classes
    kind: mean_ap
    ask: [ap1, ap2, ap3, map]
