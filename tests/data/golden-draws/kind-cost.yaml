digests:
  default: PBCHN7 ZZBD48 MC3G99 VQ9PWM f57fb1df6ed9
  choices: R5WRWG C6C9T5 VCTW84 CVQ6S7 0db9b277ebbf
  decimals: FJ6684 G2DJXP DWKFDD NS686J f7f526f2775f
  easy: D8F7RJ HQQTTP XVHCQV XQRQTG 69434a3956e6
  hard: VWX257 QQR3BW T78T8M NZJ8ZP e4ea8c365471
  medical: DF3D6W GQ2NDR N8PQHG FHZFM4 97ea672893f0
  sklearn: RHPCZZ MSP3W9 RKQ7H7 B7R477 1d2a7058017b
  ask cost1: K8G482 TDVZP7 CX8R32 NH8PQB c0dc07cf9a6a
  ask cost1, choices: WVS456 HHNK9W G29K8S DVZ3JN 89edbc037a9f
  ask cost2: F2FR5J V277BM F5PZQK WJBKQM 6547ecfed52e
  ask cost2, choices: N9N9GK GMNFX3 K24J8J JXW25J eea68e0ac78c
  ask cost3: S62MHJ VM2VX4 MRPJ7Z S3WCS5 44086e0b3ac3
  ask cost3, choices: MFQ79X GQ7PMC S7SN49 NKW8GG aa858b307394
  ask cost4: FP8DDT M79D27 BTW2GW GWDHFW 6d31063f65b9
  ask cost4, choices: NBJMMG VCR5H8 SZ2JP6 XQTNPF 588f53d1f75e
  ask best: VJVTVP SQ3VNF FZNHHC RP6M9M 36b62b46bb5e
  ask best, choices: BZ32B2 BSGNKX ZSQV9S JPG936 e53fd4371c7a
  ask lowest: D8MMKF FWVX34 DCC37V DDWF79 fef327fe493b
  ask lowest, choices: Q3TNG2 HDH95V S3DB6W SW7FCW fe1095a58cd2
  ask explain: G4QCS3 W93GXJ G2TQNJ NKXV5B 96bddff0663f
  ask explain, choices: FD9CC2 G4MW3V GNJKBB MH5P7R 11385009272c
