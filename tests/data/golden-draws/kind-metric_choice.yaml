digests:
  default: V6VGHQ N48PN7 RX3X65 PFGRFS 61349f7d62a8
  choices: BF9GPP C2GHJB B2Q773 MWCVV6 5b1c5dff9307
  decimals: JW6WTP KMZZ3D SNC2P3 BZMZW5 77ae56f54361
  easy: NRXH2F VH55FS RXCS8N MQRT4N 18e56c33a379
  hard: NZSD2V XGR3JV C622DS SG3CJT d53aeae57320
  medical: Q4G683 GS6C3K R27QM3 M58SWC d3c05a12e4bc
  sklearn: T7NNN4 KWCH9B VXGFD9 BFMGKF 8f8f829403c0
  ask case1: RQKMR4 R7K934 PN83DN WSQ9XH 06a8e9cc19ec
  ask case1, choices: VWQ7V9 TTSQHS N5JCX2 WG9MKK e0b15a4bc61d
  ask case2: GP4CH4 DBDP5H JTR772 V2HRXG ed69ac4be283
  ask case2, choices: GXKSPT MDMWCT N2NR6W VGJ35M 6cbf7c831c08
  ask case3: Q2N9WR WCBVND Q32D59 H83C3M ddf8e6c00579
  ask case3, choices: RT4JBK SZK98T WB9G3R RWBM2H 523e8057eec7
  ask case4: PKDWXW GGGHNV DKWM7J P8SQGF 0389320b8528
  ask case4, choices: VBNND4 QSCJGR CDZDCX HR6DK3 35d7bbc0ebf2
first default draw:
  question: metric_choice-pqvn
  code: DXK7M3F8
  title: 알맞은 평가 지표
  intent: 어느 오류의 피해가 큰지 판단하여 상황에 알맞은 평가 지표를 고를 수 있다.
  scene:
  - Text:
      text: 여러 모델 중 하나를 고르려고 한다. 상황을 읽고 물음에 답하시오.
  parts:
  - Part:
      name: case1
      prompt: 잘 익은 수박 선별에서 실제로 잘 익은 수박을 양성이라 하자. 철이 일러 잘 익은 수박은 쉰 통에 한 통뿐이다. 귀한 수박을 놓치는 손해와 덜 익은 것을 비싸게 팔았다가 물어 주는 손해가 비슷하다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: F1 점수
          name: f1
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-too-narrow
          why: FN만 반영하고 FP는 반영하지 않는다.
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: metric-too-narrow
          why: FP만 반영하고 FN은 반영하지 않는다.
      - Option:
          text: 정확도(accuracy)
          name: accuracy
          misconception: metric-and-tn
          why: FP와 FN을 똑같이 세고, TN이 많으면 그것만으로도 높아진다.
      key: 0
      working:
      - Text:
          text: '**FP와 FN을 함께** 보되 TN은 빼야 하므로, 정밀도와 재현율의 조화평균인 **F1 점수**가 알맞다.'
  - Part:
      name: case2
      prompt: 카드 사기 탐지에서 실제 사기 거래를 양성이라 하자. 사기는 거래 만 건에 몇 건뿐이다. 사기를 놓치면 그 돈을 물어 주어야 하고, 정상 결제를 막으면 그만큼을 고객에게 보상해야 한다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: metric-too-narrow
          why: FP만 반영하고 FN은 반영하지 않는다.
      - Option:
          text: F1 점수
          name: f1
      - Option:
          text: 정확도(accuracy)
          name: accuracy
          misconception: metric-and-tn
          why: FP와 FN을 똑같이 세고, TN이 많으면 그것만으로도 높아진다.
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-too-narrow
          why: FN만 반영하고 FP는 반영하지 않는다.
      key: 1
      working:
      - Text:
          text: '**FP와 FN을 함께** 보되 TN은 빼야 하므로, 정밀도와 재현율의 조화평균인 **F1 점수**가 알맞다.'
  - Part:
      name: case3
      prompt: 도로 파손 탐지에서 실제로 파손된 구간을 양성이라 하자. 오래된 길이어서 절반쯤이 파손되었다. 판정은 지도를 두 색으로 칠하는 데만 쓰고, 시청은 바르게 칠해진 구간이 많기를 바란다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-too-narrow
          why: FN만 반영하고 FP는 반영하지 않는다.
      - Option:
          text: 정확도(accuracy)
          name: accuracy
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: metric-too-narrow
          why: FP만 반영하고 FN은 반영하지 않는다.
      - Option:
          text: F1 점수
          name: f1
          misconception: metric-and-tn
          why: FP와 FN을 똑같이 세고, TN은 반영하지 않는다.
      key: 1
      working:
      - Text:
          text: '**TP와 TN을 똑같이** 세어야 하므로, 전체 중 맞힌 비율인 **정확도(accuracy)**가 알맞다.'
  misconceptions:
  - Misconception:
      id: metric-too-narrow
      title: 한쪽 오류만 보는 지표를 고름
      diagnosis: 두 오류를 함께 보아야 하는데, 한쪽만 보는 지표를 고른 것 같습니다.
      advice: 한쪽 오류만 보는 지표는 다른 쪽 오류를 늘려서 쉽게 높일 수 있습니다.
      reteach: 모두 양성이라고 답하면 재현율이 1이 된다는 것을 직접 계산하게 해 보세요.
  - Misconception:
      id: metric-and-tn
      title: TN을 세는 지표인지 살피지 않음
      diagnosis: 그 지표가 TN을 세는지 살피지 않은 것 같습니다.
      advice: 정확도에는 TN이 들어가고 F1 점수에는 들어가지 않습니다.
      reteach: TN만 열 배로 늘린 표에서 정확도와 F1 점수를 다시 구하게 해 보세요.
  decimals: 2
  answers:
    case1:
      key: ①
      exact: ''
      mistakes: {}
    case2:
      key: ②
      exact: ''
      mistakes: {}
    case3:
      key: ②
      exact: ''
      mistakes: {}
