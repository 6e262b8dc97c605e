digests:
  default: C8J27F BZVHH9 BS8RG6 QFBGP9 972d57e7f8b1
  choices: XX3SP6 T393HH JB8RXG ZFZVCC a86b28a945cf
  decimals: W3WP3H F2S6W8 M3H2DZ ZQKS3H 5a700c91309e
  easy: PJQNTV HRDGK7 DF3VZG N28TJ3 9297dc60e7cc
  hard: FM4R6P QJPBHP VN42ZK WQPTRW 449314243249
  medical: HD92KB VM64JF VXJZDV DQJXJH fc0ab7bf4203
  sklearn: T6BMJM XNJ43N J29VXC NV9X5V ad642086a7b3
  ask tp: RNJ7Z2 MDT56J VS9TMK JHZ6J9 91eb76e2d2ea
  ask tp, choices: ZV8485 XJ43MJ J5ZK2H GXWB37 83acc523b3f7
  ask fn: NPRC9Q BHX5F7 WSM53N GR88BX c849d2b4d714
  ask fn, choices: ZS93CH CX8JX3 C7MS93 FHCR66 84c1a8c09770
  ask fp: HCBMJP Q7P8JP V6DB2N ZT8HRS c3276c7a0d60
  ask fp, choices: NVJ2MK CM8TDX F8NS8D N9BPNS ac1a89a327b9
  ask tn: PSQ8PC GTD6WQ SGKD46 KXQX9Z 66941efdbee7
  ask tn, choices: XKSNRF QHZJ29 DH62SD T3N8GG 3c23eaa15161
  ask positives: FKHB9H D7K7N5 PN52ZF NFHD4N 435385dfcfbd
  ask positives, choices: HX9V4Z Z82THD RS5DM9 R8CC2N f2526c5beea8
  ask negatives: C9BZ9N PM8PHT F5S6BQ FBQNBJ 878ee76af161
  ask negatives, choices: NVWNXW HK24RN XCNQHB XJN8R3 c8ea80936e36
  ask predicted_positives: NTFCZZ KGPSXX CTFKGQ CG344V 1f00c408dc81
  ask predicted_positives, choices: JWGWMW WJMM6G Z2TTJM V8WM2X 7a65e8de106e
  ask predicted_negatives: PHKNQP GNGCTW KJMT2D TDCQ9T 198bac03db24
  ask predicted_negatives, choices: C9T8F8 PGM7PD PJPPPV W26NRD 474efb1ac1f4
  ask total: NR9QFG QVKKNP BSVHSQ KXVTGK 86a7e7d0a79c
  ask total, choices: XXC9PR RXJXXD VB75RJ DD67W6 45cccb5364e7
  ask precision: S3RD8M K5CZZW SHXQXW HWWFH4 df649f70133c
  ask precision, choices: KZ6MCS BBDBCS WWPJNP BZTBPV 671b162d4390
  ask recall: JJ99G7 GZJT7N GC9NXQ XJ5SVX 4230047ca30d
  ask recall, choices: XW8KG7 SWCDBV HG5XX4 JT4B42 55307a9543a9
  ask specificity: GW6VCX D4M39N JHNH69 PDQGFR 79c210fa676f
  ask specificity, choices: XB596T WND5ZH GRCM3J ZSR4DT 277476b569e7
  ask fpr: DBRQ6N W6QS8S MKSPSN P35828 3cf91c1e1b82
  ask fpr, choices: KSP38R XZD8PD ZFKJMP VRF9VJ f008f2a07a90
  ask fnr: WMJM5X PSMQJB PMQK8K Q6MQJS 6f562db9b01e
  ask fnr, choices: N89H9D BBW28Z SXNQZ8 KZNF9R ac5e3317ae3c
  ask npv: N2WSCG PX5BHZ NFTV76 QZWW4Q 296bd23a5ded
  ask npv, choices: J74W7K Q69MRV MMK2GG VHHGDR 2aa5e6017778
  ask accuracy: RT7KXT VCTRNJ DTDJGV F3RBHZ bd56056f17b0
  ask accuracy, choices: WTCSRQ JHW3P5 D3WVWW QD69WX 75bc4b90892d
  ask error_rate: Q34CR7 WHKPSR DMKJWS XBCRQJ bc674ee27900
  ask error_rate, choices: X54759 FCX48M MRK2SP KNN5XN 3ae0982d44cf
  ask f1: BP3DPZ XTRHWP VDQ6MB N2V6WR 3d426462620e
  ask f1, choices: C38R4C NNP32K J8H639 RMCWJN e4d46d5ab526
  ask kappa: CXD9ZD ZM3V3V D8JHK3 D6SF25 df004d24ef54
  ask kappa, choices: J83W79 D4BZTR HZ4RZ5 WTSM85 5e3b67798923
  ask lift: SVM4S2 GCNQC7 C4NDNH WMDVFQ c37a31afb497
  ask lift, choices: CRXT88 H553NG GZCDGW GC2G44 a8705504676d
  ask mcc: R5M629 HFP69G V4W2VM FWJ4B5 f91d4fb8cad9
  ask mcc, choices: MRGBR9 PWQ7FQ HV34CJ D8ZZTM 8cf36115a971
  ask balanced_accuracy: S73WMG QMMHDS V3SH6D K64WRQ 1b43c343bb35
  ask balanced_accuracy, choices: WP6PN6 BBSDPW WJX3WH KMBM29 712a14dade7b
  ask youden: JR3QMB NF64G8 GM9B46 ZMGHR4 fe90b219a716
  ask youden, choices: TC33KT GFK33W SZWDRV Z8NPK9 83095859d82c
  ask lr_positive: R538F6 VSVK7S N8KQBP GF2HZJ 4f16ab10acfe
  ask lr_positive, choices: XC5H2W S5QGVK RDC87C KFJD3T 141251c71308
  ask lr_negative: FR8Q35 FDC6D5 PWNFX5 ZGK4R8 d6d11231812d
  ask lr_negative, choices: K6RRBX KGXGCJ X2F8HW FJFKSC 19e7036a7c1c
