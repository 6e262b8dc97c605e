digests:
  default: HXDNXM VW4KDX VWF573 DPMBTP 9ac34151ee9d
  choices: M59T8Z P6CVHX CKGQ3S W7SPSS b1fd76760507
  decimals: Q2MTPD W62DFS PZJF2P KX399D 277029dc2aab
  easy: K4WJVZ T5SFD9 SSFFMJ R4C6FH 1571b5550548
  hard: C97B8G B5Z3WB QTDPRH F6G6S7 136aa9c69c3d
  medical: FGXB4Z M9ZR6T KVRMKF WNWM5V 69667780a923
  sklearn: RHQSSD BNJ7PN BFPX42 TCWKBM 901d48067b9f
  ask recall: XS94DX ZW2MJJ WZR26Z D7RGWH 899f81f7b011
  ask recall, choices: JHJ7C2 M2RCQ7 NKTHQS NCP69Z 7b3a2c90f21d
  ask precision: QC2W3X JPWNNK RHP7ST XSM7ZP 923845ed7311
  ask precision, choices: MQNW3F MGWP74 N2PC3D T43RWN d08591e8a029
  ask best_precision: MGFBV2 NVXQ5V CJ5KBW CGQ338 38b6a3a7d00b
  ask best_precision, choices: TQWSQQ TKCMXP VJ7DNS B67V2N 46f5de874d6e
  ask baseline: CZTC86 Q67WXS VKGFB3 TXZ6QZ 1bcbcafc2583
  ask baseline, choices: DTGJKH X62XQS JV4THZ XNW3KZ 90aa10df98dc
  ask curve: GZSKKP QVMC7K R4D3VV XCDBXG 187813e1f3bf
  ask curve, choices: V24DW7 RR37DM JV5JGR DJVBJ9 86bfc2a01065
  ask ap: BQTHJZ HFWD92 DPXXSQ ZXRVGR 91425a3c6109
  ask ap, choices: WT975J NC28SF HH2M78 HWXGFB 31802e36df6f
