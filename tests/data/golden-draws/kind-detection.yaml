digests:
  default: BVT7MR R3WV2Z MCZWG5 D8RHW7 1f7f88da13ef
  choices: JQ4T7N P3BNTC FHJFZ7 ZZ72ZQ 608107bd449c
  decimals: TTJX8B S3KTS7 NNZC25 GQV2QK e746f296d7bb
  easy: KT6B7V TQK92J QB4ZMV QZ395P 59bee0ccdef0
  hard: PG7FWD SSQ3BH XC7KCH WZJK9T 303d61ba7e02
  ask tp: JK2KDR SHTXW3 VT6MBC BZ5HD9 feb67a18c51b
  ask tp, choices: DGW3XZ MMKGWT NBRRZP NBNKT9 bdb8439e8a26
  ask fp: GCK8NV C9NS9S DB4VK4 J79PF9 c0ece1647f16
  ask fp, choices: TFC592 C6GBGQ V4NRKC ZFSNP9 6c73e90cbf7c
  ask fn: FC2MV8 SKMF34 MGW3F2 PZ4ZK5 6ff50c081fb6
  ask fn, choices: PWZ7R6 WF8DC3 NJZ9J7 ZQW9VM c8ef4df79ef0
  ask precision: FQT7RV JW9MPT WS9PPG NQTC5M a62803f7e450
  ask precision, choices: KR3MQF Z7JDWF FVC3DT FC8XM7 0ecf5c6dc478
  ask recall: PVRD4N P55V23 GJSV28 C6C7J4 a473e8ea6cd2
  ask recall, choices: VJ9QGR TGT37W SFDFQ6 VZ8S7N 62ad64a51e08
  ask f1: MQWKWV W258CK JPXPD6 CS2KMN 4f25014f2a1f
  ask f1, choices: SC4D3C NQF757 VTTGFQ SHMJZK 742315160b5f