first default draw:
  question: recover-w493
  code: Q59KZZWM
  title: 질병 검사
  intent: 비율의 분자와 분모를 알고, 비율에서 개수를 거꾸로 구할 수 있다.
  scene:
  - Text:
      text: 다음은 질병 검사의 결과에 대해 알려진 것이다. **실제로 병이 있는 사람**을 양성이라 하자.
  - Box:
      title: 조건
      lines:
      - ◦ 검사 대상자는 모두 160명이다.
      - ◦ 실제로 병이 없는 사람은 100명이다.
      - ◦ 거짓 음성률(FNR)은 5%이다.
      - ◦ 거짓 양성률(FPR)은 8%이다.
  parts:
  - Part:
      name: tp
      prompt: 참 양성(TP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: 거짓 음성(FN)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: 거짓 양성(FP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: 참 음성(TN)의 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '160'
      label: 전체 수
      domain: count
      unit: 명
  - Step:
      name: negatives
      formula: '100'
      label: 실제 음성 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: fnr
      formula: '0.05'
      label: FNR
      domain: ratio
  - Step:
      name: fpr
      formula: '0.08'
      label: FPR
      domain: ratio
  - Step:
      name: fp
      formula: negatives * fpr
      label: FP
      domain: count
      unit: 명
      why: FPR은(는) **실제로 병이 없는 사람** 중 FP의 비율이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 명
      most: total
  - Step:
      name: positives
      formula: total - negatives
      label: 실제 양성 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: fn
      formula: positives * fnr
      label: FN
      domain: count
      unit: 명
      why: FNR은(는) **실제로 병이 있는 사람** 중 FN의 비율이다.
      check: positives - tp
      most: total
  - Step:
      name: tp
      formula: positives - fn
      label: TP
      domain: count
      unit: 명
      most: total
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 명
      check: total - predicted_positives
      most: total
  misconceptions:
  - Misconception:
      id: rest-of-rate
      title: 맞힌 칸과 틀린 칸을 바꿔 구함
      diagnosis: 주어진 비율이 가리키는 칸과 그 나머지 칸을 바꾼 것 같습니다.
      advice: 그 비율의 분자가 맞힌 칸인지 틀린 칸인지 먼저 확인하세요.
      reteach: 비율마다 식을 먼저 쓰고, 분자에 오는 칸을 표에서 짚은 뒤 계산하게 해 보세요.
      overrides:
      - - tp
        - positives - (positives * (1 - fnr))
      - - fn
        - positives * (1 - fnr)
      - - fp
        - negatives * (1 - fpr)
      - - tn
        - negatives - (negatives * (1 - fpr))
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: rate-of-total
      title: 비율을 전체 수에 곱함
      diagnosis: 비율을 그 분모가 아니라 전체 수에 곱한 것 같습니다.
      advice: ‘무엇 중에서’의 비율인지 확인하고, 그 수에 곱하세요.
      reteach: 전체를 먼저 실제 양성과 실제 음성으로 나누는 나뭇가지 그림을 그리게 해 보세요.
      overrides:
      - - tp
        - positives - (total * fnr)
      - - fn
        - total * fnr
      - - fp
        - total * fpr
      - - tn
        - negatives - (total * fpr)
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: from-total
      title: 전체 수에서 뺌
      diagnosis: 그 줄의 합계가 아니라 전체 수에서 뺀 것 같습니다.
      advice: 한 줄의 두 칸을 더하면 전체가 아니라 그 줄의 합계가 됩니다.
      reteach: 표를 다 채운 뒤 가로와 세로의 합이 모두 맞는지 검산하게 해 보세요.
      overrides:
      - - tp
        - total - fn
      - - tn
        - total - fp
      parts:
      - tp
      - tn
  - Misconception:
      id: not-subtracted
      title: 합계를 그대로 씀
      diagnosis: 합계에서 나머지 한쪽을 빼지 않고 그대로 쓴 것 같습니다.
      advice: 합계에는 두 부분이 들어 있습니다. 구하지 않는 쪽을 빼세요.
      reteach: 합계 칸과 안쪽 칸을 구별해 표시하고, 줄마다 덧셈식을 쓰게 해 보세요.
      overrides:
      - - tp
        - positives
      - - fn
        - (total) * fnr
      - - tn
        - negatives
      parts:
      - tp
      - fn
      - tn
  working:
  - Text:
      text: 비율마다 분자와 분모가 무엇인지 확인하고, 아는 수에서 출발한다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 질병 있음(양성)
      - 질병 없음(음성)
      - 합계
      columns:
      - 양성
      - 음성
      - 합계
      cells:
      - - '57'
        - '3'
        - '60'
      - - '8'
        - '92'
        - '100'
      - - '65'
        - '95'
        - '160'
      tags:
      - - TP
        - FN
        - ''
      - - FP
        - TN
        - ''
      - - ''
        - ''
        - ''
      totals: true
  decimals: 2
  answers:
    tp:
      key: '57'
      exact: '57'
      mistakes:
        rest-of-rate: '3'
        rate-of-total: '52'
        from-total: '157'
        not-subtracted: '60'
    fn:
      key: '3'
      exact: '3'
      mistakes:
        rest-of-rate: '57'
        rate-of-total: '8'
        not-subtracted: '8'
    fp:
      key: '8'
      exact: '8'
      mistakes:
        rest-of-rate: '92'
        rate-of-total: '12.8'
    tn:
      key: '92'
      exact: '92'
      mistakes:
        rest-of-rate: '8'
        rate-of-total: '87.2'
        from-total: '152'
        not-subtracted: '100'
