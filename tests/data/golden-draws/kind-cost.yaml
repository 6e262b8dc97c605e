digests:
  default: JXT3Q4 BNNRXZ G93CSX JFWKV6 aa9dc447fe7c
  choices: HN68KS VMJXF8 ZP8VB4 DQZJ8T d0eb5ba540f9
  decimals: ZHDMG5 BB4G4M PDVJBJ N7VXB7 f37116d60bd2
  easy: FPC4PH WXBJ4P ZFVVHZ N4T3DG 301b69a9e2ec
  hard: TTRQ5B S9WH6Q MGGVK2 TB9BPC fd9b6540025a
  medical: X44JVX S5G2VH SGX4GZ HCSM3N 0a731d671372
  sklearn: DQ8QXQ N2CXQK NP9XXB HJD9B6 c6a20e7a6c34
  ask cost1: V78NGK PPR7KR P527JS MZKQCP e7c28ab57d5e
  ask cost1, choices: MZ53G2 F8HGDK TZXP3F W3RMX7 7234f479e791
  ask cost2: SFPHQK ZNJ8MQ DXT7VB M3WN95 7f62afbbe6cd
  ask cost2, choices: TK3GS4 V6K5VM GC64Z9 GNFPGH bf9db3190f8a
  ask cost3: Q3HC8M S76FPM HKH7W5 R5DR88 a62e0a5de200
  ask cost3, choices: PPPNKJ QVQBP8 TKJNFD K3CZRG cbcf3779b67c
  ask cost4: HF4JFG NP7FDR C7XP7K MM94BF ba901a1b3586
  ask cost4, choices: H727VR QZZ47Q K59CN7 KPCSRM c747881b9e38
  ask best: VJVTVP SQ3VNF FZNHHC RP6M9M 36b62b46bb5e
  ask best, choices: BZ32B2 BSGNKX ZSQV9S JPG936 e53fd4371c7a
  ask lowest: D8MMKF FWVX34 DCC37V DDWF79 fef327fe493b
  ask lowest, choices: Q3TNG2 HDH95V S3DB6W SW7FCW fe1095a58cd2
  ask explain: G4QCS3 W93GXJ G2TQNJ NKXV5B 96bddff0663f
  ask explain, choices: FD9CC2 G4MW3V GNJKBB MH5P7R 11385009272c
