digests:
  default: X2BKB3 CJMWNX Q37N2D NH575R 0b8c5358e092
  choices: JRC334 CJB9KW PDT6HV JSCBWT 584facb2a6f7
  decimals: C35N5T JWR8Q5 JB3VQ9 B2Z9R8 659008fb8594
  easy: XTTQV8 M459RN NJWH2G PD592B 7f95813747e6
  hard: QXWP3K N74SGR K4FJ4P JBVHHP 4fd16d4aab30
  ask precision: RTXKNP PTR25B RDXFXD S698Q2 023de73fdb64
  ask precision, choices: W3NXXF SVBPJ6 C873RV QDZDBG b398ec9ecfe8
  ask recall: RSRXBK TX9XTD N7N2BP KBJGSN 04563bb5848e
  ask recall, choices: TX3NHH W5QCWM NM32KR CKGKF9 ca0a69c947e3
  ask ap: CHMH3H CX4Q4J B967C3 WGPXMV 37b3fa92f635
  ask ap, choices: DKFCDF PRQPRD ZQRX5Q BX5WCB 6397b68d92b4
first default draw:
  question: average_precision-dzw8
  code: GC82HJ3X
  title: '객체 탐지: 평균 정밀도'
  intent: 탐지를 신뢰도 순으로 세우고, 순위마다 구한 정밀도로 AP를 계산할 수 있다.
  scene:
  - Text:
      text: 신호등 탐지 모델을 평가한다. 사진에서 찾아야 할 실제 물체는 모두 **7개**이다. 표는 모델의 탐지마다 신뢰도와, IoU 0.5 이상으로 겹친 물체(A~G)를 나타낸 것이다.
  - Table:
      head:
      - 탐지 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      rows:
      - - 신뢰도
        - '0.69'
        - '0.99'
        - '0.93'
        - '0.57'
        - '0.45'
        - '0.91'
        - '0.53'
        - '0.94'
      - - 겹친 물체
        - G
        - 없음
        - C
        - A
        - B
        - E
        - F
        - B
      row_heads: true
  - Note:
      text: 신뢰도가 높은 순으로 순위를 매긴다. 물체를 처음 찾은 탐지만 TP이고 나머지는 FP이다.
  - Note:
      text: AP는 TP인 순위마다 보간 정밀도를 구해 더한 뒤 **실제 물체의 수**로 나눈 값이다(모든 점 보간). 보간 정밀도는 그 순위와 그 뒤 순위의 정밀도 중 가장 큰 값이다.
  parts:
  - Part:
      name: precision
      prompt: 모든 탐지를 받아들일 때의 정밀도(precision)를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: 모든 탐지를 받아들일 때의 재현율(recall)을 구하시오.
      form: number
      key: 0
  - Part:
      name: ap
      prompt: 평균 정밀도(AP)를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: objects
      formula: '7'
      label: 실제 물체 수
      domain: count
      unit: 개
  - Step:
      name: tp_7
      formula: '6'
      label: 누적 TP
      domain: count
      unit: 개
  - Step:
      name: rank_7
      formula: '7'
      label: 순위
      domain: count
  - Step:
      name: p_7
      formula: tp_7 / rank_7
      label: 7위 정밀도
      domain: ratio
  - Step:
      name: ap
      formula: (6*p_7) / objects
      label: AP
      domain: ratio
      why: TP마다 보간 정밀도를 하나씩 더하고, **실제 물체** {objects}개로 나눈다.
      term: ap
  - Step:
      name: detections
      formula: '8'
      label: 탐지 수
      domain: count
      unit: 개
  - Step:
      name: tp
      formula: '6'
      label: TP
      domain: count
      unit: 개
      why: 물체를 처음 찾은 탐지를 센다.
      most: '8'
  - Step:
      name: precision
      formula: tp / detections
      label: 정밀도
      domain: ratio
      why: 분모는 **모델이 내놓은 탐지** {detections}개이다.
      term: precision
  - Step:
      name: recall
      formula: tp / objects
      label: 재현율
      domain: ratio
      why: 분모는 **실제 물체** {objects}개이다.
      term: recall
  - Step:
      name: f1
      formula: 2 * precision * recall / (precision + recall)
      label: F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * tp / (detections + objects)
      term: f1
  misconceptions:
  - Misconception:
      id: ap-over-found
      title: 찾은 물체의 수로 나눔
      diagnosis: 실제 물체의 수가 아니라 찾은 물체(TP)의 수로 나눈 것 같습니다.
      advice: 끝내 찾지 못한 물체도 분모에 들어갑니다. 그만큼 재현율이 1에 못 미칩니다.
      reteach: 정밀도-재현율 곡선을 그려, 놓친 물체만큼 오른쪽이 비어 있는 것을 보여 주세요.
      overrides:
      - - ap
        - (6 * (6 / 7)) / 6
      parts:
      - ap
  - Misconception:
      id: ap-interpolation
      title: 보간 방법을 따르지 않음
      diagnosis: 정밀도를 문제에서 정한 것과 다른 방법으로 보간했거나, 보간을 빠뜨린 것 같습니다.
      advice: AP는 보간 방법에 따라 값이 달라집니다. 문제의 정의를 다시 읽어 보세요.
      reteach: 정밀도의 표를 오른쪽 끝에서부터 읽으며 그때까지의 최댓값을 적게 하고, 보간 전과 견주어 보세요.
      overrides:
      - - ap
        - (1 / 2 + 2 / 3 + 3 / 4 + 4 / 5 + 5 / 6 + 6 / 7) / 7
      parts:
      - ap
  - Misconception:
      id: ap-over-detections
      title: 탐지의 수로 나눔
      diagnosis: 실제 물체의 수가 아니라 탐지의 수로 나눈 것 같습니다.
      advice: TP가 하나 나올 때마다 재현율은 ‘1 ÷ 실제 물체의 수’만큼 늘어납니다.
      reteach: 정밀도-재현율 곡선 아래를 폭이 같은 직사각형으로 나누고, 그 폭을 말하게 해 보세요.
      overrides:
      - - ap
        - (6 * (6 / 7)) / 8
      parts:
      - ap
  - Misconception:
      id: ap-last-precision
      title: 전체의 정밀도를 구함
      diagnosis: 순위를 따지지 않고 모든 탐지의 정밀도를 구한 것 같습니다.
      advice: AP는 순위마다 구한 정밀도로 계산합니다. 맞힌 탐지가 앞에 올수록 커집니다.
      reteach: TP의 수는 같고 순서만 다른 두 목록의 AP를 견주게 해 보세요.
      overrides:
      - - ap
        - '0.75'
      parts:
      - ap
  - Misconception:
      id: duplicate-as-tp
      title: 중복 탐지를 TP로 셈
      diagnosis: 이미 찾은 물체를 또 찾은 탐지도 TP로 센 것 같습니다.
      advice: 물체 하나에는 TP가 하나뿐입니다. 신뢰도가 가장 높은 것만 TP이고 나머지는 FP입니다.
      reteach: 같은 물체에 상자를 열 개 그리면 점수가 올라야 하는지 묻고, 찾은 물체를 하나씩 지워 가게 해 보세요.
      overrides:
      - - tp
        - '7'
      - - ap
        - (7 * (7 / 8)) / 7
      parts:
      - precision
      - recall
      - ap
  - Misconception:
      id: ap-unsorted
      title: 신뢰도 순으로 정렬하지 않음
      diagnosis: 탐지를 신뢰도 순으로 세우지 않고 표에 적힌 순서대로 계산한 것 같습니다.
      advice: 먼저 신뢰도가 높은 순서로 탐지를 다시 늘어놓으세요.
      reteach: 신뢰도의 임계값을 낮추어 가면 탐지가 어떤 순서로 나타나는지 묻고 시작해 보세요.
      overrides:
      - - ap
        - (1 / 1 + 5 * (6 / 7)) / 7
      parts:
      - ap
  - Misconception:
      id: swapped-denominators
      title: 정밀도와 재현율의 분모를 바꿈
      diagnosis: 정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.
      advice: 정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.
      reteach: 모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.
      overrides:
      - - precision
        - recall
      - - recall
        - precision
      parts:
      - precision
      - recall
  working:
  - Text:
      text: 신뢰도가 높은 탐지부터 하나씩 더해 가며 재현율과 정밀도를 구한다.
  - Table:
      head:
      - 순위
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      rows:
      - - 탐지 번호
        - '2'
        - '8'
        - '3'
        - '6'
        - '1'
        - '4'
        - '7'
        - '5'
      - - 판정
        - FP
        - TP
        - TP
        - TP
        - TP
        - TP
        - TP
        - FP
      - - 재현율
        - 0/7
        - 1/7
        - 2/7
        - 3/7
        - 4/7
        - 5/7
        - 6/7
        - 6/7
      - - 정밀도
        - 0/1
        - 1/2
        - 2/3
        - 3/4
        - 4/5
        - 5/6
        - 6/7
        - 6/8
      - - 보간 정밀도
        - ''
        - 6/7
        - 6/7
        - 6/7
        - 6/7
        - 6/7
        - 6/7
        - ''
      row_heads: true
      marked:
      - - 4
        - 2
      - - 4
        - 3
      - - 4
        - 4
      - - 4
        - 5
      - - 4
        - 6
      - - 4
        - 7
  - Drawing:
      width: 90
      height: 46
      alt: 순위마다 재현율과 정밀도를 찍은 그림. 보간한 계단 아래의 넓이가 AP이다.
      shapes: 6a96148f96bf
  decimals: 2
  answers:
    precision:
      key: '0.75'
      exact: 3/4
      mistakes:
        duplicate-as-tp: '0.875'
        swapped-denominators: '0.857142857'
    recall:
      key: '0.86'
      exact: 6/7
      mistakes:
        duplicate-as-tp: '1'
        swapped-denominators: '0.75'
    ap:
      key: '0.73'
      exact: 36/49
      mistakes:
        ap-over-found: '0.857142857'
        ap-interpolation: '0.629591837'
        ap-over-detections: '0.642857143'
        ap-last-precision: '0.75'
        duplicate-as-tp: '0.875'
        ap-unsorted: '0.755102041'
