digests:
  default: NVRTZV QRFRKZ RWP6S8 FQWNNR ee9681bd1b3c
  choices: VPKHDN G8NHGZ NX9KKJ CJDZF7 eab29260ee1b
  decimals: GBM483 ZRPKK5 S7VP96 GVF3C3 7ba1d6883520
  easy: VDZFDB D8CZS2 S99QHW V48983 d6b653a5dab7
  hard: Z9DR23 C3Q7TK B65DX4 D5MBQX 35d7e2885870
  medical: XHJKHF CKTMQK NRP4ZD RSFB7C 23aca038cd10
  sklearn: JZNQKW M7RR5T DGKGS3 GPGBKB 6a78abe095d1
  ask tp: D84VMX DFSTKV MBR46B V2CQW3 60bc63835987
  ask tp, choices: FSZ87T CFV49K F8X2CH JGJVT6 b203211b3994
  ask fn: DFQQJR TG3PDX GGTJZP Q2H4M7 7d7c5a045931
  ask fn, choices: NG9V75 BX2NF2 ZM8DWV MPB54Z 9909e30f9282
  ask fp: K5JD4W ND7N2S GFFM8F WQ2GJ5 3a7c35d008d7
  ask fp, choices: MSVHG5 CHFV55 SQSR82 H66RWK fa741a5c2211
  ask tn: S8MW3C GGX6FV DFTMP8 JZRJ52 b6f2db40a5f8
  ask tn, choices: MQR7F4 C7PRG2 NGQC2Z XHSVJS 2ec3aaf488ba
  ask positives: B96J2B T9JVGN SW4PV8 HQBF9S 8628738d6854
  ask positives, choices: TMQ74W C45DGS XP4FGS JWMFCF de615915329c
  ask negatives: WKXFTR PWKVKD JRS3ZM H6G666 8f6f6c5754d2
  ask negatives, choices: CFJTBH Z4KFQW JK5CZD TSQW6Z 10038150e10c
  ask predicted_positives: GQ7XHK ZGWJZZ DQKN2D GRTGZ2 843713a0cc71
  ask predicted_positives, choices: DD6W3S SBDBP6 M27H65 WG68WZ 012891890977
  ask predicted_negatives: BHZXR6 KGD6G8 R7QSTG WWJSCH cfdf2aecc395
  ask predicted_negatives, choices: X9VS5S M9MNVV VXZMJ9 WBCV2C 4820a4b65a62
  ask total: DZDZBP NG4QH8 GXDR4Q VJK46S e6c8ebc3efca
  ask total, choices: V66V87 R9BMS3 PQ3GV3 QRMPCK 5e3623b0355d
  ask precision: JGVPGG F9T757 KX4HZ5 VND4DB f751e10ff089
  ask precision, choices: NKJ886 D773PS BH2TR9 J9MJK7 5bc28b9b5d9c
  ask recall: ZNRVT4 MMKXHQ HMSFR3 GF8RN5 76a4dea216d6
  ask recall, choices: TJKZ9W DHFFTC PZQ5QH N5WMDV 387994966132
  ask specificity: SSMHM3 N9Q2CM SQW3KW VC6GPT 53a440171648
  ask specificity, choices: W2JQB6 FWS75S BC97QG D58PWK edbc9c4cd894
  ask fpr: JCBFDW WQXKXB Q2SFKN FPH6BG 828416ebfa9f
  ask fpr, choices: V38JXV RM33BQ JXQ5QK NPRXTT a6789abbf45a
  ask fnr: H5TNHX DQVZGZ D3FQF5 FTK3MF 4eeb66304f51
  ask fnr, choices: ZV5BWV X3WKZH TDTVFV JX96G6 24ae44e14b88
  ask npv: BMGCK7 QBTMBG NSP6SH NVSNMG 305d975644c0
  ask npv, choices: H8SP7C WS8JM9 BRCDM8 KSD7RT 5ffffb0076ce
  ask accuracy: M6C4DG M868QS FGS9PP BKQ9M4 df2b890e246a
  ask accuracy, choices: SBGGKV FF67KS RTXH7M TGJVMB 8433b6c59601
  ask error_rate: RGHKHC GWFRJ2 SX6R5D GHPC2R 35cb0d74b715
  ask error_rate, choices: VXSZB4 GQG384 NJ7BKB M26FV2 74ba15e03b3a
  ask f1: G66HXT HKRTC7 T3FRWX GDPZ3G ad4c86e37d32
  ask f1, choices: RSR4R8 NW9HG4 NG8JBZ T42R2H 5eb7bd8c111f
  ask kappa: M6N758 V8C6BQ V2JZWR BCWV8H 15a03a1e1855
  ask kappa, choices: CQ2PVZ M6WJ43 HWPZ6D SWZWJC 82d055cbb589
  ask lift: KDFV6R B5DGJ3 RPXSGC VVBWPJ 185a7150a018
  ask lift, choices: WT35QG ZC8V69 GBGXBP J3KCC8 90dff5db097e
