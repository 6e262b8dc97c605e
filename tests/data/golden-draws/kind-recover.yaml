digests:
  default: XC4SGB DDKWC4 CRD5WB XGSGNQ d8db54255032
  choices: MCZB6P J35TJ6 Q73SSR S5QVJ4 ac0ab4cac0d5
  decimals: MHX7TR BTCXXF S5P85X W8J5PJ 3a9f03602eab
  easy: RXG5SX NH2KGW TNNJQ7 J9WF8P 85361227e2cb
  hard: V4TVK8 N7K6VX R5J83G JKRVGB e75e452b1251
  medical: DZ6ZCQ HRCJM7 GJ3ZQQ F3NQBG 25373412a10b
  sklearn: TQP8M8 FWNKKW K2DH6M MTT7NH e8131e7cc3a7
  ask tp: TNXGT6 K7D8SV Q9NWQB X974PR da70cf91d53f
  ask tp, choices: VCC2JJ QJRFGC VM5SH2 BV8ZZX ca129c20148c
  ask fn: ZR4S4B VV3BR7 B45G9S N3JJV8 d8133937a90d
  ask fn, choices: P94BMK RDJVCF C42WVQ RMH2PC d6661a0b9c93
  ask fp: NPXVHN QSM2CP D69FJW JTFBX4 048c0b16baad
  ask fp, choices: VQK3RW XBCMCW Z39XB3 DSGJRW fabeff764851
  ask tn: JXBJ3P KS87BR H3VB3K PJSK2X 9b51b0347dd4
  ask tn, choices: GSQPWC HRD57Q FWCGT4 TBPGR3 f330087ec6df
  ask positives: PGMWGN WQ2QBF NRS59T FZTRPC f95e0ebf3cd3
  ask positives, choices: PJH3PF QSN7K3 B2J73F JNJJCC 334097627fc0
  ask negatives: XHP4RG FPMSJ9 W87Z9M QC8T2Z c27e9be48132
  ask negatives, choices: TMBWD5 X3ZPF4 QFXNWC Z5N3KC 8a1748dba840
  ask predicted_positives: WDXXP6 R7XXPN X5M34C FSH6KV 47f34ab17031
  ask predicted_positives, choices: NG8589 XXP97C KQ7HVJ GGZ7XC effb638b9af2
  ask predicted_negatives: HPQCCC WQHC9J QCWNM2 HXCJ53 05b99a40ee11
  ask predicted_negatives, choices: J344C2 NG3W2H F446MC VVNQ3Q 18bd97c23c72
  ask total: Z6TNF9 QFQ5XC XQT72N VQ8HH6 e36152062af6
  ask total, choices: VSS4ZB SZ6DWW XFV4ZZ SQNN5H c739c2602770
  ask precision: F98M5P C9T5VZ Z6SCMC FJ5KBQ e7e6a5e918a4
  ask precision, choices: K5RGSW QTR6Z5 HBPFRB V5QBWK 158b77a81559
  ask recall: HZQB5J VFP73C NX98Z8 GH5KTD 2106c3214096
  ask recall, choices: T6NMVM KN5CP5 QF4CJP ZPKBSM a319e70e7c1d
  ask specificity: D8Q9KJ BN67DZ Z6KCXC M54JGJ 645b90e5145a
  ask specificity, choices: JW8Z6W QBKSFW BDTP5G K5QFQ4 75257b4ace69
  ask fpr: V89CBK XMCBFH Q7WW44 JD5TPJ 86e2ed370d0f
  ask fpr, choices: PWPCMP M7KXV8 P22ZM2 V2HGHZ 37554e2f632a
  ask fnr: WVRXF5 JM4HDB N6JQC7 VJ2TZQ 955589ef1cd5
  ask fnr, choices: M89TF7 HH6N3N XVKSNH VNB9S8 020ab6e51cfe
  ask npv: WZ524R HD4MS2 W43SJB ZQWJTK 56762c8f05cd
  ask npv, choices: FMZK68 TFVBCR PWF65R K7SQSW 0eb00b34bdf8
  ask accuracy: V8TPTR PWKBGT Z4XQD7 S9RS3P 22fc600d173c
  ask accuracy, choices: KVVHN8 B5H9QD HN2GCS MCW8JG 07923100dd27
  ask error_rate: XD5VZX F3C38D PFTWH8 KBPBGW 525a22a040af
  ask error_rate, choices: HF4ZBP R5PC29 T8KXTF CZB3PN ec1f0bfdc47e
  ask f1: ZRQWGV XCN349 K8HC84 Q5M9P8 f40030be5b76
  ask f1, choices: SJ9J3V PBJH54 N2CPJS GJZ3W7 6395330e6b31
  ask kappa: K5ZGGG SDNCB3 F4D24T R27F7H 819cd7c4f6b8
  ask kappa, choices: WB8X8Q KKNJTN HBHCHH PJ33FJ 358c8c085d6a
  ask lift: QNRNZT QX39ZG H7DVPW XKXGGV 2b02883a4ba6
  ask lift, choices: JDMD84 T4Q23V H2JD7V XTFF84 826963fc2359
