# Settings that only some kinds have, and fixed data with its edge cases, for the golden draws.
questions:
  - {kind: rates, terms: medical, ask: [precision, recall, f1, lift], choices: 4}
  - {kind: rates, given: {tp: 0, fn: 3, fp: 0, tn: 7}, ask: [precision, recall, fnr, f1, kappa]}
  - {kind: statements, terms: medical, ask: [combination, incorrect]}
  - {kind: statements, given: {tp: 8, fn: 2, fp: 2, tn: 8}}
  - {kind: totals, given: {tp: 8, fn: 2, fp: 3, tn: 9}, ask: [total, negatives]}
  - {kind: tally, given: {labels: 1 1 0 0 1, predictions: 1 0 1 0 1}, ask: [tp, total, recall]}
  - {kind: margins, given: {tn: 90, positives: 9, predicted_positives: 2, total: 100}}
  - {kind: recover, given: {positives: 12, recall: 5/12, precision: 5/8}, ask: [tp, fp]}
  - {kind: recover, terms: medical, difficulty: hard, ask: [fp, f1]}
  - {kind: f_score, given: {precision: 0, recall: 0}, ask: [f1, f2]}
  - kind: paradox
    given: {tp: 90, fn: 5, fp: 3, tn: 2}
    ask: [baseline_accuracy, balanced_accuracy, comparison]
  - kind: threshold
    given: {labels: 1 0 1 0, scores: 0.9 0.6 0.4 0.1, threshold: 0.4}
    ask: [predicted, case, precision]
  - kind: threshold_move
    given: {labels: 1 0 1 0, scores: 0.9 0.6 0.4 0.1, threshold: 0.7, new_threshold: 0.8}
  - {kind: cost, compare: models}
  - kind: cost
    given:
      cost_fp: 1.5
      cost_fn: 3
      candidates: [{tp: 5, fn: 1, fp: 4, tn: 9}, {name: 을, tp: 4, fn: 2, fp: 2, tn: 11}]
  - {kind: roc, given: {labels: 0 0 1 1, scores: 0.1 0.4 0.35 0.8}, ask: [auc, shape, curve]}
  - {kind: roc, given: {labels: 1 1, scores: 0.1 0.4}}
  - {kind: collapse, classes: 4, ask: [tn, specificity]}
  - {kind: averages, classes: 5, ask: [macro_f1, weighted_f1, micro_f1]}
  - {kind: averages, given: {matrix: [[3, 1], [2, 0]]}, ask: [macro_precision, macro_f1]}
  - kind: prevalence
    given: {prevalence: 1/7, recall: 90%, specificity: 85%, total: 1000}
    ask: [tp, precision, fdr]
  - {kind: screening, rule: parallel, ask: [fn, tn, specificity, npv]}
  - kind: screening
    given:
      prevalence: 3%
      total: 100
      stages: [{recall: 90%, specificity: 80%}, {recall: 85%, specificity: 95%}]
  - {kind: hypothesis, given: {tp: 8, fn: 2, fp: 0, tn: 9}, ask: [power, beta, fdr]}
  - {kind: discoveries, given: {prevalence: 1/3, alpha: 0.05, power: 0.8, total: 100}}
  - {kind: iou, given: {truth: 0 0 2 2, predicted: 3 3 4 4.5}, cutoff: 0.3, ask: [iou, verdict]}
  - kind: detection
    given:
      objects: [개, 고양이]
      detections: [{label: 개, score: 0.5, object: 2, iou: 0.7}, {label: 개, score: 0.5}]
    ask: [tp, recall, f1]
  - {kind: average_precision, interpolation: eleven}
  - {kind: average_precision, interpolation: none, given: {objects: 4, hits: 1 0 0 1 1}}
  - {kind: mean_ap, given: {classes: [{objects: 2, hits: 0 0}, {objects: 3, hits: 1 0 1}]}}
  - {kind: ner, given: {truth: B-A I-A O, predicted: O I-A O}, ask: [token_f1, strict_f1]}
  - {kind: bleu, given: {candidate: The cat, references: [a cat, The cat sat]}, ask: [p3, bleu3]}
  - {kind: rouge, given: {candidate: 가 나, reference: 다 라 마}, ask: [rouge2_f1, rougel_f1]}
  - {kind: rag, given: {hits: 0 0 0, relevant: 0, claims: 1 0 1}}
