digests:
  default: ZDWGPM H7CBXM G3K9ZW KHVB68 7d211e17c09a
  choices: RBNN9M M7HGZ8 KMN6J5 BC49F3 ea6aee8b5075
  decimals: TWNF52 FPBRCD BG6TQK FQCJQC 6eb08b7ac43a
  easy: W2ZJTD ZXNPTD DTTC58 ZD48FH 8d2b348650e7
  hard: WQ8WM9 MS2P83 CGKFV7 RWF53C c0214fcf01df
  medical: QZVTS3 X6SFMZ ZNTN22 QGT8S2 ec416f7b0488
  sklearn: GT5XBG XRJ3H3 FWCCNB BVVS49 0e59512b2440
  ask auc_a: NW69VX PRF97H HCFG5N Z47K27 c284b66ddb83
  ask auc_a, choices: BHZVP8 X226SK S832R8 P53Q2X a93c7d9b72fc
  ask auc_b: N9QW5K CF9N7J XSKXDV WN434W 40a3a8bee5d1
  ask auc_b, choices: TCMMJF WHFS2M SPRTN7 KGXKBD ea2d8ceb85aa
  ask best_tpr: V8WKX9 WWP3P7 S246Q6 FM9WWJ 9aaa404f195f
  ask best_tpr, choices: WG76HM G947QK QMBDNV P9MQ7G 21105b221c5f
  ask comparison: Z2DFZC Z4X9CP THJTZP M29DRR ba583f8b3dd2
  ask comparison, choices: MM4ZDP DGZNHP FWXBF7 ZCKQMW b8107268f827
