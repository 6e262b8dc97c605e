digests:
  default: QR7K5V WV8NFB SKRQCK MZGVJ7 d3c99f67aee0
  choices: BCNNF9 HF5R6N KGXCW3 WVZGVW 0afde4fdf942
  decimals: DQK4TF FB75NX GBWJMZ SHSX8C 6987285a7c63
  easy: V8KMW7 D24DZC N5C9ST DVS6KR 59c93df75c0e
  hard: MHX563 VP3WW6 MG3ZQV GS7DXS 21f8ee3773ec
  medical: NDS2W4 KSVRB8 WV38C7 ZTZS96 379847ce391d
  sklearn: JBXXG4 NPWPFT DXT9N3 ND2WP9 c07c77d9f703
  ask cost1: HSC2RB HTQQGJ GMVGFR F5JK26 553c1f2c70c1
  ask cost1, choices: S8M5M3 VMN4PC K3Q7DP JS9RSC 4763ba36dc6f
  ask cost2: THHT57 W6SWFN QT5NV4 DH3788 7fae535bb2af
  ask cost2, choices: MG377V VXWZT5 JJV2GP D253KV 4a4130dd6e16
  ask cost3: W2VTWC ZV2ZGP J7SCW9 GNM3KP 61dff12f5cfd
  ask cost3, choices: DC49FS GPQR73 N46C68 X22ZPH 414ecd29c248
  ask cost4: MF9RC2 WJXF9M TVBWMG N525WM ba558a6c7c7b
  ask cost4, choices: RFXZZ5 BZ7WDF TGX53N N3FKHP 20c2c4b0a7ed
  ask best: XK2FPG GXXPQQ DZC9QN CBHP3R a5d05050a10f
  ask best, choices: SQQXTT WRRXSZ ZTBKTM FC55R9 a4b3b1f8dc48
  ask lowest: FWFPJG JDR3CD D9FGWM NVNKB9 953d09d5a7a4
  ask lowest, choices: GZPBDX BN83MJ ZZ58RW S7GNQ6 6409d5b3d5f3
first default draw:
  question: cost-bhgn
  code: XSFVMM9W
  title: '스팸 필터: 오류의 비용'
  intent: 두 오류의 비용을 반영한 총비용으로 임계값을 고를 수 있다.
  scene:
  - Text:
      text: 표는 필터의 임계값을 바꾸어 가며 메일을 분류한 결과이다. 양성은 **실제 스팸 메일**이다. FP 하나의 비용은 **4**, FN 하나의 비용은 **19**이고, 맞힌 예측에는 비용이 들지 않는다. 총비용은 모든 오류의 비용을 더한 값이다.
  - Table:
      head:
      - 구분
      - TP
      - FN
      - FP
      - TN
      rows:
      - - 임계값 0.3
        - '91'
        - '9'
        - '22'
        - '248'
      - - 임계값 0.4
        - '89'
        - '11'
        - '15'
        - '255'
      - - 임계값 0.6
        - '84'
        - '16'
        - '12'
        - '258'
      - - 임계값 0.8
        - '76'
        - '24'
        - '7'
        - '263'
      caption: '단위: 통'
      row_heads: true
  parts:
  - Part:
      name: cost1
      prompt: 임계값 0.3의 총비용을 구하시오.
      form: number
      key: 0
  - Part:
      name: best
      prompt: 총비용이 가장 작은 임계값은?
      form: choice
      options:
      - Option:
          text: 임계값 0.3
      - Option:
          text: 임계값 0.4
          misconception: cost-unweighted
          why: 오류의 수는 가장 적지만 총비용은 269이다.
          right_if: cost2 == lowest and cost1 > lowest
      - Option:
          text: 임계값 0.6
          misconception: cost-uncompared
          why: 총비용은 352이다.
          right_if: cost3 == lowest and cost1 > lowest and cost2 > lowest
      - Option:
          text: 임계값 0.8
          misconception: cost-swapped
          why: 두 비용을 바꿔 곱하면 가장 작지만 실제 총비용은 484이다.
          right_if: cost4 == lowest and cost1 > lowest and cost2 > lowest and cost3 > lowest
      key: 0
      working:
      - Table:
          head:
          - 구분
          - FP의 비용
          - FN의 비용
          - 총비용
          rows:
          - - 임계값 0.3
            - 22 × 4
            - 9 × 19
            - '259'
          - - 임계값 0.4
            - 15 × 4
            - 11 × 19
            - '269'
          - - 임계값 0.6
            - 12 × 4
            - 16 × 19
            - '352'
          - - 임계값 0.8
            - 7 × 4
            - 24 × 19
            - '484'
          row_heads: true
          marked:
          - - 0
            - 3
  - Part:
      name: lowest
      prompt: 표의 임계값 중 하나를 고를 때 총비용의 최솟값을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: cost_fp
      formula: '4'
      label: FP 비용
      domain: count
      most: '19'
  - Step:
      name: cost_fn
      formula: '19'
      label: FN 비용
      domain: count
      most: '19'
  - Step:
      name: fp1
      formula: '22'
      label: FP 수
      domain: count
      unit: 통
  - Step:
      name: fn1
      formula: '9'
      label: FN 수
      domain: count
      unit: 통
  - Step:
      name: cost1
      formula: fp1 * cost_fp + fn1 * cost_fn
      label: 임계값 0.3의 총비용
      domain: count
      most: '7030'
  - Step:
      name: fp2
      formula: '15'
      label: FP 수
      domain: count
      unit: 통
  - Step:
      name: fn2
      formula: '11'
      label: FN 수
      domain: count
      unit: 통
  - Step:
      name: cost2
      formula: fp2 * cost_fp + fn2 * cost_fn
      label: 임계값 0.4의 총비용
      domain: count
      most: '7030'
  - Step:
      name: fp3
      formula: '12'
      label: FP 수
      domain: count
      unit: 통
  - Step:
      name: fn3
      formula: '16'
      label: FN 수
      domain: count
      unit: 통
  - Step:
      name: cost3
      formula: fp3 * cost_fp + fn3 * cost_fn
      label: 임계값 0.6의 총비용
      domain: count
      most: '7030'
  - Step:
      name: fp4
      formula: '7'
      label: FP 수
      domain: count
      unit: 통
  - Step:
      name: fn4
      formula: '24'
      label: FN 수
      domain: count
      unit: 통
  - Step:
      name: cost4
      formula: fp4 * cost_fp + fn4 * cost_fn
      label: 임계값 0.8의 총비용
      domain: count
      most: '7030'
  - Step:
      name: lowest
      formula: min(cost1, cost2, cost3, cost4)
      label: 최솟값
      domain: count
      meaning: 오류의 수가 가장 적은 쪽이 언제나 총비용도 가장 작은 것은 아니다.
      most: '7030'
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
        - fp1 / 270 * cost_fp + fn1 / 100 * cost_fn
      - - cost2
        - fp2 / 270 * cost_fp + fn2 / 100 * cost_fn
      - - cost3
        - fp3 / 270 * cost_fp + fn3 / 100 * cost_fn
      - - cost4
        - fp4 / 270 * cost_fp + fn4 / 100 * cost_fn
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
      key: '259'
      exact: '259'
      mistakes:
        cost-swapped: '454'
        cost-unweighted: '31'
        cost-one-error: '171'
        cost-rates: '2.03592593'
    best:
      key: ①
      exact: ''
      mistakes: {}
    lowest:
      key: '259'
      exact: '259'
      mistakes:
        cost-swapped: '229'
        cost-unweighted: '26'
        cost-one-error: '171'
        cost-rates: '2.03592593'
