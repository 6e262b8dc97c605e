# 개체명 인식, 번역(BLEU), 요약(ROUGE), RAG를 한국어 문장으로 평가합니다.
title: 언어 모델의 평가
subtitle: 개체명 인식, BLEU, ROUGE, RAG
decimals: 2
questions:
  - id: entities
    kind: ner
    ask: [token_precision, strict_precision, strict_recall, strict_f1]
    points: 2

  - id: clipping
    kind: bleu
    difficulty: easy        # 참조 문장이 하나입니다.
    ask: [p1]
    points: 2

  - id: translation
    kind: bleu              # 길이 벌점을 구하려면 계산기가 필요합니다.
    ask: [p1, p2, bp, bleu2]
    points: 2

  - id: summary
    kind: rouge
    ask: [rouge1_recall, rouge1_precision, rouge2_recall]
    points: 2

  - id: word-order
    kind: rouge
    ask: [lcs, rougel_recall, rougel_f1]
    points: 2

  - id: top-k
    kind: rag
    difficulty: easy
    ask: [precision_at_k, recall_at_k]
    points: 1

  - id: retrieval
    kind: rag
    ask: [precision_at_k, recall_at_k, faithfulness]
    points: 2
