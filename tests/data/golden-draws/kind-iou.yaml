digests:
  default: R48BX3 QVMJN2 K7HK3F P85P6G 4fbb258822a8
  choices: NTHK8M XWJPGB CDJ27V CX7WV8 7154b2687ab1
  decimals: QXZHWQ NW22QZ DCNF6J CW8RH3 45ead7ed4710
  easy: D496RD HZFW2G WHBSWS BCH9QX 53e18b0ab8cb
  hard: TCH7VV QPM8ZN TGGGPX DDQ37P 4a2020bf0f17
  ask intersection: P6XVKK XRJS6P CNG3S7 H2FZ2H d3838261e392
  ask intersection, choices: H2HFGK F66ZWS XRBJZW ZQWVCB a67a956530da
  ask union: KBKFQM J6BWXD K8KV9Z QRW732 8ae9d18ee999
  ask union, choices: JSQMT7 F22GHJ Q9PQTR F7KW2H e78f758f817f
  ask iou: XZDWSK MMKDDJ N9M546 GRGX5Z ec09fda4ed53
  ask iou, choices: GB298P T3N4QP FTMW7V HF9RRM a72a665a4562
  ask verdict: X632MG CJ4XW2 GWQS2V HBFWDV 6af3f869082a
  ask verdict, choices: PCM6BP FFXT5M HF4SSV FJF8JQ b9411f4a32ef
first default draw:
  question: iou-ppd9
  code: RMPPX4QF
  title: '객체 탐지: 상자의 겹침'
  intent: 두 상자의 교집합과 합집합으로 IoU를 구하고, 탐지가 맞았는지 판정할 수 있다.
  scene:
  - Text:
      text: 사진 속 강아지의 정답 상자는 **(4, 4, 9, 8)**이고, 모델이 예측한 상자는 **(6, 3, 10, 7)**이다.
  - Drawing:
      width: 72.3
      height: 39.2
      alt: 모눈 위에 정답 상자를 굵은 실선으로, 예측 상자를 점선으로 그렸다.
      shapes: 8793ba16beea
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
      width: 72.3
      height: 39.2
      alt: 모눈 위에 정답 상자를 굵은 실선으로, 예측 상자를 점선으로 그렸다. 합집합은 옅게, 교집합은 짙게 칠했다.
      shapes: 92bb20a30400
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