first default draw:
  question: margins-z445
  code: BMZTKWJ4
  title: 표절 검사
  intent: 칸과 합계의 관계를 이용해 혼동행렬을 완성할 수 있다.
  scene:
  - Text:
      text: 표는 표절 검사의 결과를 나타낸 혼동행렬인데, 일부가 지워져 있다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 표절(양성)
      - 표절 아님(음성)
      - 합계
      columns:
      - 표절(양성)
      - 표절 아님(음성)
      - 합계
      cells:
      - - '48'
        - ㉠
        - '87'
      - - ㉡
        - ㉢
        - '204'
      - - '70'
        - ''
        - ''
      caption: '양성: 표절, 단위: 편'
      totals: true
  parts:
  - Part:
      name: fn
      prompt: ㉠에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: ㉡에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: ㉢에 알맞은 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: tp
      formula: '48'
      label: TP
      domain: count
      unit: 편
      most: total
  - Step:
      name: positives
      formula: '87'
      label: 실제 양성 수
      domain: count
      unit: 편
      most: total
  - Step:
      name: negatives
      formula: '204'
      label: 실제 음성 수
      domain: count
      unit: 편
      most: total
  - Step:
      name: predicted_positives
      formula: '70'
      label: 양성 예측 수
      domain: count
      unit: 편
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 편
      why: '**실제로 표절한 보고서의 수**은(는) TP과(와) FN의 합이다.'
      most: total
  - Step:
      name: fp
      formula: predicted_positives - tp
      label: FP
      domain: count
      unit: 편
      why: '**표절로 판정된 보고서의 수**은(는) TP과(와) FP의 합이다.'
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 편
      why: '**직접 쓴 보고서의 수**은(는) FP과(와) TN의 합이다.'
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 편
      why: '**표절이 아니라고 판정된 보고서의 수**은(는) FN과(와) TN의 합이다.'
      most: total
  - Step:
      name: total
      formula: positives + negatives
      label: 전체 수
      domain: count
      unit: 편
      why: '**전체 보고서의 수**은(는) 실제 양성 수과(와) 실제 음성 수의 합이다.'
      check: predicted_positives + predicted_negatives
  misconceptions:
  - Misconception:
      id: wrong-line
      title: 행과 열을 바꿔 계산함
      diagnosis: 행의 합계를 써야 할 곳에 열의 합계를 쓰거나 그 반대로 한 것 같습니다.
      advice: 구하는 칸과 같은 줄에 있는 수끼리 계산하세요.
      reteach: 빈칸이 든 가로줄과 세로줄을 각각 덧셈식으로 쓰게 해 보세요.
      overrides:
      - - fn
        - predicted_positives - tp
      - - fp
        - positives - tp
      - - tn
        - predicted_positives - fp
      parts:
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
      - - fn
        - total - tp
      - - fp
        - total - tp
      - - tn
        - total - fp
      parts:
      - fn
      - fp
      - tn
  - Misconception:
      id: not-subtracted
      title: 합계를 그대로 씀
      diagnosis: 합계에서 나머지 한쪽을 빼지 않고 그대로 쓴 것 같습니다.
      advice: 합계에는 두 부분이 들어 있습니다. 구하지 않는 쪽을 빼세요.
      reteach: 합계 칸과 안쪽 칸을 구별해 표시하고, 줄마다 덧셈식을 쓰게 해 보세요.
      overrides:
      - - fn
        - positives
      - - fp
        - predicted_positives
      - - tn
        - negatives
      parts:
      - fn
      - fp
      - tn
  working:
  - Text:
      text: 모르는 수가 하나뿐인 줄부터 차례로 채우면 표는 다음과 같다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 표절(양성)
      - 표절 아님(음성)
      - 합계
      columns:
      - 표절(양성)
      - 표절 아님(음성)
      - 합계
      cells:
      - - '48'
        - '39'
        - '87'
      - - '22'
        - '182'
        - '204'
      - - '70'
        - '221'
        - '291'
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
    fn:
      key: '39'
      exact: '39'
      mistakes:
        wrong-line: '22'
        from-total: '243'
        not-subtracted: '87'
    fp:
      key: '22'
      exact: '22'
      mistakes:
        wrong-line: '39'
        from-total: '243'
        not-subtracted: '70'
    tn:
      key: '182'
      exact: '182'
      mistakes:
        wrong-line: '48'
        from-total: '269'
        not-subtracted: '204'