first default draw:
  question: cost-bhgn
  code: CTQWQR5F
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
      - - 임계값 0.75
        - '63'
        - '17'
        - '10'
        - '210'
      - - 임계값 0.65
        - '69'
        - '11'
        - '11'
        - '209'
      - - 임계값 0.45
        - '75'
        - '5'
        - '18'
        - '202'
      - - 임계값 0.30
        - '78'
        - '2'
        - '38'
        - '182'
      caption: '단위: 명'
      row_heads: true
  - Text:
      text: 검사는 이번 한 번뿐이고, 난청을 늦게 알면 말을 배울 때를 놓친다. 재검사는 10분이면 끝난다. 그래서 거짓 경보에는 5점, 놓침에는 23점의 벌점을 매겨 비용으로 삼는다. 곧 FP 하나의 비용은 **5점**, FN 하나의 비용은 **23점**이다. 맞힌 예측에는 비용이 들지 않으며, 총비용은 모든 오류의 비용을 더한 값이다.
  parts:
  - Part:
      name: cost1
      prompt: 임계값 0.75에서의 총비용을 구하시오.
      form: number
      key: 0
  - Part:
      name: best
      prompt: 총비용이 가장 작은 임계값은?
      form: choice
      options:
      - Option:
          text: 임계값 0.75
          misconception: cost-uncompared
          why: 총비용은 441점이다.
          right_if: cost1 == least
      - Option:
          text: 임계값 0.65
          misconception: cost-unweighted
          why: 오류의 수는 가장 적지만 총비용은 308점이다.
          right_if: cost2 == least and cost1 > least
      - Option:
          text: 임계값 0.45
      - Option:
          text: 임계값 0.30
          misconception: cost-one-error
          why: 비싼 오류는 가장 적지만 총비용은 236점이다.
          right_if: cost4 == least and cost1 > least and cost2 > least and cost3 > least
      key: 2
      working:
      - Table:
          head:
          - 구분
          - FP의 비용
          - FN의 비용
          - 총비용
          rows:
          - - 임계값 0.75
            - 10 × 5점
            - 17 × 23점
            - 441점
          - - 임계값 0.65
            - 11 × 5점
            - 11 × 23점
            - 308점
          - - 임계값 0.45
            - 18 × 5점
            - 5 × 23점
            - 205점
          - - 임계값 0.30
            - 38 × 5점
            - 2 × 23점
            - 236점
          row_heads: true
          marked:
          - - 2
            - 3
  - Part:
      name: lowest
      prompt: FN 하나의 비용만 **42점**으로 바뀌었다고 하자. 표의 임계값 중 하나를 고를 때 총비용의 최솟값을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: cost_fp
      formula: '5'
      label: FP 비용
      domain: count
      unit: 점
      most: '42'
  - Step:
      name: cost_fn
      formula: '23'
      label: FN 비용
      domain: count
      unit: 점
      most: '42'
  - Step:
      name: fp1
      formula: '10'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn1
      formula: '17'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost1
      formula: fp1 * cost_fp + fn1 * cost_fn
      label: 임계값 0.75의 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: fp2
      formula: '11'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn2
      formula: '11'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost2
      formula: fp2 * cost_fp + fn2 * cost_fn
      label: 임계값 0.65의 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: fp3
      formula: '18'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn3
      formula: '5'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost3
      formula: fp3 * cost_fp + fn3 * cost_fn
      label: 임계값 0.45의 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: fp4
      formula: '38'
      label: FP 수
      domain: count
      unit: 명
  - Step:
      name: fn4
      formula: '2'
      label: FN 수
      domain: count
      unit: 명
  - Step:
      name: cost4
      formula: fp4 * cost_fp + fn4 * cost_fn
      label: 임계값 0.30의 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: least
      formula: min(cost1, cost2, cost3, cost4)
      label: 처음 비용에서의 최솟값
      domain: count
      unit: 점
      meaning: 오류의 수가 가장 적은 쪽이 언제나 총비용도 가장 작은 것은 아니다.
      most: '12600'
  - Step:
      name: later_fp
      formula: '5'
      label: FP 비용
      domain: count
      unit: 점
      most: '42'
  - Step:
      name: later_fn
      formula: '42'
      label: FN 비용
      domain: count
      unit: 점
      most: '42'
  - Step:
      name: later1
      formula: fp1 * later_fp + fn1 * later_fn
      label: 임계값 0.75의 새 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: later2
      formula: fp2 * later_fp + fn2 * later_fn
      label: 임계값 0.65의 새 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: later3
      formula: fp3 * later_fp + fn3 * later_fn
      label: 임계값 0.45의 새 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: later4
      formula: fp4 * later_fp + fn4 * later_fn
      label: 임계값 0.30의 새 총비용
      domain: count
      unit: 점
      most: '12600'
  - Step:
      name: lowest
      formula: min(later1, later2, later3, later4)
      label: 최솟값
      domain: count
      unit: 점
      meaning: 비용이 바뀌면 가장 좋은 후보도 달라질 수 있으므로 모두 다시 비교한다.
      most: '12600'
  misconceptions:
  - Misconception:
      id: cost-old-choice
      title: 바뀐 비용으로 다시 비교하지 않음
      diagnosis: 비용이 바뀌었는데도 처음에 고른 후보의 총비용만 다시 구한 것 같습니다.
      advice: 총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.
      reteach: 후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.
      overrides:
      - - lowest
        - later3
      parts:
      - lowest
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
      - - later_fp
        - later_fn
      - - later_fn
        - later_fp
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
      - - later_fp
        - '1'
      - - later_fn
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
      - - later_fp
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
        - fp1 / 220 * cost_fp + fn1 / 80 * cost_fn
      - - cost2
        - fp2 / 220 * cost_fp + fn2 / 80 * cost_fn
      - - cost3
        - fp3 / 220 * cost_fp + fn3 / 80 * cost_fn
      - - cost4
        - fp4 / 220 * cost_fp + fn4 / 80 * cost_fn
      - - later1
        - fp1 / 220 * later_fp + fn1 / 80 * later_fn
      - - later2
        - fp2 / 220 * later_fp + fn2 / 80 * later_fn
      - - later3
        - fp3 / 220 * later_fp + fn3 / 80 * later_fn
      - - later4
        - fp4 / 220 * later_fp + fn4 / 80 * later_fn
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
      key: '441'
      exact: '441'
      mistakes:
        cost-swapped: '315'
        cost-unweighted: '27'
        cost-one-error: '391'
        cost-rates: '5.11477273'
    best:
      key: ③
      exact: ''
      mistakes: {}
    lowest:
      key: '274'
      exact: '274'
      mistakes:
        cost-old-choice: '300'
        cost-swapped: '505'
        cost-unweighted: '22'
        cost-one-error: '84'
        cost-rates: '1.91363636'
