digests:
  default: VG8JVT WB6K2B P2MXFD HWJHZ2 d99ebc68d4ef
  choices: C3CWPT TB3QP8 XPRP4H JSD3S4 1d732929683e
  decimals: JF4XZ8 MJDNNM XBP36H WGDR9F 08a727060c91
  easy: SH7FMS QBKFRH MFZVPW X472R3 355794ddfafc
  hard: KDDKXR V2TFGC KVHZBD HG7BSH 42af05532d49
  ask intersection: D2VRFS MT6RPZ FD5S2P GTPM3X a6bfb475a725
  ask intersection, choices: FKNPJX GVRMRB KGVKCG GHGC67 c7e982f28904
  ask union: B8RJM2 FN2FKD GSC2CV TQG6X8 fd06f6c76142
  ask union, choices: Q4Z4K3 J74TR7 SCGJMX M6V7GR cde812804a13
  ask iou: W38GDS KCMZ5R FP8K8B MCD5NC 0cf103a5264e
  ask iou, choices: FMS3D5 ND6F7X NHCQSM P5C23C 944f36db1656
  ask verdict: XKQQ8B QV8T9M N9RBDD HFWJP7 808fd2a49fad
  ask verdict, choices: BTBB48 V4KS5D Z94XG8 KQ3VXR 9c6b655e82d3
first default draw:
  question: iou-ppd9
  code: NPPP6435
  title: '객체 탐지: 상자의 겹침'
  intent: 두 상자의 교집합과 합집합으로 IoU를 구하고, 탐지가 맞았는지 판정할 수 있다.
  scene:
  - Text:
      text: 사진 속 드론의 정답 상자는 **(4, 4, 9, 8)**이고, 모델이 예측한 상자는 **(6, 3, 10, 7)**이다.
  - Drawing:
      width: 64.8
      height: 32.2
      alt: 모눈 위에 정답 상자를 굵은 실선으로, 예측 상자를 점선으로 그렸다.
      shapes: 36d6568310e8
  - Note:
      text: 상자는 왼쪽 위와 오른쪽 아래 꼭짓점의 좌표 (x₁, y₁, x₂, y₂)로 나타내며, 가로는 x₂ − x₁, 세로는 y₂ − y₁이다. IoU는 교집합의 넓이를 합집합의 넓이로 나눈 값이다.
  parts:
  - Part:
      name: intersection
      prompt: 두 상자의 교집합의 넓이를 구하시오.
      form: number
      key: 0
  - Part:
      name: union
      prompt: 두 상자의 합집합의 넓이를 구하시오.
      form: number
      key: 0
  - Part:
      name: iou
      prompt: 두 상자의 IoU를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: width
      formula: '3'
      label: 겹친 가로
      domain: count
      why: 두 상자는 x좌표가 6부터 9까지인 곳에서 겹친다.
  - Step:
      name: height
      formula: '3'
      label: 겹친 세로
      domain: count
      why: 두 상자는 y좌표가 4부터 7까지인 곳에서 겹친다.
  - Step:
      name: intersection
      formula: width * height
      label: 교집합
      domain: count
      most: truth + predicted
  - Step:
      name: truth_width
      formula: '5'
      label: 가로
      domain: count
  - Step:
      name: truth_height
      formula: '4'
      label: 세로
      domain: count
  - Step:
      name: truth
      formula: truth_width * truth_height
      label: 정답 넓이
      domain: count
  - Step:
      name: predicted_width
      formula: '4'
      label: 가로
      domain: count
  - Step:
      name: predicted_height
      formula: '4'
      label: 세로
      domain: count
  - Step:
      name: predicted
      formula: predicted_width * predicted_height
      label: 예측 넓이
      domain: count
  - Step:
      name: union
      formula: truth + predicted - intersection
      label: 합집합
      domain: count
      why: 두 넓이를 더하면 겹친 부분이 두 번 들어가므로 **한 번 뺀다**.
      most: 4 * (truth + predicted)
  - Step:
      name: iou
      formula: intersection / union
      label: IoU
      domain: ratio
      meaning: 두 상자가 덮은 넓이 중 {iou:%}이(가) 겹친다.
  misconceptions:
  - Misconception:
      id: iou-summed
      title: 겹친 넓이를 빼지 않음
      diagnosis: 두 상자의 넓이를 더하기만 하고 겹친 넓이를 빼지 않은 것 같습니다.
      advice: IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - union
        - truth + predicted
      parts:
      - union
      - iou
  - Misconception:
      id: iou-over-truth
      title: 정답 상자의 넓이로 나눔
      diagnosis: 정답 상자의 넓이로 나눈 것 같습니다.
      advice: IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - iou
        - intersection / truth
      parts:
      - iou
  - Misconception:
      id: iou-over-predicted
      title: 예측 상자의 넓이로 나눔
      diagnosis: 예측 상자의 넓이로 나눈 것 같습니다.
      advice: IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - iou
        - intersection / predicted
      parts:
      - iou
  - Misconception:
      id: iou-hull
      title: 둘러싼 직사각형을 합집합으로 봄
      diagnosis: 두 상자를 둘러싼 직사각형의 넓이를 합집합으로 본 것 같습니다.
      advice: IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - union
        - (6) * (5)
      parts:
      - union
      - iou
  - Misconception:
      id: iou-dice
      title: 다이스 계수를 구함
      diagnosis: 겹친 넓이의 두 배를 두 넓이의 합으로 나눈 것 같습니다.
      advice: IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - iou
        - 2 * intersection / (truth + predicted)
      parts:
      - iou
  - Misconception:
      id: iou-plus-one
      title: 변의 길이에 1을 더함
      diagnosis: 변의 길이를 구할 때 1을 더한 것 같습니다.
      advice: 변의 길이는 두 좌표의 차입니다.
      reteach: 모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요.
      overrides:
      - - truth_width
        - truth_width + 1
      - - truth_height
        - truth_height + 1
      - - predicted_width
        - predicted_width + 1
      - - predicted_height
        - predicted_height + 1
      - - width
        - width + 1
      - - height
        - height + 1
      parts:
      - intersection
      - union
      - iou
  working:
  - Text:
      text: 칠한 곳 전체가 합집합이다. 그중 진한 곳이 교집합이다.
  - Drawing:
      width: 64.8
      height: 32.2
      alt: 모눈 위에 정답 상자를 굵은 실선으로, 예측 상자를 점선으로 그렸다. 합집합은 옅게, 교집합은 짙게 칠했다.
      shapes: 76c062f9dc86
  decimals: 2
  answers:
    intersection:
      key: '9'
      exact: '9'
      mistakes:
        iou-plus-one: '16'
    union:
      key: '27'
      exact: '27'
      mistakes:
        iou-summed: '36'
        iou-hull: '30'
        iou-plus-one: '39'
    iou:
      key: '0.33'
      exact: 1/3
      mistakes:
        iou-summed: '0.25'
        iou-over-truth: '0.45'
        iou-over-predicted: '0.5625'
        iou-hull: '0.3'
        iou-dice: '0.5'
        iou-plus-one: '0.41025641'
