# 의학 통계: 민감도와 특이도, 유병률과 예측도, 두 단계 검사, 제1종·제2종 오류, ROC.
title: 진단 검사의 평가
subtitle: 의학 통계
layout: medical             # 행이 검사 결과, 열이 실제인 표입니다.
terms: medical              # 재현율을 민감도로, 정밀도를 양성예측도로 부릅니다.
points: 2
questions:
  - id: two-by-two
    kind: rates
    scenario: [disease, flu, fracture, retina, arrhythmia, hearing]
    ask: [recall, specificity, precision, npv]

  - id: from-rates
    kind: recover
    scenario: [disease, flu, fracture, retina, arrhythmia, hearing]
    ask: [fn, fp]

  - id: screening-ppv
    kind: prevalence
    scenario: [disease, retina, arrhythmia, hearing]
    difficulty: hard        # 유병률이 3% 이하인 병입니다.
    ask: [precision, npv]
    points: 3

  - id: two-tests
    kind: screening
    ask: [recall, specificity, precision]

  - id: errors
    kind: hypothesis
    scenario: [drug, gene, side-effect, marker]
    ask: [alpha, power, error]

  - id: statements
    kind: statements
    scenario: [disease, retina, arrhythmia, flu]
    difficulty: hard
    points: 3

  - id: cut-off
    kind: roc
    scenario: [disease, fracture, retina, arrhythmia, hearing]
    difficulty: easy
    ask: [fpr, tpr, auc]

  - id: false-discoveries
    kind: discoveries
    scenario: [drug, gene, side-effect, marker]
    ask: [fp, fdr]