first default draw:
  question: recover-w493
  code: F42K7CF9
  title: 고객 이탈 예측
  intent: 비율의 분자와 분모를 알고, 비율에서 개수를 거꾸로 구할 수 있다.
  scene:
  - Text:
      text: 다음은 고객 이탈 예측의 결과에 대해 알려진 것이다. **실제로 해지한 고객**을 양성이라 하자.
  - Box:
      title: 조건
      lines:
      - ◦ 고객은 모두 250명이다.
      - ◦ 구독을 유지한 고객은 150명이다.
      - ◦ 거짓 음성률(FNR)은 11%이다.
      - ◦ 거짓 양성률(FPR)은 2%이다.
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
      formula: '250'
      label: 전체 수
      domain: count
      unit: 명
  - Step:
      name: negatives
      formula: '150'
      label: 실제 음성 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: fnr
      formula: '0.11'
      label: FNR
      domain: ratio
  - Step:
      name: fpr
      formula: '0.02'
      label: FPR
      domain: ratio
  - Step:
      name: fp
      formula: negatives * fpr
      label: FP
      domain: count
      unit: 명
      why: FPR은(는) **구독을 유지한 고객** 중 FP의 비율이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 명
      why: '**구독을 유지한 고객의 수**은(는) FP과(와) TN의 합이다.'
      most: total
  - Step:
      name: positives
      formula: total - negatives
      label: 실제 양성 수
      domain: count
      unit: 명
      why: '**전체 고객의 수**은(는) 실제 양성 수과(와) 실제 음성 수의 합이다.'
      most: total
  - Step:
      name: fn
      formula: positives * fnr
      label: FN
      domain: count
      unit: 명
      why: FNR은(는) **실제로 해지한 고객** 중 FN의 비율이다.
      check: positives - tp
      most: total
  - Step:
      name: tp
      formula: positives - fn
      label: TP
      domain: count
      unit: 명
      why: '**실제로 해지한 고객의 수**은(는) TP과(와) FN의 합이다.'
      most: total
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 명
      why: '**해지할 것으로 예측된 고객의 수**은(는) TP과(와) FP의 합이다.'
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 명
      why: '**유지할 것으로 예측된 고객의 수**은(는) FN과(와) TN의 합이다.'
      check: total - predicted_positives
      most: total
  misconceptions:
  - Misconception:
      id: rest-of-rate
      title: 비율의 나머지 쪽을 구함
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
      column_axis: 예측
      rows:
      - 해지(양성)
      - 유지(음성)
      - 합계
      columns:
      - 해지(양성)
      - 유지(음성)
      - 합계
      cells:
      - - '89'
        - '11'
        - '100'
      - - '3'
        - '147'
        - '150'
      - - '92'
        - '158'
        - '250'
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
      key: '89'
      exact: '89'
      mistakes:
        rest-of-rate: '11'
        rate-of-total: '72.5'
        from-total: '239'
        not-subtracted: '100'
    fn:
      key: '11'
      exact: '11'
      mistakes:
        rest-of-rate: '89'
        rate-of-total: '27.5'
        not-subtracted: '27.5'
    fp:
      key: '3'
      exact: '3'
      mistakes:
        rest-of-rate: '147'
        rate-of-total: '5'
    tn:
      key: '147'
      exact: '147'
      mistakes:
        rest-of-rate: '3'
        rate-of-total: '145'
        from-total: '247'
        not-subtracted: '150'
