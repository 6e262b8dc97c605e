digests:
  default: MFK3C3 BMQNSV BJ8CDF PRK5XW 0ae729064dab
  choices: WWMNP9 BXSSJP W256N2 QNRSSZ 6d931ad0d1ec
  decimals: DB3NWB GJSHJJ S86V58 S4JHWG 13e508099ccf
  easy: VVM7VM WC2434 T8WPG8 ZGXNSH 632032d9dc1d
  hard: Q3WTFX C4HTZH H624VW WBT9N7 740ac715d0e9
  medical: V29ZG9 DD85TW CTN8W7 NMKXWH df09dc90a517
  sklearn: FRNSW6 SJRFQG CC8BBP ZFDJ9Q 6aec07cdeabe
  ask tp: M6HX6S GTVS4D KDTT7T NNG6FW 5b162ff5fb24
  ask tp, choices: SRDDRC P2FP9R XKH3G9 VZMTF2 28aba5a8598a
  ask fn: XZGR57 GSF9XB PGFKKS QWC6H7 267c3eff7c4e
  ask fn, choices: T5DWWS BZM2MP NK67HP HWC3CT 588534977bfd
  ask fp: FRS48J S93MF3 BQ34BG KN2GCV e2e29bdcad10
  ask fp, choices: NS4M47 MCNQD4 MJD665 JG965P 178d85bec14a
  ask tn: G42TWQ DCCKQD WXXKZS FVHT6C 70acb66e3fe1
  ask tn, choices: CWCT44 P9FWGC CHHX2Q R85RD5 583c94dd10d9
  ask precision: RXH6CR JGB46F RV3BVX Q77TPB 5121de05ea2c
  ask precision, choices: RXMZ7M S38528 PJ6N4Z ZH2FV4 f0ef3173b566
  ask recall: HQ4TGX R3F6C3 F9FRKQ FBV9FS 6ad27092a74d
  ask recall, choices: THHWV3 MPP45N R75WXQ ZSB3X6 99a3f9aaaa03
  ask specificity: QTF4G4 C854T9 P94657 G7WD8T 260922949b3f
  ask specificity, choices: MWM9RN NKRCB6 NCXVP9 X5GMWF a2f602ddb06d
  ask fpr: V343BJ GBHNSD QRSSBW R8ZHJZ 130c511d7cf0
  ask fpr, choices: VJDQXH TBWNNG Q7GH6S M8DRTK cf51e6c621d4
  ask fnr: MXF7FM NWWRQV K5W4MR CWM8FV 7b68b18a6b6a
  ask fnr, choices: ZVX8F2 WC6BCM F4Z9X5 NBHGPG f9def3a2baf9
  ask npv: SX82PN F5ZSQ5 PWNQPJ MSSZGM f95a1b0de64d
  ask npv, choices: T3DTHK HG53RR HBPZTD NGDW6Q fbdad2521c75
  ask accuracy: VW8T6G NRDPDT QKQDMK W9XQJS 033d973e29aa
  ask accuracy, choices: XRZ2QP WQJMDF QJ8PMR WDD95C e477fba44eb3
  ask error_rate: BVBP4N FQ275R D37PXV S28NRP 8f34630f835d
  ask error_rate, choices: G26CCM Q6ZW2H FRHR6X F5SPWC 434a36c65475
  ask f1: BBHQW5 KMQH8C F3RBV2 K82RQ2 8981ab84028e
  ask f1, choices: BR6RJ6 KRV98D MJRZCR WBM97Z 6272d7b52fc6
  ask kappa: FHN5Q5 T9STPW QZWZ3V PT74SZ 890f7ea9aaeb
  ask kappa, choices: BVZM8G K7XTX4 M4ZH53 BZXVPG f07e6199d6bc
  ask lift: SNSRWR NFZWPW WBC73X GZ9NGW 7be3fc2f4c82
  ask lift, choices: PKKSCF X7DFS2 VZK3PJ GW5TSV 8a519fe3f4a0
  ask mcc: XTQHT4 C9SC8D F3KV9X HD3J2Q f054e6a4d6e2
  ask mcc, choices: G3JQVH DZGQD7 XHM9K8 XFPRVG 14b952bd37e5
  ask balanced_accuracy: Q56VC6 G5FVQM NX842C F9T528 df9f06d20fe0
  ask balanced_accuracy, choices: XZT28R XW75H8 G7GR5C QT6VHR ea30007069ef
  ask youden: GWF59Z NQ4RPM VTGPZJ Z33D2B 908144977a34
  ask youden, choices: HJRPNX S44NBD Z8XCDH FD2Q4S 01c24e3218a4
  ask lr_positive: JSGTP7 CWV5KB TVV7XK GVSFCW 55bde42c68cb
  ask lr_positive, choices: ZJ2QHQ BWZZNW CX3SPQ MQPXX6 b60e319a2023
  ask lr_negative: GG4K4V QCVRZT JCH97F JGBV7V 95c40b7d37b0
  ask lr_negative, choices: KHZH3V G48GWW N2C2WT R4TXWZ 8b03b9c8a52e
