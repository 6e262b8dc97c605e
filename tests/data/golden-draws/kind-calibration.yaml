digests:
  default: B79VMV FZ9BNZ GH4V5P RMFNQV 2fb4054f1506
  choices: R5NXVM JSGNTR QBNXFD JVXW4R f392e5b7980e
  decimals: JQBBSF XMX8WW W9X93M FK7JF9 b03137dbf47e
  easy: ZPQFGW D96DXQ MBB76W TKJ8HC 97ff7edc0083
  hard: SNV8V4 SHKDJC P9HKQ5 VK2T95 2ba8209c8f5f
  medical: W8G6ZG MS4VCH PBXS82 XKKX2G 612bfaa9639e
  sklearn: XBBMSB PKH2DD H7FHX8 RXFSXD cc755641997b
  ask brier: TTGZMS GH3244 ZJVV56 BW8FR8 313b2bd32a61
  ask brier, choices: NWKF3G VGB9RJ RHH7TH MBS9D5 4b99d595e6b3
  ask log_loss: RC78Z9 D7WCKG JXK8CB P83H82 f5c1325d3c13
  ask log_loss, choices: D34QJJ QB3BGK DRPF2N G2CRM7 15d9142c938a
  ask confidence: NC9ZCB B9BT6B R2H2V8 CF65Q2 dc94b288efbf
  ask confidence, choices: FCV7H8 VGWDS5 SNHGQD XMTQKR 7783aa55bfb5
  ask observed: TS9MV4 X5877Q NCJFPP XKPW6X 75cb570a81f4
  ask observed, choices: S9GZ7V CPTP92 ZMJCKT ZW9J85 6b99a3641cac
  ask ece: DQFPBT D76FRD CVFK9J KRSNXH c7c6114bf345
  ask ece, choices: HC3JQ2 WRVQVW DWKR4F VN9J4K 684d30bf3c92
  ask reading: P4GN79 FSNGNT FG8SJM KK4MQ3 76681a596487
  ask reading, choices: H6HDRR FJM4ZX CW2P22 Q4FBGS 8c5397f9e1bd
