digests:
  default: V923D5 X4T7S7 FR74P5 KJ4KS6 ca7f3e263dce
  choices: W7S8RJ J8RRBM XHP3BZ TJFRQG bb8266b50664
  decimals: XM8XS9 QQB7J3 QZKW25 S76C29 6e566d00904c
  easy: WPDNJZ C4H3S3 NWTQZ7 MMMHRK 6d590d303304
  hard: TG22RX PNTD6F HDCM9S RBMR5F d540547894f7
  ask ap1: WB88S9 XZ5B88 CQMCW5 K43WVB 1e471e4c465b
  ask ap1, choices: PT35PM HG6QJK BPN8M2 NS9G9T 334e22189671
  ask ap2: WTRH34 HXVP9R VTJXPK B96HHC 81453fe06c70
  ask ap2, choices: SFGN5T RKQKVS C5TZ9S M6SMFG 11ede3340bf8
  ask ap3: J2W3B2 DP9JQ6 K6V698 TXFMG9 9c66e89784f7
  ask ap3, choices: Z6BVDX FNVN4J D6VC68 G5QX63 e1401c0101d9
  ask map: BG89H6 JKSTTT MMRW64 XT8H53 39535d4858d5
  ask map, choices: X52F6B QDZVSW QVC8R7 XKWCBN ada2ee6e27ab