first default draw:
  question: collapse-rghf
  code: THMXWJK2
  title: 기사 분야 분류
  intent: 부류가 여럿인 혼동행렬을 한 부류와 나머지의 2×2 표로 줄일 수 있다.
  scene:
  - Text:
      text: 어느 신문사가 기사 125편을 모델로 분야에 따라 분류했다. 표는 그 결과를 나타낸 혼동행렬이다. **‘사회’ 부류를 양성**, 나머지를 모두 음성으로 묶어 2×2 혼동행렬로 줄였을 때의 값을 구하시오.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 경제
      - 사회
      - 문화
      columns:
      - 경제
      - 사회
      - 문화
      cells:
      - - '44'
        - '6'
        - '5'
      - - '11'
        - '30'
        - '6'
      - - '11'
        - '1'
        - '11'
      caption: '단위: 편'
      totals: false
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
      formula: '125'
      label: 전체 수
      domain: count
      unit: 편
      most: total
  - Step:
      name: hits
      formula: '85'
      label: 대각선의 합
      domain: count
      unit: 편
      most: total
  - Step:
      name: tp
      formula: '30'
      label: TP
      domain: count
      unit: 편
      why: 실제도 예측도 **‘사회’**인 한 칸이다.
      most: total
  - Step:
      name: missed0
      formula: '11'
      label: (사회→경제)
      domain: count
      unit: 편
      most: total
  - Step:
      name: alarm0
      formula: '6'
      label: (경제→사회)
      domain: count
      unit: 편
      most: total
  - Step:
      name: missed2
      formula: '6'
      label: (사회→문화)
      domain: count
      unit: 편
      most: total
  - Step:
      name: alarm2
      formula: '1'
      label: (문화→사회)
      domain: count
      unit: 편
      most: total
  - Step:
      name: fn
      formula: missed0 + missed2
      label: FN
      domain: count
      unit: 편
      why: '**실제로 ‘사회’인 기사** 중 다른 부류로 예측한 칸(실제→예측)을 더한다.'
      most: total
  - Step:
      name: fp
      formula: alarm0 + alarm2
      label: FP
      domain: count
      unit: 편
      why: '**예측이 ‘사회’인 기사** 중 실제는 다른 부류인 칸(실제→예측)을 더한다.'
      most: total
  - Step:
      name: tn
      formula: total - tp - fn - fp
      label: TN
      domain: count
      unit: 편
      why: 나머지 칸은 모두 TN이다. 음성 부류끼리 헷갈린 것도 음성을 음성이라 한 것이다.
      most: total
  misconceptions:
  - Misconception:
      id: tn-diagonal
      title: 대각선만 TN으로 셈
      diagnosis: 음성 부류끼리 헷갈린 칸을 TN에서 빠뜨린 것 같습니다.
      advice: 양성 부류의 가로줄과 세로줄을 그어 보세요. 만나는 칸이 TP, 두 줄 어디에도 없는 칸이 모두 TN입니다.
      reteach: 양성 부류의 행과 열에 띠를 그어 표를 네 구역으로 나누고, 구역마다 다른 색을 칠하게 해 보세요.
      overrides:
      - - tn
        - hits - tp
      parts:
      - tn
  - Misconception:
      id: tp-diagonal
      title: 대각선 전체를 TP로 셈
      diagnosis: 다른 부류를 맞힌 것까지 TP로 센 것 같습니다.
      advice: 양성 부류의 가로줄과 세로줄을 그어 보세요. 만나는 칸이 TP, 두 줄 어디에도 없는 칸이 모두 TN입니다.
      reteach: 양성 부류의 행과 열에 띠를 그어 표를 네 구역으로 나누고, 구역마다 다른 색을 칠하게 해 보세요.
      overrides:
      - - tp
        - hits
      - - tn
        - tn
      parts:
      - tp
  - Misconception:
      id: whole-line
      title: TP를 빼지 않음
      diagnosis: 줄의 합에서 TP를 빼지 않은 것 같습니다.
      advice: 양성 부류의 가로줄과 세로줄을 그어 보세요. 만나는 칸이 TP, 두 줄 어디에도 없는 칸이 모두 TN입니다.
      reteach: 양성 부류의 행과 열에 띠를 그어 표를 네 구역으로 나누고, 구역마다 다른 색을 칠하게 해 보세요.
      overrides:
      - - fn
        - fn + tp
      - - fp
        - fp + tp
      - - tn
        - tn
      parts:
      - fn
      - fp
  - Misconception:
      id: tn-rest
      title: TP가 아닌 칸을 모두 TN으로 셈
      diagnosis: 전체에서 TP만 뺀 것 같습니다.
      advice: 양성 부류의 가로줄과 세로줄을 그어 보세요. 만나는 칸이 TP, 두 줄 어디에도 없는 칸이 모두 TN입니다.
      reteach: 양성 부류의 행과 열에 띠를 그어 표를 네 구역으로 나누고, 구역마다 다른 색을 칠하게 해 보세요.
      overrides:
      - - tn
        - total - tp
      parts:
      - tn
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN을 서로 바꾸었거나, 실제와 예측의 축을 바꿔 읽은 것 같습니다.
      advice: 어느 쪽이 실제이고 어느 쪽이 예측인지 먼저 확인하세요. 칸 이름의 둘째 글자는 예측을 가리킵니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
      overrides:
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - fn
      - fp
  - Misconception:
      id: wrong-positive
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성과 음성을 반대로 놓은 것 같습니다.
      advice: 양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.
      reteach: 문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.
      overrides:
      - - tp
        - tn
      - - tn
        - tp
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: truth-letter
      title: FN과 TN을 바꿈
      diagnosis: T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.
      advice: 칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.
      reteach: 칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.
      overrides:
      - - fn
        - tn
      - - tn
        - fn
      parts:
      - fn
      - tn
  working:
  - Text:
      text: 칸마다 실제와 예측이 양성 부류인지 살펴 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 경제
      - 사회
      - 문화
      columns:
      - 경제
      - 사회
      - 문화
      cells:
      - - '44'
        - '6'
        - '5'
      - - '11'
        - '30'
        - '6'
      - - '11'
        - '1'
        - '11'
      caption: '단위: 편'
      tags:
      - - TN
        - FP
        - TN
      - - FN
        - TP
        - FN
      - - TN
        - FP
        - TN
      totals: false
  decimals: 2
  answers:
    tp:
      key: '30'
      exact: '30'
      mistakes:
        tp-diagonal: '85'
        wrong-positive: '71'
    fn:
      key: '17'
      exact: '17'
      mistakes:
        whole-line: '47'
        swapped-errors: '7'
        wrong-positive: '7'
        truth-letter: '71'
    fp:
      key: '7'
      exact: '7'
      mistakes:
        whole-line: '37'
        swapped-errors: '17'
        wrong-positive: '17'
    tn:
      key: '71'
      exact: '71'
      mistakes:
        tn-diagonal: '55'
        tn-rest: '95'
        wrong-positive: '30'
        truth-letter: '17'
