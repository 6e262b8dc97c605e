# All that an LMS format finds hard: its own syntax in the text, fractional points, an undefined
# key, rounded work, partial credit, written answers, a void question and pools.
title: "중간/기말 <복습> & \"정리\""
instructions: 계산기를 써도 된다.
questions:
  - id: own
    kind: custom
    title: "F2 점수 ]]> & <b>"
    points: {precision: 1.5, f2: 2, weight: 0.25, why: 1}
    partial_credit: {as-f1: 50%, truncation: 25%, first: 10%}
    variables:
      tp: {from: 20, to: 80, label: TP}
      fp: {from: 5, to: 40, label: FP}
      fn: {among: [4, 6, 9, 12, 16], label: FN}
    require: [fp > fn]
    text: "값은 0~1 } #1 a<b & c \\ ]]> <script>alert(1)</script> {{tp}:NM:=7} 이고 __밑줄__이다."
    table:
      head: [칸, TP, FP, FN]
      rows: [[개수, "{tp}", "{fp}", "{fn}"]]
    note: F2 점수는 $5 * 정밀도 * 재현율 / (4 * 정밀도 + 재현율)$이다.
    steps:
      precision: {formula: tp / (tp + fp), label: 정밀도, type: ratio}
      recall: {formula: tp / (tp + fn), label: 재현율, type: ratio}
      f2: {formula: 5 * precision * recall / (4 * precision + recall), label: F2, type: ratio}
    parts:
      precision: 정밀도(0~1)를 구하시오.
      f2: (1)의 값으로 F2 점수를 구하시오.
      weight:
        prompt: 옳은 것은?
        options:
          - {text: "=0~1 } # a<b; c &", misconception: first}
          - "%50% $정밀도 / 2$ \\"
          - "<b>재현율</b> &amp; 특이도"
        answer: 2
      why: {prompt: 까닭을 쓰시오., written: true}
    misconceptions:
      as-f1:
        title: F1 점수를 구함
        diagnosis: "0~1 } # a<b & $1 / 2$ 가중치 없이 구한 것 같습니다. \\"
        wrong: {f2: 2 * precision * recall / (precision + recall)}
      first: {title: 첫째를 고름, diagnosis: "첫째 ~ 선택지를 고른 것 같습니다."}
  - id: dropped
    kind: rates
    void: true
    ask: [accuracy]
  - id: undefined
    kind: rates
    given: {tp: 0, fn: 5, fp: 0, tn: 15}
    ask: [precision, accuracy]
  - id: tight
    kind: rates
    tolerance: {absolute: 0.001}
    given: {tp: 40, fn: 20, fp: 10, tn: 30}
    ask: [recall]
  - id: essay
    kind: written
    prompt: 재현율이 중요한 상황을 쓰시오.
    solution: 놓침의 피해가 큰 상황.
    points: 3
  - draw: 2
    pool:
      - {id: a, kind: rates, ask: [precision, recall]}
      - {id: b, kind: identify, ask: [case1, cost]}
      - {id: c, kind: rates, ask: [fpr, f1], choices: 5}