first default draw:
  question: calibration-gcdb
  code: PKM2W9HH
  title: '예약 부도 예측: 확률의 보정'
  intent: 예측 확률이 실제와 얼마나 맞는지를 수와 그림으로 평가할 수 있다.
  scene:
  - Text:
      text: 예측 모델이 예약 6건에 대해 낸 점수를 실제 부류와 함께 표로 나타냈다. 양성은 **손님이 오지 않은 예약**이다. 점수는 **양성일 확률**을 예측한 값이다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      rows:
      - - 실제
        - 방문
        - 부도
        - 방문
        - 부도
        - 부도
        - 방문
      - - 점수
        - '0.30'
        - '0.15'
        - '0.65'
        - '0.80'
        - '0.70'
        - '0.35'
      row_heads: true
  - Note:
      text: 브라이어 점수(Brier score)는 확률과 실제 값(1 또는 0)의 차를 제곱해 평균한 값이다.
  - Note:
      text: 로그 손실(log loss)은 실제 부류에 준 확률의 자연로그에 −1을 곱해 평균한 값이다.
  - Table:
      head:
      - x
      - '0.15'
      - '0.20'
      - '0.30'
      - '0.35'
      - '0.65'
      - '0.70'
      - '0.80'
      - '0.85'
      rows:
      - - ln x
        - −1.897
        - −1.609
        - −1.204
        - −1.050
        - −0.431
        - −0.357
        - −0.223
        - −0.163
      caption: 자연로그표
      row_heads: true
  - Text:
      text: 그림은 다른 모델 M이 예측한 확률을 다섯 구간으로 나누어, 구간마다 평균 확률과 실제 양성 비율을 찍은 것이다.
  - Drawing:
      width: 84
      height: 66
      alt: 가로축이 평균 확률, 세로축이 실제 양성 비율인 그림. 점은 차례로 (0.1, 0.01), (0.3, 0.1), (0.5, 0.26), (0.7, 0.49), (0.9, 0.81)
      shapes: f349d82dddd7
  parts:
  - Part:
      name: brier
      prompt: 브라이어 점수(Brier score)를 구하시오.
      form: number
      key: 0
  - Part:
      name: log_loss
      prompt: 로그 손실(log loss)을 구하시오.
      form: number
      key: 0
  - Part:
      name: reading
      prompt: 모델 M의 예측 확률에 대한 설명으로 옳은 것은?
      form: choice
      options:
      - Option:
          text: 낮은 구간에서는 실제보다 높게, 높은 구간에서는 낮게 매긴다.
          misconception: reliability-misread
      - Option:
          text: 어느 구간에서나 확률을 실제 양성 비율보다 높게 매긴다.
      - Option:
          text: 어느 구간에서나 확률이 실제 양성 비율과 거의 같다.
          misconception: reliability-misread
      - Option:
          text: 어느 구간에서나 확률을 실제 양성 비율보다 낮게 매긴다.
          misconception: reliability-reversed
      - Option:
          text: 낮은 구간에서는 실제보다 낮게, 높은 구간에서는 높게 매긴다.
          misconception: reliability-misread
      key: 1
      working:
      - Text:
          text: 모든 구간의 점이 대각선보다 아래에 있다. 점이 대각선보다 아래에 있으면 확률을 실제보다 높게, 위에 있으면 낮게 매긴 것이다.
  steps:
  - Step:
      name: total
      formula: '6'
      label: 사례 수
      domain: count
      unit: 건
  - Step:
      name: score1
      formula: '0.3'
      label: 점수
      domain: ratio
  - Step:
      name: score2
      formula: '0.15'
      label: 점수
      domain: ratio
  - Step:
      name: score3
      formula: '0.65'
      label: 점수
      domain: ratio
  - Step:
      name: score4
      formula: '0.8'
      label: 점수
      domain: ratio
  - Step:
      name: score5
      formula: '0.7'
      label: 점수
      domain: ratio
  - Step:
      name: score6
      formula: '0.35'
      label: 점수
      domain: ratio
  - Step:
      name: squares1
      formula: (score1 - 0) ^ 2
      label: 제곱1
      domain: number
      why: '**양성은 1, 음성은 0**으로 놓고, 번호 순으로 점수와의 차를 제곱해 더한다.'
  - Step:
      name: squares2
      formula: (score2 - 1) ^ 2
      label: 제곱2
      domain: number
  - Step:
      name: squares3
      formula: (score3 - 0) ^ 2
      label: 제곱3
      domain: number
  - Step:
      name: squares4
      formula: (score4 - 1) ^ 2
      label: 제곱4
      domain: number
  - Step:
      name: squares5
      formula: (score5 - 1) ^ 2
      label: 제곱5
      domain: number
  - Step:
      name: squares6
      formula: (score6 - 0) ^ 2
      label: 제곱6
      domain: number
  - Step:
      name: squares
      formula: squares1 + squares2 + squares3 + squares4 + squares5 + squares6
      label: 제곱의 합
      domain: number
  - Step:
      name: brier
      formula: squares / total
      label: 브라이어 점수
      domain: ratio
      meaning: 0에 가까울수록 좋다. 언제나 0.5라고만 답하는 모델은 0.25이다.
  - Step:
      name: losses1
      formula: -ln(1 - score1)
      label: 손실1
      domain: number
      why: 실제 부류에 준 확률은 **양성이면 점수, 음성이면 1 − 점수**이다. 번호 순으로 그 자연로그에 −1을 곱해 더한다.
  - Step:
      name: losses2
      formula: -ln(score2)
      label: 손실2
      domain: number
  - Step:
      name: losses3
      formula: -ln(1 - score3)
      label: 손실3
      domain: number
  - Step:
      name: losses4
      formula: -ln(score4)
      label: 손실4
      domain: number
  - Step:
      name: losses5
      formula: -ln(score5)
      label: 손실5
      domain: number
  - Step:
      name: losses6
      formula: -ln(1 - score6)
      label: 손실6
      domain: number
  - Step:
      name: losses
      formula: losses1 + losses2 + losses3 + losses4 + losses5 + losses6
      label: 손실의 합
      domain: number
  - Step:
      name: log_loss
      formula: losses / total
      label: 로그 손실
      domain: number
      meaning: 0에 가까울수록 좋고, 자신 있게 틀린 예측 하나가 값을 크게 키운다. 언제나 0.5라고만 답하면 약 0.69이다.
  misconceptions:
  - Misconception:
      id: brier-unsquared
      title: 차를 제곱하지 않음
      diagnosis: 차의 절댓값을 평균한 것 같습니다.
      advice: 양성은 1, 음성은 0으로 놓고 확률과의 차를 제곱한 뒤, 사례 수로 나눕니다.
      reteach: 확률, 실제 값, 차, 제곱을 한 줄씩 적는 표를 만들어 계산하게 해 보세요.
      overrides:
      - - squares1
        - abs(score1 - 0)
      - - squares2
        - abs(score2 - 1)
      - - squares3
        - abs(score3 - 0)
      - - squares4
        - abs(score4 - 1)
      - - squares5
        - abs(score5 - 1)
      - - squares6
        - abs(score6 - 0)
      parts:
      - brier
  - Misconception:
      id: loss-undivided
      title: 사례 수로 나누지 않음
      diagnosis: 사례마다 구한 값을 더하기만 한 것 같습니다.
      advice: 더한 값을 전체 사례 수로 나눕니다.
      reteach: 사례가 늘어도 값이 커지면 안 되는 까닭을 말하게 해 보세요.
      overrides:
      - - brier
        - squares
      - - log_loss
        - losses
      parts:
      - brier
      - log_loss
  - Misconception:
      id: loss-reversed
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성을 0, 음성을 1로 놓은 것 같습니다.
      advice: 점수는 양성일 확률입니다. 양성은 1, 음성은 0이고, 음성인 사례도 계산에 넣습니다.
      reteach: 음성인 사례 하나를 골라, 점수가 낮을수록 벌점이 작아지는지 확인하게 해 보세요.
      overrides:
      - - squares1
        - (score1 - 1) ^ 2
      - - squares2
        - (score2 - 0) ^ 2
      - - squares3
        - (score3 - 1) ^ 2
      - - squares4
        - (score4 - 0) ^ 2
      - - squares5
        - (score5 - 0) ^ 2
      - - squares6
        - (score6 - 1) ^ 2
      - - losses1
        - -ln(score1)
      - - losses2
        - -ln(1 - score2)
      - - losses3
        - -ln(score3)
      - - losses4
        - -ln(1 - score4)
      - - losses5
        - -ln(1 - score5)
      - - losses6
        - -ln(score6)
      parts:
      - brier
      - log_loss
  - Misconception:
      id: brier-thresholded
      title: 확률을 0이나 1로 바꿈
      diagnosis: 확률을 0.5에서 잘라 0이나 1로 바꾼 뒤 계산한 것 같습니다.
      advice: 양성은 1, 음성은 0으로 놓고 확률과의 차를 제곱한 뒤, 사례 수로 나눕니다.
      reteach: 확률, 실제 값, 차, 제곱을 한 줄씩 적는 표를 만들어 계산하게 해 보세요.
      overrides:
      - - squares1
        - (round(score1) - 0) ^ 2
      - - squares2
        - (round(score2) - 1) ^ 2
      - - squares3
        - (round(score3) - 0) ^ 2
      - - squares4
        - (round(score4) - 1) ^ 2
      - - squares5
        - (round(score5) - 1) ^ 2
      - - squares6
        - (round(score6) - 0) ^ 2
      parts:
      - brier
  - Misconception:
      id: brier-rooted
      title: 제곱근을 구함
      diagnosis: 평균한 뒤 제곱근까지 구한 것 같습니다.
      advice: 양성은 1, 음성은 0으로 놓고 확률과의 차를 제곱한 뒤, 사례 수로 나눕니다.
      reteach: 확률, 실제 값, 차, 제곱을 한 줄씩 적는 표를 만들어 계산하게 해 보세요.
      overrides:
      - - brier
        - sqrt(squares / total)
      parts:
      - brier
  - Misconception:
      id: loss-only-positives
      title: 음성인 사례를 빠뜨림
      diagnosis: 양성인 사례의 값만 더한 것 같습니다.
      advice: 점수는 양성일 확률입니다. 양성은 1, 음성은 0이고, 음성인 사례도 계산에 넣습니다.
      reteach: 음성인 사례 하나를 골라, 점수가 낮을수록 벌점이 작아지는지 확인하게 해 보세요.
      overrides:
      - - squares1
        - '0'
      - - squares3
        - '0'
      - - squares6
        - '0'
      - - losses1
        - '0'
      - - losses3
        - '0'
      - - losses6
        - '0'
      parts:
      - brier
      - log_loss
  - Misconception:
      id: loss-score-as-is
      title: 음성에도 점수를 그대로 넣음
      diagnosis: 음성인 사례에서 점수를 1에서 빼지 않고 로그에 넣은 것 같습니다.
      advice: 양성에는 점수를, 음성에는 1에서 점수를 뺀 값을 자연로그에 넣고, 부호를 바꾸어 평균합니다.
      reteach: 사례마다 ‘실제 부류에 준 확률’을 먼저 적고, 그 값이 작을수록 손실이 커짐을 확인시켜 주세요.
      overrides:
      - - losses1
        - -ln(score1)
      - - losses3
        - -ln(score3)
      - - losses6
        - -ln(score6)
      parts:
      - log_loss
  - Misconception:
      id: loss-base-10
      title: 상용로그를 씀
      diagnosis: 자연로그(ln) 대신 밑이 10인 로그를 쓴 것 같습니다.
      advice: 양성에는 점수를, 음성에는 1에서 점수를 뺀 값을 자연로그에 넣고, 부호를 바꾸어 평균합니다.
      reteach: 사례마다 ‘실제 부류에 준 확률’을 먼저 적고, 그 값이 작을수록 손실이 커짐을 확인시켜 주세요.
      overrides:
      - - log_loss
        - losses / ln(10) / total
      parts:
      - log_loss
  - Misconception:
      id: loss-base-2
      title: 밑이 2인 로그를 씀
      diagnosis: 자연로그(ln) 대신 밑이 2인 로그를 쓴 것 같습니다.
      advice: 양성에는 점수를, 음성에는 1에서 점수를 뺀 값을 자연로그에 넣고, 부호를 바꾸어 평균합니다.
      reteach: 사례마다 ‘실제 부류에 준 확률’을 먼저 적고, 그 값이 작을수록 손실이 커짐을 확인시켜 주세요.
      overrides:
      - - log_loss
        - losses / ln(2) / total
      parts:
      - log_loss
  - Misconception:
      id: loss-no-sign
      title: 부호를 바꾸지 않음
      diagnosis: 로그의 평균에 −1을 곱하지 않은 것 같습니다.
      advice: 양성에는 점수를, 음성에는 1에서 점수를 뺀 값을 자연로그에 넣고, 부호를 바꾸어 평균합니다.
      reteach: 사례마다 ‘실제 부류에 준 확률’을 먼저 적고, 그 값이 작을수록 손실이 커짐을 확인시켜 주세요.
      overrides:
      - - losses1
        - ln(1 - score1)
      - - losses2
        - ln(score2)
      - - losses3
        - ln(1 - score3)
      - - losses4
        - ln(score4)
      - - losses5
        - ln(score5)
      - - losses6
        - ln(1 - score6)
      parts:
      - log_loss
  - Misconception:
      id: reliability-reversed
      title: 대각선의 위아래를 반대로 읽음
      diagnosis: 두 축을 바꿔 읽은 것 같습니다.
      advice: 점이 대각선보다 아래에 있으면 확률이 실제 비율보다 높고, 위에 있으면 낮습니다.
      reteach: 점 하나를 골라 ‘확률을 70%로 매긴 사례 중 실제 양성은 몇 %인가’를 읽게 해 보세요.
  - Misconception:
      id: reliability-misread
      title: 구간마다 대각선과 견주지 않음
      diagnosis: 낮은 쪽과 높은 쪽의 점을 각각 대각선과 견주지 않은 것 같습니다.
      advice: 점이 대각선보다 아래에 있으면 확률이 실제 비율보다 높고, 위에 있으면 낮습니다.
      reteach: 점 하나를 골라 ‘확률을 70%로 매긴 사례 중 실제 양성은 몇 %인가’를 읽게 해 보세요.
  decimals: 2
  answers:
    brier:
      key: '0.25'
      exact: 119/480
      mistakes:
        brier-unsquared: '0.441666667'
        loss-undivided: '1.4875'
        loss-reversed: '0.364583333'
        brier-thresholded: '0.333333333'
        brier-rooted: '0.497912308'
        loss-only-positives: '0.142083333'
    log_loss:
      key: '0.72'
      exact: ''
      mistakes:
        loss-undivided: '4.31421846'
        loss-reversed: '0.943417915'
        loss-only-positives: '0.41282308'
        loss-score-as-is: '0.860252721'
        loss-base-10: '0.312273545'
        loss-base-2: '1.03735026'
        loss-no-sign: '-0.719036411'
    reading:
      key: ②
      exact: ''
      mistakes: {}
