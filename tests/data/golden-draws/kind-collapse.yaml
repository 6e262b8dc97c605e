digests:
  default: QR9HJR DT4SK2 D4MZNW XJPP75 5aa88bf80638
  choices: Z7K8WN MDZQZ5 HZ73WZ MMGBG5 6cd311df28ee
  decimals: P8W9WH JRJD46 H6DNQD RK4R53 0e727a4f300d
  easy: N7MPW3 PK45RW WP9BB6 PXKT4V e5c04ba239e6
  hard: Z5BPFN T93RCR HRZCJ6 R8CCQT fe54088f73d2
  medical: Z44RJD QZTKWP XKHK54 MS3535 11dd66cd5156
  sklearn: FRNSW6 QZ5FQ8 J87ZCP R5CZ7T a8db0ed4a60d
  ask tp: XPHSMF X6546Q H3RK4S VPT4D9 4516287aa78f
  ask tp, choices: V725QV PXWHKM G8PPZG CPXCWT cf00ccde6ac0
  ask fn: BTT55W GNKJ6F BM83NV QWC6H7 db2145723b77
  ask fn, choices: D5DGHX M9QJHH MPVFW6 KD4V57 7d76188797bf
  ask fp: R3MQ5P JK3836 VQB9TH XQ9PP5 9d6a63e32464
  ask fp, choices: G9RN8S ZR4S2W D9BQ92 W7PXXR 7b020beb6ce1
  ask tn: F63X3T F9MBVM CWN4D3 G4S2XM 205cf41a47d0
  ask tn, choices: XDX94K Q9TGXF GTBJRM X3R3GC 15d6c85af41f
  ask precision: B2XX5R VV5S89 F7HJ6Z H2VMHF dc8d208bea42
  ask precision, choices: SPQ26M WP5GJ2 RQC5JX FW3764 884cb176f6df
  ask recall: M85F59 SDXW65 B6P2DN Q4MJGJ 98107caf93cc
  ask recall, choices: QT26S6 R7R5X5 FWTN56 KRFXSC 93dc578ebb72
  ask specificity: HH5ZQP SJWBM9 P94657 Z4HFZT 687be3c5364c
  ask specificity, choices: K8G2M7 FNJ7RD RM9T6Q HGV39W 511ffa4b0bff
  ask fpr: ZTQV8Z T66T43 MV5FJX G785PZ 2d714e30f67f
  ask fpr, choices: DSDNSC CT52KW JSTQVM MT58HF 8661ea659a8f
  ask fnr: PN8VXZ V4Q4MV H9GQ2X PWH842 7a72186f4f04
  ask fnr, choices: XXM64B BQPP9X GXC457 ST2562 31e0132fea4e
  ask npv: SX82PN R9FMCQ XFHHVJ TW6RXC 4c0504c53384
  ask npv, choices: K7866M WJTBG2 RMM5QJ CTNZKB 62b9e6336cde
  ask accuracy: DX52MM QCW3CC STKRTZ W9XQJS 2b4c2684bcd5
  ask accuracy, choices: WWWQ4H VR3Z9B ZV2F8K G43NTT 33c8c4923d40
  ask error_rate: CGJNXK X66BQB HKQSDQ RWDK29 67d98d62dc65
  ask error_rate, choices: ZHXXNJ G9TXNN MZ847M ZDG4R3 32e246b92245
  ask f1: JMTSV3 RJ497B F3RBV2 WNF8KJ c0c42b55c03b
  ask f1, choices: CZ569B WW6G93 KC2W7X N386DM 15033fb24de5
  ask kappa: QHS22Q T9STPW X53ZFW WZGDRM b99a1ce8b24c
  ask kappa, choices: HB6BXQ BC4VF6 CPQQ4G BSXPW3 cef0fbc8c131
  ask lift: ZC7T69 Z77WJR HT5BGK ZKTHVS 7b75b1785e0b
  ask lift, choices: QM9CP7 PTCJN7 ZTW9JP MF882F 3032a947ed16
first default draw:
  question: collapse-rghf
  code: CT98ZBRS
  title: 고객 문의 분류
  intent: 부류가 여럿인 혼동행렬을 한 부류와 나머지의 2×2 표로 줄일 수 있다.
  scene:
  - Text:
      text: 어느 쇼핑몰의 챗봇이 고객 문의 125건을 유형에 따라 분류했다. 표는 그 결과를 나타낸 혼동행렬이다. **‘교환’ 부류를 양성**, 나머지를 모두 음성으로 묶어 2×2 혼동행렬로 줄였을 때의 값을 구하시오.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 환불
      - 교환
      - 회원
      columns:
      - 환불
      - 교환
      - 회원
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
      caption: '단위: 건'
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
      unit: 건
      most: total
  - Step:
      name: hits
      formula: '85'
      label: 대각선의 합
      domain: count
      unit: 건
      most: total
  - Step:
      name: tp
      formula: '30'
      label: TP
      domain: count
      unit: 건
      why: 실제도 예측도 **‘교환’**인 한 칸이다.
      most: total
  - Step:
      name: missed0
      formula: '11'
      label: (교환→환불)
      domain: count
      unit: 건
      most: total
  - Step:
      name: alarm0
      formula: '6'
      label: (환불→교환)
      domain: count
      unit: 건
      most: total
  - Step:
      name: missed2
      formula: '6'
      label: (교환→회원)
      domain: count
      unit: 건
      most: total
  - Step:
      name: alarm2
      formula: '1'
      label: (회원→교환)
      domain: count
      unit: 건
      most: total
  - Step:
      name: fn
      formula: missed0 + missed2
      label: FN
      domain: count
      unit: 건
      why: '**실제로 ‘교환’인 문의** 중 다른 부류로 예측한 칸(실제→예측)을 더한다.'
      most: total
  - Step:
      name: fp
      formula: alarm0 + alarm2
      label: FP
      domain: count
      unit: 건
      why: '**예측이 ‘교환’인 문의** 중 실제는 다른 부류인 칸(실제→예측)을 더한다.'
      most: total
  - Step:
      name: tn
      formula: total - tp - fn - fp
      label: TN
      domain: count
      unit: 건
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
      - 환불
      - 교환
      - 회원
      columns:
      - 환불
      - 교환
      - 회원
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
      caption: '단위: 건'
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
