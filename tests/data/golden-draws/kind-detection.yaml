digests:
  default: MC9ZFW VFZ4VP WDGF4D VKXZZD d9b4f21ddf00
  choices: M73DX4 TTNTRW CCMZTB DDXHQH 2fb9dce5fbd3
  decimals: RTZ3VR QDB23G W8JTF8 WKDPVQ 8bfd161a5491
  easy: C8RNHG WCHQ95 Q2766B TK4VN4 e58be2370daf
  hard: FNPPGJ XGKDC4 D2PZXB PQ6BWJ d2f4e5f2fdc0
  ask tp: V789BN DGTDFQ C9TJ97 CPNVND d1bbc547f365
  ask tp, choices: F6NBBF HKZJJS R7KGKK T46TT3 d7035935f7d3
  ask fp: FMF9WD KVGVHR DQJ7BB Q86RPV 6992bc60b209
  ask fp, choices: F8K32W ZPG6BC KGFFMS XQ9KRJ 0754abd94826
  ask fn: BCD79N XCXB34 RP8RB5 CHMQS9 058ee7b24fea
  ask fn, choices: KGJS6F TN4PM3 GVTMDH W664RT 676a66f81682
  ask precision: C6T634 PPXMXQ DNQZC3 ZRNHVD ac00ae219252
  ask precision, choices: MK69K6 C8F3FD JF8T9M ZRCV86 e7edb293a853
  ask recall: SKW4V2 B4MS4P JGGKHR CVC6BK 248e80892322
  ask recall, choices: NPNXSD DWRMRV ZM5392 GPW4F7 01a3734b3fda
  ask f1: Z9D2JT HNB6FJ Z9ZBQ5 TRC8XP 92851c3dab7e
  ask f1, choices: TXW4KX VTFDZ7 T927VW X4X82T f5c6121251f3
first default draw:
  question: detection-jsw5
  code: RWDJG4JD
  title: '객체 탐지: TP와 FP 가리기'
  intent: 종류, IoU, 중복을 차례로 따져 탐지를 TP와 FP로 가르고 놓친 물체를 셀 수 있다.
  scene:
  - Text:
      text: 사진에 있는 물체는 A(접시), B(접시), C(접시), D(숟가락), E(접시)이다. 표는 모델의 탐지마다 가장 많이 겹친 물체와 그 IoU를 나타낸 것이다.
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
      rows:
      - - 예측한 종류
        - 접시
        - 접시
        - 접시
        - 숟가락
        - 접시
        - 숟가락
        - 접시
      - - 신뢰도
        - '0.95'
        - '0.93'
        - '0.49'
        - '0.77'
        - '0.94'
        - '0.84'
        - '0.55'
      - - 겹친 물체
        - C
        - B
        - B
        - C
        - E
        - D
        - A
      - - IoU
        - '0.28'
        - '0.68'
        - '0.78'
        - '0.81'
        - '0.46'
        - '0.87'
        - '0.50'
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
      formula: '5'
      label: 물체 수
      domain: count
      unit: 개
  - Step:
      name: detections
      formula: '7'
      label: 탐지 수
      domain: count
      unit: 개
  - Step:
      name: tp
      formula: '3'
      label: TP
      domain: count
      unit: 개
      why: 물체와 짝지어진 탐지를 센다.
      most: '7'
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
        - '4'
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
        - '2'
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
        - '4'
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
        - '5'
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
        - '0'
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
      - - '5'
        - FP
        - IoU가 기준에 못 미친다.
      - - '2'
        - TP
        - 물체 B를 찾았다.
      - - '6'
        - TP
        - 물체 D를 찾았다.
      - - '4'
        - FP
        - 종류가 다르다.
      - - '7'
        - TP
        - 물체 A를 찾았다.
      - - '3'
        - FP
        - 이미 찾은 물체이다.
      row_heads: false
  decimals: 2
  answers:
    tp:
      key: '3'
      exact: '3'
      mistakes:
        duplicate-as-tp: '4'
        strict-cutoff: '2'
        any-class: '4'
        any-overlap: '5'
    fp:
      key: '4'
      exact: '4'
      mistakes:
        duplicate-as-tp: '3'
        strict-cutoff: '5'
        any-class: '3'
        any-overlap: '2'
    fn:
      key: '2'
      exact: '2'
      mistakes:
        duplicate-as-tp: '1'
        strict-cutoff: '3'
        any-class: '1'
        any-overlap: '0'
        fn-untouched: '0'
    precision:
      key: '0.43'
      exact: 3/7
      mistakes:
        duplicate-as-tp: '0.571428571'
        strict-cutoff: '0.285714286'
        any-class: '0.571428571'
        any-overlap: '0.714285714'
        swapped-denominators: '0.6'
    recall:
      key: '0.60'
      exact: 3/5
      mistakes:
        duplicate-as-tp: '0.8'
        strict-cutoff: '0.4'
        any-class: '0.8'
        any-overlap: '1'
        swapped-denominators: '0.428571429'