first default draw:
  question: pr_curve-f37s
  code: BT4V8THD
  title: '침입 탐지: 정밀도-재현율 곡선'
  intent: 임계값마다 재현율과 정밀도를 구해 곡선을 만들고, 그 뜻을 읽을 수 있다.
  scene:
  - Text:
      text: 보안 시스템이 접속 12건에 대해 낸 점수를 실제 부류와 함께 표로 나타냈다. 양성은 **실제 공격**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
      - '11'
      - '12'
      rows:
      - - 실제
        - 정상
        - 공격
        - 공격
        - 정상
        - 정상
        - 정상
        - 공격
        - 공격
        - 공격
        - 정상
        - 정상
        - 정상
      - - 점수
        - '0.30'
        - '0.34'
        - '0.18'
        - '0.04'
        - '0.16'
        - '0.44'
        - '0.84'
        - '0.62'
        - '0.54'
        - '0.62'
        - '0.24'
        - '0.60'
      row_heads: true
  - Note:
      text: 곡선은 높은 점수부터 차례로 임계값으로 삼아 점 (재현율, 정밀도)를 찍은 것이다. 동점인 사례는 함께 움직인다.
  - Note:
      text: AP는 임계값마다 (늘어난 재현율) × (그 임계값의 정밀도)를 구해 모두 더한 값이다. 보간은 하지 않는다.
  parts:
  - Part:
      name: recall
      prompt: 임계값이 0.34일 때 곡선에 찍히는 점의 가로 좌표(재현율)를 구하시오.
      form: number
      key: 0
  - Part:
      name: precision
      prompt: 임계값이 0.34일 때 곡선에 찍히는 점의 세로 좌표(정밀도)를 구하시오.
      form: number
      key: 0
  - Part:
      name: ap
      prompt: 평균 정밀도(AP)를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: positives
      formula: '5'
      label: 실제 양성 수
      domain: count
      unit: 건
  - Step:
      name: total
      formula: '12'
      label: 전체 수
      domain: count
      unit: 건
  - Step:
      name: tp
      formula: '4'
      label: TP
      domain: count
      unit: 건
      why: 실제 양성 중 점수가 임계값 **이상**인 것을 센다.
  - Step:
      name: predicted_positives
      formula: '7'
      label: 양성 예측 수
      domain: count
      unit: 건
      why: 점수가 임계값 **이상**인 것을 모두 센다.
  - Step:
      name: recall
      formula: tp / positives
      label: 재현율
      domain: ratio
      why: 분모는 **실제 양성** {positives}건이다.
  - Step:
      name: precision
      formula: tp / predicted_positives
      label: 정밀도
      domain: ratio
      why: 분모는 **양성으로 예측한** {predicted_positives}건이다.
  - Step:
      name: baseline
      formula: positives / total
      label: 기준선
      domain: ratio
      why: 아무렇게나 고르면, 고른 것 중 양성의 비율은 **전체에서 양성의 비율**과 같다고 기대된다.
      meaning: ROC 곡선의 대각선과 달리, 이 기준선은 양성이 드물수록 낮아진다.
  - Step:
      name: least_recall
      formula: '0.6'
      label: 재현율의 하한
      domain: ratio
  - Step:
      name: best_tp
      formula: '3'
      label: TP
      domain: count
      unit: 건
      why: TP가 {ceil(least_recall * positives)}건 이상이어야 한다. 그런 임계값의 정밀도를 모두 견주어 가장 높은 곳을 고른다.
  - Step:
      name: best_called
      formula: '5'
      label: 양성 예측 수
      domain: count
      unit: 건
      why: 그 임계값에서 양성으로 예측한 것을 센다.
  - Step:
      name: best_precision
      formula: best_tp / best_called
      label: 가장 높은 정밀도
      domain: ratio
      term: precision
  - Step:
      name: tp1
      formula: '1'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: called1
      formula: '1'
      label: 양성 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision1
      formula: tp1 / called1
      label: 정밀도1
      domain: ratio
  - Step:
      name: tp2
      formula: '2'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: called2
      formula: '3'
      label: 양성 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision2
      formula: tp2 / called2
      label: 정밀도2
      domain: ratio
  - Step:
      name: tp3
      formula: '3'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: called3
      formula: '5'
      label: 양성 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision3
      formula: tp3 / called3
      label: 정밀도3
      domain: ratio
  - Step:
      name: tp4
      formula: '4'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: called4
      formula: '7'
      label: 양성 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision4
      formula: tp4 / called4
      label: 정밀도4
      domain: ratio
  - Step:
      name: tp5
      formula: '5'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: called5
      formula: '10'
      label: 양성 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision5
      formula: tp5 / called5
      label: 정밀도5
      domain: ratio
  - Step:
      name: precision_sum
      formula: precision1 + precision2 + precision3 + precision4 + precision5
      label: 정밀도의 합
      domain: number
      why: 재현율이 늘어나는 곳의 정밀도를 모두 더한다.
  - Step:
      name: ap
      formula: precision_sum / positives
      label: AP
      domain: ratio
      why: 양성 하나가 들어올 때마다 재현율이 똑같이 늘어나므로, 이 합을 **실제 양성 수**로 나누면 된다.
      meaning: AP는 그림에서 계단 아래의 넓이이다. 양성의 점수가 모두 음성보다 높으면 1이다.
  misconceptions:
  - Misconception:
      id: pr-swapped-axes
      title: 정밀도와 재현율을 바꿈
      diagnosis: 정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.
      advice: 가로축의 재현율은 실제 양성의 수로, 세로축의 정밀도는 양성으로 예측한 수로 나눕니다.
      reteach: 임계값마다 TP와 양성 예측 수를 표로 적고, 두 분모 중 어느 것이 변하는지 말하게 해 보세요.
      overrides:
      - - recall
        - precision
      - - precision
        - recall
      parts:
      - recall
      - precision
  - Misconception:
      id: strict-threshold
      title: 임계값과 같은 점수를 음성으로 봄
      diagnosis: 점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.
      reteach: 수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.
      overrides:
      - - tp
        - '3'
      - - predicted_positives
        - '6'
      parts:
      - recall
      - precision
  - Misconception:
      id: pr-over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: 가로축의 재현율은 실제 양성의 수로, 세로축의 정밀도는 양성으로 예측한 수로 나눕니다.
      reteach: 임계값마다 TP와 양성 예측 수를 표로 적고, 두 분모 중 어느 것이 변하는지 말하게 해 보세요.
      overrides:
      - - recall
        - tp / total
      - - precision
        - tp / total
      - - ap
        - precision_sum / total
      parts:
      - recall
      - precision
      - ap
  - Misconception:
      id: pr-complement
      title: 1에서 뺀 값을 구함
      diagnosis: 구하는 비율을 1에서 뺀 값을 구한 것 같습니다.
      advice: 가로축의 재현율은 실제 양성의 수로, 세로축의 정밀도는 양성으로 예측한 수로 나눕니다.
      reteach: 임계값마다 TP와 양성 예측 수를 표로 적고, 두 분모 중 어느 것이 변하는지 말하게 해 보세요.
      overrides:
      - - recall
        - (positives - tp) / positives
      - - precision
        - (predicted_positives - tp) / predicted_positives
      parts:
      - recall
      - precision
  - Misconception:
      id: pr-every-threshold
      title: 모든 임계값의 정밀도를 평균함
      diagnosis: 재현율이 늘지 않는 임계값의 정밀도까지 평균한 것 같습니다.
      advice: 재현율이 늘어나는 임계값에서만, 늘어난 재현율에 그때의 정밀도를 곱해 더합니다.
      reteach: 곡선을 계단으로 그리고, 직사각형마다 폭과 높이를 적어 넓이를 더하게 해 보세요.
      overrides:
      - - ap
        - 1 / 11 * (1 / 1 + 2 / 3 + 2 / 4 + 3 / 5 + 3 / 6 + 4 / 7 + 4 / 8 + 4 / 9 + 5 / 10 + 5 / 11 + 5 / 12)
      parts:
      - ap
  - Misconception:
      id: pr-ties-split
      title: 동점인 양성을 먼저 셈
      diagnosis: 점수가 같을 때 양성만 먼저 넣어 정밀도를 구한 것 같습니다.
      advice: 점수가 같은 사례는 같은 임계값에서 함께 양성으로 예측됩니다.
      reteach: 동점인 두 사례 사이에는 임계값을 놓을 수 없음을 수직선에서 보여 주세요.
      overrides:
      - - precision_sum
        - 1 / 1 + 2 / 2 + 3 / 5 + 4 / 7 + 5 / 10
      parts:
      - ap
  - Misconception:
      id: pr-trapezoids
      title: 사다리꼴의 넓이를 더함
      diagnosis: 점을 선분으로 이어 사다리꼴의 넓이를 더한 것 같습니다.
      advice: 재현율이 늘어나는 임계값에서만, 늘어난 재현율에 그때의 정밀도를 곱해 더합니다.
      reteach: 곡선을 계단으로 그리고, 직사각형마다 폭과 높이를 적어 넓이를 더하게 해 보세요.
      overrides:
      - - precision_sum
        - (1 + 1 / 1) / 2 + (1 / 1 + 2 / 3) / 2 + (2 / 4 + 3 / 5) / 2 + (3 / 6 + 4 / 7) / 2 + (4 / 9 + 5 / 10) / 2
      parts:
      - ap
  - Misconception:
      id: pr-ascending
      title: 낮은 점수부터 처리함
      diagnosis: 점수가 낮은 사례부터 양성으로 예측한 것 같습니다.
      advice: 가장 높은 점수부터 임계값을 낮추어 갑니다.
      reteach: 계산하기 전에 점수 순으로 정렬한 표부터 만들게 해 보세요.
      overrides:
      - - precision_sum
        - 1 / 3 + 2 / 6 + 3 / 8 + 4 / 11 + 5 / 12
      parts:
      - ap
  - Misconception:
      id: pr-unsorted
      title: 표의 순서대로 처리함
      diagnosis: 점수 순으로 세우지 않고 번호 순으로 계산한 것 같습니다.
      advice: 가장 높은 점수부터 임계값을 낮추어 갑니다.
      reteach: 계산하기 전에 점수 순으로 정렬한 표부터 만들게 해 보세요.
      overrides:
      - - precision_sum
        - 1 / 2 + 2 / 3 + 3 / 7 + 4 / 8 + 5 / 9
      parts:
      - ap
  - Misconception:
      id: pr-undivided
      title: 정밀도를 더하기만 함
      diagnosis: 정밀도에 늘어난 재현율을 곱하지 않고 더한 것 같습니다.
      advice: 재현율이 늘어나는 임계값에서만, 늘어난 재현율에 그때의 정밀도를 곱해 더합니다.
      reteach: 곡선을 계단으로 그리고, 직사각형마다 폭과 높이를 적어 넓이를 더하게 해 보세요.
      overrides:
      - - ap
        - precision_sum
      parts:
      - ap
  - Misconception:
      id: pr-as-auc
      title: ROC 곡선의 AUC를 구함
      diagnosis: ROC 곡선 아래의 넓이를 구한 것 같습니다.
      advice: 재현율이 늘어나는 임계값에서만, 늘어난 재현율에 그때의 정밀도를 곱해 더합니다.
      reteach: 곡선을 계단으로 그리고, 직사각형마다 폭과 높이를 적어 넓이를 더하게 해 보세요.
      overrides:
      - - ap
        - '0.7'
      parts:
      - ap
  working:
  - Text:
      text: 높은 점수부터 차례로 임계값으로 삼는다. 음영을 넣은 곳에서 재현율이 늘어난다. 그곳의 정밀도를 왼쪽부터 정밀도1, 정밀도2, …라 하자.
  - Table:
      head:
      - 임계값
      - '0.84'
      - '0.62'
      - '0.60'
      - '0.54'
      - '0.44'
      - '0.34'
      - '0.30'
      - '0.24'
      - '0.18'
      - '0.16'
      - '0.04'
      rows:
      - - 재현율
        - 1/5
        - 2/5
        - 2/5
        - 3/5
        - 3/5
        - 4/5
        - 4/5
        - 4/5
        - 5/5
        - 5/5
        - 5/5
      - - 정밀도
        - 1/1
        - 2/3
        - 2/4
        - 3/5
        - 3/6
        - 4/7
        - 4/8
        - 4/9
        - 5/10
        - 5/11
        - 5/12
      row_heads: true
      marked:
      - - 1
        - 1
      - - 1
        - 2
      - - 1
        - 4
      - - 1
        - 6
      - - 1
        - 9
  - Drawing:
      width: 84
      height: 66
      alt: 정밀도-재현율 곡선. 계단 아래의 넓이가 AP이다. 점은 차례로 (0.2, 1), (0.4, 0.67), (0.4, 0.5), (0.6, 0.6), (0.6, 0.5), (0.8, 0.57), (0.8, 0.5), (0.8, 0.44), (1, 0.5), (1, 0.45), (1, 0.42)
      shapes: abe9117da3d9
  decimals: 2
  answers:
    recall:
      key: '0.80'
      exact: 4/5
      mistakes:
        pr-swapped-axes: '0.571428571'
        strict-threshold: '0.6'
        pr-over-total: '0.333333333'
        pr-complement: '0.2'
    precision:
      key: '0.57'
      exact: 4/7
      mistakes:
        pr-swapped-axes: '0.8'
        strict-threshold: '0.5'
        pr-over-total: '0.333333333'
        pr-complement: '0.428571429'
    ap:
      key: '0.67'
      exact: 701/1050
      mistakes:
        pr-over-total: '0.278174603'
        pr-every-threshold: '0.559431982'
        pr-ties-split: '0.734285714'
        pr-trapezoids: '0.678253968'
        pr-ascending: '0.364393939'
        pr-unsorted: '0.53015873'
        pr-undivided: '3.33809524'
        pr-as-auc: '0.7'