first default draw:
  question: mean_ap-smr7
  code: J8MS3K98
  title: '객체 탐지: mAP'
  intent: 종류마다 AP를 따로 구하고, 이를 평균하여 mAP를 계산할 수 있다.
  scene:
  - Text:
      text: 표는 객체 탐지 모델의 탐지를 물체의 종류별로 모아 TP인지 FP인지 판정한 것이다.
  - Table:
      head:
      - 종류
      - 실제 물체 수
      - 판정(신뢰도가 높은 순)
      rows:
      - - 가방
        - '4'
        - TP, FP, FP, TP, TP
      - - 우산
        - '5'
        - TP, FP, TP
      row_heads: true
  - Note:
      text: AP는 TP인 순위마다 보간 정밀도를 구해 더한 뒤 **실제 물체의 수**로 나눈 값이다(모든 점 보간). 보간 정밀도는 그 순위와 그 뒤 순위의 정밀도 중 가장 큰 값이다.
  - Note:
      text: mAP는 종류별 AP의 산술평균이다.
  parts:
  - Part:
      name: ap1
      prompt: 가방의 AP를 구하시오.
      form: number
      key: 0
  - Part:
      name: ap2
      prompt: 우산의 AP를 구하시오.
      form: number
      key: 0
  - Part:
      name: map
      prompt: mAP를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: objects1
      formula: '4'
      label: 실제 물체 수
      domain: count
      unit: 개
  - Step:
      name: tp1_1
      formula: '1'
      label: 누적 TP
      domain: count
      unit: 개
  - Step:
      name: rank1_1
      formula: '1'
      label: 순위
      domain: count
  - Step:
      name: p1_1
      formula: tp1_1 / rank1_1
      label: 1위 정밀도
      domain: ratio
  - Step:
      name: tp1_5
      formula: '3'
      label: 누적 TP
      domain: count
      unit: 개
  - Step:
      name: rank1_5
      formula: '5'
      label: 순위
      domain: count
  - Step:
      name: p1_5
      formula: tp1_5 / rank1_5
      label: 5위 정밀도
      domain: ratio
  - Step:
      name: ap1
      formula: (p1_1+2*p1_5) / objects1
      label: 가방의 AP
      domain: ratio
      why: TP마다 보간 정밀도를 하나씩 더하고, **실제 물체** {objects1}개로 나눈다.
      term: ap
  - Step:
      name: objects2
      formula: '5'
      label: 실제 물체 수
      domain: count
      unit: 개
  - Step:
      name: tp2_1
      formula: '1'
      label: 누적 TP
      domain: count
      unit: 개
  - Step:
      name: rank2_1
      formula: '1'
      label: 순위
      domain: count
  - Step:
      name: p2_1
      formula: tp2_1 / rank2_1
      label: 1위 정밀도
      domain: ratio
  - Step:
      name: tp2_3
      formula: '2'
      label: 누적 TP
      domain: count
      unit: 개
  - Step:
      name: rank2_3
      formula: '3'
      label: 순위
      domain: count
  - Step:
      name: p2_3
      formula: tp2_3 / rank2_3
      label: 3위 정밀도
      domain: ratio
  - Step:
      name: ap2
      formula: (p2_1+p2_3) / objects2
      label: 우산의 AP
      domain: ratio
      why: TP마다 보간 정밀도를 하나씩 더하고, **실제 물체** {objects2}개로 나눈다.
      term: ap
  - Step:
      name: map
      formula: (ap1+ap2) / 2
      label: mAP
      domain: ratio
      why: 물체의 수와 관계없이 **종류의 수**로 나눈다.
  misconceptions:
  - Misconception:
      id: map-weighted
      title: 물체의 수로 가중함
      diagnosis: AP를 물체의 수로 가중하여 평균한 것 같습니다.
      advice: mAP는 물체가 많은 종류든 적은 종류든 AP를 똑같은 비중으로 평균한 값입니다.
      reteach: 물체가 아주 적은 종류의 AP가 0일 때 mAP가 얼마나 떨어지는지 계산하게 해 보세요.
      overrides:
      - - map
        - (ap1 * objects1 + ap2 * objects2) / (objects1 + objects2)
      parts:
      - map
  - Misconception:
      id: ap-over-found
      title: 찾은 물체의 수로 나눔
      diagnosis: 실제 물체의 수가 아니라 찾은 물체(TP)의 수로 나눈 것 같습니다.
      advice: 끝내 찾지 못한 물체도 분모에 들어갑니다. 그만큼 재현율이 1에 못 미칩니다.
      reteach: 정밀도-재현율 곡선을 그려, 놓친 물체만큼 오른쪽이 비어 있는 것을 보여 주세요.
      overrides:
      - - ap1
        - 11/15
      - - ap2
        - 5/6
      parts:
      - ap1
      - ap2
      - map
  - Misconception:
      id: ap-interpolation
      title: 보간 방법을 따르지 않음
      diagnosis: 정밀도를 문제에서 정한 것과 다른 방법으로 보간했거나, 보간을 빠뜨린 것 같습니다.
      advice: AP는 보간 방법에 따라 값이 달라집니다. 문제의 정의를 다시 읽어 보세요.
      reteach: 정밀도의 표를 오른쪽 끝에서부터 읽으며 그때까지의 최댓값을 적게 하고, 보간 전과 견주어 보세요.
      overrides:
      - - ap1
        - '0.525'
      parts:
      - ap1
      - map
  - Misconception:
      id: map-summed
      title: AP를 더하기만 함
      diagnosis: AP의 합을 종류의 수로 나누지 않은 것 같습니다.
      advice: mAP는 물체가 많은 종류든 적은 종류든 AP를 똑같은 비중으로 평균한 값입니다.
      reteach: 물체가 아주 적은 종류의 AP가 0일 때 mAP가 얼마나 떨어지는지 계산하게 해 보세요.
      overrides:
      - - map
        - ap1+ap2
      parts:
      - map
  working:
  - Text:
      text: 종류마다 순위별 재현율과 정밀도를 구한다.
  - Table:
      head:
      - 순위
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      rows:
      - - 판정
        - TP
        - FP
        - FP
        - TP
        - TP
      - - 재현율
        - 1/4
        - 1/4
        - 1/4
        - 2/4
        - 3/4
      - - 정밀도
        - 1/1
        - 1/2
        - 1/3
        - 2/4
        - 3/5
      - - 보간 정밀도
        - 1/1
        - ''
        - ''
        - 3/5
        - 3/5
      caption: 가방
      row_heads: true
      marked:
      - - 3
        - 1
      - - 3
        - 4
      - - 3
        - 5
  - Table:
      head:
      - 순위
      - '1'
      - '2'
      - '3'
      rows:
      - - 판정
        - TP
        - FP
        - TP
      - - 재현율
        - 1/5
        - 1/5
        - 2/5
      - - 정밀도
        - 1/1
        - 1/2
        - 2/3
      - - 보간 정밀도
        - 1/1
        - ''
        - 2/3
      caption: 우산
      row_heads: true
      marked:
      - - 3
        - 1
      - - 3
        - 3
  decimals: 2
  answers:
    ap1:
      key: '0.55'
      exact: 11/20
      mistakes:
        ap-over-found: '0.733333333'
        ap-interpolation: '0.525'
    ap2:
      key: '0.33'
      exact: 1/3
      mistakes:
        ap-over-found: '0.833333333'
    map:
      key: '0.44'
      exact: 53/120
      mistakes:
        map-weighted: '0.42962963'
        ap-over-found: '0.783333333'
        ap-interpolation: '0.429166667'
        map-summed: '0.883333333'