first default draw:
  question: roc_compare-gr2m
  code: N6768S4G
  title: '올빼미 울음소리 탐지: 두 모델 비교'
  intent: 두 ROC 곡선을 넓이와 쓸 구간의 높이로 견주고, 두 기준이 다를 수 있음을 안다.
  scene:
  - Text:
      text: 그림은 올빼미 울음소리 탐지에 쓸 두 모델 A, B를 같은 자료로 시험해 얻은 ROC 곡선이다.
  - Drawing:
      width: 84
      height: 66
      alt: 두 ROC 곡선. A가 지나는 점은 (0, 0), (0.1, 0.3), (0.6, 1), (1, 1). B가 지나는 점은 (0, 0), (0.1, 0.4), (0.3, 0.8), (1, 1).
      shapes: a31a141bb0c5
  - Note:
      text: AUC는 ROC 곡선 아래의 넓이이다. 임계값을 조절하면 곡선 위의 어느 점이든 얻을 수 있다고 하자.
  parts:
  - Part:
      name: auc_a
      prompt: A의 AUC를 구하시오.
      form: number
      key: 0
  - Part:
      name: auc_b
      prompt: B의 AUC를 구하시오.
      form: number
      key: 0
  - Part:
      name: comparison
      prompt: 두 모델을 비교한 것으로 옳은 것은?
      form: choice
      options:
      - Option:
          text: AUC는 B가 더 크고, FPR이 0.1 이하일 때 얻을 수 있는 TPR은 A가 더 높다.
          misconception: other-curve
          right_if: auc_a < auc_b and tpr_a > tpr_b
      - Option:
          text: AUC는 B가 더 크고, FPR이 0.1 이하일 때 얻을 수 있는 TPR은 B가 더 높다.
      - Option:
          text: AUC는 A가 더 크고, FPR이 0.1 이하일 때 얻을 수 있는 TPR은 B가 더 높다.
          misconception: area-by-eye
          right_if: auc_a > auc_b and tpr_a < tpr_b
      - Option:
          text: AUC는 A가 더 크고, FPR이 0.1 이하일 때 얻을 수 있는 TPR은 A가 더 높다.
          misconception: area-by-eye
          right_if: auc_a > auc_b and tpr_a > tpr_b
      key: 1
      working:
      - Text:
          text: 곡선 아래를 사다리꼴로 나누어 더하면 A는 0.015 + 0.325 + 0.4 = 0.74, B는 0.02 + 0.12 + 0.63 = 0.77이므로 AUC는 B가 더 크다.
      - Text:
          text: FPR이 0.1인 곳의 높이는 A가 0.3, B가 0.4이므로 TPR은 B가 더 높다. 두 곡선이 엇갈리면 AUC만으로 고르지 말고, 실제로 쓸 FPR의 범위에서 견주어야 한다.
  steps:
  - Step:
      name: width_a1
      formula: '0.1'
      label: 폭
      domain: ratio
  - Step:
      name: left_a1
      formula: '0'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_a1
      formula: '0.3'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_a1
      formula: (left_a1 + right_a1) * width_a1 / 2
      label: 넓이1
      domain: ratio
      why: A의 곡선이 꺾이는 점마다 세로선을 그어, 곡선 아래를 왼쪽부터 사다리꼴로 나눈다.
  - Step:
      name: width_a2
      formula: '0.5'
      label: 폭
      domain: ratio
  - Step:
      name: left_a2
      formula: '0.3'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_a2
      formula: '1'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_a2
      formula: (left_a2 + right_a2) * width_a2 / 2
      label: 넓이2
      domain: ratio
  - Step:
      name: width_a3
      formula: '0.4'
      label: 폭
      domain: ratio
  - Step:
      name: left_a3
      formula: '1'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_a3
      formula: '1'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_a3
      formula: (left_a3 + right_a3) * width_a3 / 2
      label: 넓이3
      domain: ratio
  - Step:
      name: auc_a
      formula: area_a1 + area_a2 + area_a3
      label: A의 AUC
      domain: ratio
      term: auc
  - Step:
      name: width_b1
      formula: '0.1'
      label: 폭
      domain: ratio
  - Step:
      name: left_b1
      formula: '0'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_b1
      formula: '0.4'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_b1
      formula: (left_b1 + right_b1) * width_b1 / 2
      label: 넓이1
      domain: ratio
      why: B의 곡선이 꺾이는 점마다 세로선을 그어, 곡선 아래를 왼쪽부터 사다리꼴로 나눈다.
  - Step:
      name: width_b2
      formula: '0.2'
      label: 폭
      domain: ratio
  - Step:
      name: left_b2
      formula: '0.4'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_b2
      formula: '0.8'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_b2
      formula: (left_b2 + right_b2) * width_b2 / 2
      label: 넓이2
      domain: ratio
  - Step:
      name: width_b3
      formula: '0.7'
      label: 폭
      domain: ratio
  - Step:
      name: left_b3
      formula: '0.8'
      label: 왼쪽 높이
      domain: ratio
  - Step:
      name: right_b3
      formula: '1'
      label: 오른쪽 높이
      domain: ratio
  - Step:
      name: area_b3
      formula: (left_b3 + right_b3) * width_b3 / 2
      label: 넓이3
      domain: ratio
  - Step:
      name: auc_b
      formula: area_b1 + area_b2 + area_b3
      label: B의 AUC
      domain: ratio
      term: auc
  - Step:
      name: limit
      formula: '0.1'
      label: FPR의 한도
      domain: ratio
  - Step:
      name: tpr_a
      formula: '0.3'
      label: A의 TPR
      domain: ratio
  - Step:
      name: tpr_b
      formula: '0.4'
      label: B의 TPR
      domain: ratio
  - Step:
      name: best_tpr
      formula: max(tpr_a, tpr_b)
      label: 가장 높은 TPR
      domain: ratio
      why: 곡선은 오른쪽으로 갈수록 낮아지지 않으므로, FPR이 한도인 {limit}에서 두 곡선의 높이를 읽어 견준다.
      term: recall
  misconceptions:
  - Misconception:
      id: area-upper
      title: 오른쪽 높이로 직사각형을 만듦
      diagnosis: 사다리꼴 대신 오른쪽 높이의 직사각형을 더한 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - area_a1
        - right_a1 * width_a1
      - - area_a2
        - right_a2 * width_a2
      - - area_b1
        - right_b1 * width_b1
      - - area_b2
        - right_b2 * width_b2
      - - area_b3
        - right_b3 * width_b3
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-lower
      title: 왼쪽 높이로 직사각형을 만듦
      diagnosis: 사다리꼴 대신 왼쪽 높이의 직사각형을 더한 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - area_a1
        - left_a1 * width_a1
      - - area_a2
        - left_a2 * width_a2
      - - area_b1
        - left_b1 * width_b1
      - - area_b2
        - left_b2 * width_b2
      - - area_b3
        - left_b3 * width_b3
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: other-curve
      title: 다른 모델의 곡선을 읽음
      diagnosis: 다른 모델의 곡선에서 값을 읽은 것 같습니다.
      advice: 범례에서 실선과 점선이 각각 어느 모델인지 확인하세요. 두 곡선은 도중에 엇갈릴 수 있습니다.
      reteach: 두 곡선을 서로 다른 색으로 덧그린 뒤 읽게 해 보세요.
      overrides:
      - - auc_a
        - '0.77'
      - - auc_b
        - '0.74'
      - - best_tpr
        - '0.3'
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-no-end
      title: 마지막 구간을 빠뜨림
      diagnosis: 마지막으로 꺾이는 점에서 (1, 1)까지의 넓이를 빠뜨린 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - auc_a
        - area_a1 + area_a2
      - - auc_b
        - area_b1 + area_b2
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-not-halved
      title: 2로 나누지 않음
      diagnosis: 사다리꼴의 넓이에서 2로 나누지 않은 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - area_a1
        - (left_a1 + right_a1) * width_a1
      - - area_a2
        - (left_a2 + right_a2) * width_a2
      - - area_a3
        - (left_a3 + right_a3) * width_a3
      - - area_b1
        - (left_b1 + right_b1) * width_b1
      - - area_b2
        - (left_b2 + right_b2) * width_b2
      - - area_b3
        - (left_b3 + right_b3) * width_b3
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-above
      title: 곡선 위쪽의 넓이를 구함
      diagnosis: 곡선 아래가 아니라 위쪽의 넓이를 구한 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - auc_a
        - '0.26'
      - - auc_b
        - '0.23'
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-over-diagonal
      title: 대각선 아래를 빠뜨림
      diagnosis: 곡선과 대각선 사이의 넓이만 구한 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
      overrides:
      - - auc_a
        - '0.24'
      - - auc_b
        - '0.27'
      parts:
      - auc_a
      - auc_b
  - Misconception:
      id: area-by-eye
      title: 두 넓이를 잘못 견줌
      diagnosis: 곡선의 일부만 보고 AUC의 크기를 짐작한 것 같습니다.
      advice: 꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.
      reteach: 곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.
  decimals: 2
  answers:
    auc_a:
      key: '0.74'
      exact: 37/50
      mistakes:
        area-upper: '0.93'
        area-lower: '0.55'
        other-curve: '0.77'
        area-no-end: '0.34'
        area-not-halved: '1.48'
        area-above: '0.26'
        area-over-diagonal: '0.24'
    auc_b:
      key: '0.77'
      exact: 77/100
      mistakes:
        area-upper: '0.9'
        area-lower: '0.64'
        other-curve: '0.74'
        area-no-end: '0.14'
        area-not-halved: '1.54'
        area-above: '0.23'
        area-over-diagonal: '0.27'
    comparison:
      key: ②
      exact: ''
      mistakes: {}