first default draw:
  question: cost-bhgn
  code: KCC8KHTZ
  title: '신생아 청각 검사: 오류의 비용'
  intent: 두 오류의 비용을 반영한 총비용으로 임계값을 고를 수 있다.
  scene:
  - Text:
      text: 표는 신생아 청각 검사에서 임계값을 바꾸어 가며 시험한 결과이다. 양성은 **실제로 난청이 있는 아기**이다.
  - Table:
      head:
      - 구분
      - TP
      - FN
      - FP
      - TN
      rows:
      - - 임계값 0.85
        - '85'
        - '25'
        - '2'
        - '268'
      - - 임계값 0.70
        - '93'
        - '17'
        - '5'
        - '265'
      - - 임계값 0.60
        - '99'
        - '11'
        - '6'
        - '264'
      - - 임계값 0.35
        - '105'
        - '5'
        - '13'
        - '257'
      - - 임계값 0.20
        - '108'
        - '2'
        - '33'
        - '237'
      caption: '단위: 명'
      row_heads: true
  - Text:
      text: 검사는 이번 한 번뿐이고, 난청을 늦게 알면 말을 배울 때를 놓친다. 재검사는 10분이면 끝난다. 그래서 거짓 경보에는 5점, 놓침에는 23점의 벌점을 매겨 비용으로 삼는다. 곧 FP 하나의 비용은 **5점**, FN 하나의 비용은 **23점**이다. 맞힌 예측에는 비용이 들지 않으며, 총비용은 모든 오류의 비용을 더한 값이다.
  parts:
  - Part:
      name: cost1
      prompt: 임계값 0.85의 총비용을 구하시오.
      form: number
      key: 0
  - Part:
      name: best
      prompt: 총비용이 가장 작은 임계값은?
      form: choice
      options:
      - Option:
          text: 임계값 0.85
          misconception: cost-swapped
          why: 두 비용을 바꿔 곱하면 가장 작지만 실제 총비용은 585점이다.
          right_if: cost1 == lowest
      - Option:
          text: 임계값 0.70
          misconception: cost-uncompared
          why: 총비용은 416점이다.
          right_if: cost2 == lowest and cost1 > lowest
      - Option:
          text: 임계값 0.60
          misconception: cost-unweighted
          why: 오류의 수는 가장 적지만 총비용은 283점이다.
          right_if: cost3 == lowest and cost1 > lowest and cost2 > lowest
      - Option:
          text: 임계값 0.35
      - Option:
          text: 임계값 0.20
          misconception: cost-one-error
          why: 비싼 오류는 가장 적지만 총비용은 211점이다.
          right_if: cost5 == lowest and cost1 > lowest and cost2 > lowest and cost3 > lowest and cost4 > lowest
      key: 3
      working:
      - Table:
          head:
          - 구분
          - FP의 비용
          - FN의 비용
          - 총비용
          rows:
          - - 임계값 0.85
            - 2 × 5점
            - 25 × 23점
            - 585점
          - - 임계값 0.70
            - 5 × 5점
            - 17 × 23점
            - 416점
          - - 임계값 0.60
            - 6 × 5점
            - 11 × 23점
            - 283점
          - - 임계값 0.35
            - 13 × 5점
            - 5 × 23점
            - 180점
          - - 임계값 0.20
            - 33 × 5점
            - 2 × 23점
            - 211점
          row_heads: true
          marked:
          - - 3
            - 3
  - Part:
      name: lowest
      prompt: 표의 임계값 중 하나를 고를 때 총비용의 최솟값을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: cost_fp
      formula: '5'
      label: FP 비용
      domain: count
      unit: 점
      most: '23'
  - Step:
      name: cost_fn
      formula: '23'
      label: FN 비용
      domain: count
      unit: 점
      most: '23'
  - Step:
      name: fp1
      formula: '2'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn1
      formula: '25'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost1
      formula: fp1 * cost_fp + fn1 * cost_fn
      label: 임계값 0.85의 총비용
      domain: count
      unit: 점
      most: '8740'
  - Step:
      name: fp2
      formula: '5'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn2
      formula: '17'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost2
      formula: fp2 * cost_fp + fn2 * cost_fn
      label: 임계값 0.70의 총비용
      domain: count
      unit: 점
      most: '8740'
  - Step:
      name: fp3
      formula: '6'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn3
      formula: '11'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost3
      formula: fp3 * cost_fp + fn3 * cost_fn
      label: 임계값 0.60의 총비용
      domain: count
      unit: 점
      most: '8740'
  - Step:
      name: fp4
      formula: '13'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn4
      formula: '5'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost4
      formula: fp4 * cost_fp + fn4 * cost_fn
      label: 임계값 0.35의 총비용
      domain: count
      unit: 점
      most: '8740'
  - Step:
      name: fp5
      formula: '33'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn5
      formula: '2'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost5
      formula: fp5 * cost_fp + fn5 * cost_fn
      label: 임계값 0.20의 총비용
      domain: count
      unit: 점
      most: '8740'
  - Step:
      name: lowest
      formula: min(cost1, cost2, cost3, cost4, cost5)
      label: 최솟값
      domain: count
      unit: 점
      meaning: 오류의 수가 가장 적은 쪽이 언제나 총비용도 가장 작은 것은 아니다.
      most: '8740'
  misconceptions:
  - Misconception:
      id: cost-swapped
      title: 두 비용을 바꿈
      diagnosis: FP의 비용과 FN의 비용을 서로 바꿔 곱한 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
      overrides:
      - - cost_fp
        - cost_fn
      - - cost_fn
        - cost_fp
      parts:
      - cost1
      - lowest
  - Misconception:
      id: cost-unweighted
      title: 오류의 수만 셈
      diagnosis: 비용을 곱하지 않고 오류의 수만 더한 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
      overrides:
      - - cost_fp
        - '1'
      - - cost_fn
        - '1'
      parts:
      - cost1
      - lowest
  - Misconception:
      id: cost-one-error
      title: 비싼 오류만 따짐
      diagnosis: 비용이 큰 오류만 따지고 다른 오류는 빠뜨린 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
      overrides:
      - - cost_fp
        - '0'
      parts:
      - cost1
      - lowest
  - Misconception:
      id: cost-rates
      title: 비율에 비용을 곱함
      diagnosis: 오류의 수가 아니라 비율(FPR, FNR)에 비용을 곱한 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
      overrides:
      - - cost1
        - fp1 / 270 * cost_fp + fn1 / 110 * cost_fn
      - - cost2
        - fp2 / 270 * cost_fp + fn2 / 110 * cost_fn
      - - cost3
        - fp3 / 270 * cost_fp + fn3 / 110 * cost_fn
      - - cost4
        - fp4 / 270 * cost_fp + fn4 / 110 * cost_fn
      - - cost5
        - fp5 / 270 * cost_fp + fn5 / 110 * cost_fn
      parts:
      - cost1
      - lowest
  - Misconception:
      id: cost-uncompared
      title: 총비용을 비교하지 않음
      diagnosis: 모든 후보의 총비용을 구해 비교하지 않은 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
  working:
  - Text:
      text: TP와 TN에는 비용이 들지 않으므로 **FP와 FN**의 수에 각각의 비용을 곱해 더한다.
  decimals: 2
  answers:
    cost1:
      key: '585'
      exact: '585'
      mistakes:
        cost-swapped: '171'
        cost-unweighted: '27'
        cost-one-error: '575'
        cost-rates: '5.26430976'
    best:
      key: ④
      exact: ''
      mistakes: {}
    lowest:
      key: '180'
      exact: '180'
      mistakes:
        cost-swapped: '171'
        cost-unweighted: '17'
        cost-one-error: '46'
        cost-rates: '1.02929293'