first default draw:
  question: detection-jsw5
  code: H8SQKTR9
  title: '객체 탐지: TP와 FP 가리기'
  intent: 종류, IoU, 중복을 차례로 따져 탐지를 TP와 FP로 가르고 놓친 물체를 셀 수 있다.
  scene:
  - Text:
      text: 사진에 있는 물체는 A(의자), B(가방), C(가방), D(가방), E(가방), F(의자), G(의자)이다. 표는 모델의 탐지마다 가장 많이 겹친 물체와 그 IoU를 나타낸 것이다.
  - Table:
      head:
      - 탐지 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      rows:
      - - 예측한 종류
        - 가방
        - 가방
        - 가방
        - 의자
        - 가방
        - 가방
      - - 신뢰도
        - '0.96'
        - '0.56'
        - '0.70'
        - '0.92'
        - '0.64'
        - '0.66'
      - - 겹친 물체
        - D
        - F
        - E
        - G
        - B
        - B
      - - IoU
        - '0.44'
        - '0.92'
        - '0.50'
        - '0.29'
        - '0.90'
        - '0.65'
      row_heads: true
  - Note:
      text: 신뢰도가 높은 탐지부터 판정한다. 겹친 물체와 종류가 같고 IoU가 0.5 이상이면 TP이되, 물체 하나는 한 번만 짝지어진다. 나머지 탐지는 FP이고, 짝이 없는 물체는 FN이다.
  parts:
  - Part:
      name: tp
      prompt: TP의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: FP의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: FN의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: precision
      prompt: 정밀도(precision)를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: 재현율(recall)을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: objects
      formula: '7'
      label: 물체 수
      domain: count
      unit: 개
  - Step:
      name: detections
      formula: '6'
      label: 탐지 수
      domain: count
      unit: 개
  - Step:
      name: tp
      formula: '2'
      label: TP
      domain: count
      unit: 개
      why: 물체와 짝지어진 탐지를 센다.
      most: '6'
  - Step:
      name: fp
      formula: detections - tp
      label: FP
      domain: count
      unit: 개
      why: TP가 아닌 탐지는 모두 FP이다.
      most: detections
  - Step:
      name: fn
      formula: objects - tp
      label: FN
      domain: count
      unit: 개
      why: 짝이 없는 물체는 모두 FN이다.
      most: objects
  - Step:
      name: precision
      formula: tp / detections
      label: 정밀도
      domain: ratio
      why: 분모는 **모델이 내놓은 탐지** {detections}개이다.
      check: tp / (tp + fp)
      term: precision
  - Step:
      name: recall
      formula: tp / objects
      label: 재현율
      domain: ratio
      why: 분모는 **사진 속 물체** {objects}개이다.
      check: tp / (tp + fn)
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
      id: duplicate-as-tp
      title: 중복 탐지를 TP로 셈
      diagnosis: 이미 찾은 물체를 또 찾은 탐지도 TP로 센 것 같습니다.
      advice: 물체 하나에는 TP가 하나뿐입니다. 신뢰도가 가장 높은 것만 TP이고 나머지는 FP입니다.
      reteach: 같은 물체에 상자를 열 개 그리면 점수가 올라야 하는지 묻고, 찾은 물체를 하나씩 지워 가게 해 보세요.
      overrides:
      - - tp
        - '3'
      parts:
      - tp
      - fp
      - fn
      - precision
      - recall
  - Misconception:
      id: strict-cutoff
      title: 기준과 같은 IoU를 FP로 봄
      diagnosis: IoU가 기준과 같은 탐지를 FP로 센 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. IoU가 기준과 같으면 TP가 될 수 있습니다.
      reteach: 이상과 초과의 차이를 경계에 놓인 예로 확인하게 해 보세요.
      overrides:
      - - tp
        - '1'
      parts:
      - tp
      - fp
      - fn
      - precision
      - recall
  - Misconception:
      id: any-class
      title: 종류가 틀린 탐지를 TP로 셈
      diagnosis: 위치는 맞지만 종류가 틀린 탐지도 TP로 센 것 같습니다.
      advice: IoU가 높아도 예측한 종류가 물체의 종류와 다르면 FP입니다.
      reteach: 탐지마다 종류, IoU, 중복의 세 가지를 차례로 확인하는 표를 채우게 해 보세요.
      overrides:
      - - tp
        - '3'
      parts:
      - tp
      - fp
      - fn
      - precision
      - recall
  - Misconception:
      id: any-overlap
      title: IoU 기준을 잘못 적용함
      diagnosis: IoU가 기준에 못 미치는 탐지를 TP로 본 것 같습니다.
      advice: 겹치기만 해서는 안 되고, IoU가 기준 이상이어야 TP입니다.
      reteach: IoU가 0.3, 0.5, 0.7인 상자 쌍을 그려 보여 주고 각각 판정하게 해 보세요.
      overrides:
      - - tp
        - '4'
      parts:
      - tp
      - fp
      - fn
      - precision
      - recall
  - Misconception:
      id: fn-untouched
      title: 겹친 탐지가 없는 물체만 FN으로 셈
      diagnosis: 어느 탐지와도 겹치지 않은 물체만 FN으로 센 것 같습니다.
      advice: 겹친 탐지가 있어도 그것이 TP가 아니면 그 물체는 찾지 못한 것입니다.
      reteach: TP와 짝지어진 물체를 목록에서 지우고, 남은 물체를 세게 해 보세요.
      overrides:
      - - fn
        - '2'
      parts:
      - fn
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
      text: 신뢰도가 높은 탐지부터 종류, IoU, 중복을 차례로 확인한다.
  - Table:
      head:
      - 탐지 번호
      - 판정
      - 까닭
      rows:
      - - '1'
        - FP
        - IoU가 기준에 못 미친다.
      - - '4'
        - FP
        - IoU가 기준에 못 미친다.
      - - '3'
        - TP
        - 물체 E를 찾았다.
      - - '6'
        - TP
        - 물체 B를 찾았다.
      - - '5'
        - FP
        - 이미 찾은 물체이다.
      - - '2'
        - FP
        - 종류가 다르다.
      row_heads: false
  decimals: 2
  answers:
    tp:
      key: '2'
      exact: '2'
      mistakes:
        duplicate-as-tp: '3'
        strict-cutoff: '1'
        any-class: '3'
        any-overlap: '4'
    fp:
      key: '4'
      exact: '4'
      mistakes:
        duplicate-as-tp: '3'
        strict-cutoff: '5'
        any-class: '3'
        any-overlap: '2'
    fn:
      key: '5'
      exact: '5'
      mistakes:
        duplicate-as-tp: '4'
        strict-cutoff: '6'
        any-class: '4'
        any-overlap: '3'
        fn-untouched: '2'
    precision:
      key: '0.33'
      exact: 1/3
      mistakes:
        duplicate-as-tp: '0.5'
        strict-cutoff: '0.166666667'
        any-class: '0.5'
        any-overlap: '0.666666667'
        swapped-denominators: '0.285714286'
    recall:
      key: '0.29'
      exact: 2/7
      mistakes:
        duplicate-as-tp: '0.428571429'
        strict-cutoff: '0.142857143'
        any-class: '0.428571429'
        any-overlap: '0.571428571'
        swapped-denominators: '0.333333333'
