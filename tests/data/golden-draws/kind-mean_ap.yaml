digests:
  default: J8DWZQ WVMNCJ B78PBK ZXTXNC b7373e807a3a
  choices: X8K8TS BJ35JW HD2J4J BQZSTF 8d2bbe562e64
  decimals: X3BJ66 M249TK PFH244 N6NQKM e3c642e275aa
  easy: QSFX88 DZCTHZ Z8HG3N WF8FT2 bba43a2ae531
  hard: FG3P4K JVVP48 SMP3FM PPS6DZ f94771e1ab31
  ask ap1: T2FS97 XF8FXV N6N27R GSV25C ccecdff7f45a
  ask ap1, choices: XDGZF6 CM6DHJ QSSPNB NTC6DW 62976b1c23ce
  ask ap2: FPVF9F Q899K6 SXBXM9 JT3XZC bc24557b1941
  ask ap2, choices: SQX9Z3 F6TZ9B WT8TDR P2RC53 4e2444621d69
  ask ap3: R842KZ TWNB9S MN9V8F MWFPV6 38cb01f380d4
  ask ap3, choices: NX6QV3 DN67V3 WDVKDK D9GNTD f4c6b0b0deab
  ask map: KB8JMF BTRKSW DHTXNH Z7KHS4 3f68f6da15d3
  ask map, choices: JZVS87 TQGH36 V2R48J J9XFDM 9029e82e1835
first default draw:
  question: mean_ap-smr7
  code: W26ST5VC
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
      - - 자동차
        - '4'
        - TP, FP, FP, TP, TP
      - - 버스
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
      prompt: 자동차의 AP를 구하시오.
      form: number
      key: 0
  - Part:
      name: ap2
      prompt: 버스의 AP를 구하시오.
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
      label: 자동차의 AP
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
      label: 버스의 AP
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
        - (1 / 1 + 2 * (3 / 5)) / 3
      - - ap2
        - (1 / 1 + 2 / 3) / 2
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
        - (1 / 1 + 2 / 4 + 3 / 5) / 4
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
      caption: 자동차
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
      caption: 버스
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
