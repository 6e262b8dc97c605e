digests:
  default: W3H9QP RJZFZD CFWP5H X79ZMC 3ea70a8e8f74
  choices: HMP3R9 H2VD63 KJK6FC RK2ZRZ a79ffe7a6d23
  decimals: TJMHNM HRJKFZ N9W72P NPW6ZP 418b9d8c2c2d
  easy: BDMRSP HBMJM8 K4B3KP J2SFNV a00ed30f43de
  hard: GPRX8T BS3PF5 PZ7GSD FDG2QQ 192b9ca26095
  medical: KWWMVV KCRXBB J4CMV8 SP7TXH ea70b69d0e41
  sklearn: M4PN8D SZDN8P WD2X8F KG8X2Z fd809fd732ae
  ask combination: P7B23Q WZBX4R Q9FFFH MF6FZV 1c1a7bd519a9
  ask combination, choices: V42FQ8 KJF7BT VZ76CM QPSPDN 012ce352c283
  ask incorrect: HVBMZN B9CPMQ F9JD99 PZ5MRS 4f2e822256d1
  ask incorrect, choices: TC2KRH WMBX7N JT6XH7 ZJZFRZ 9a9f3336548c
first default draw:
  question: statements-qgkz
  code: T69BFTNV
  title: 올빼미 울음소리 탐지
  intent: 혼동행렬을 읽고, 그에 대한 설명이 옳은지 계산하여 판단할 수 있다.
  scene:
  - Text:
      text: 어느 생태 연구 팀이 밤의 숲에서 얻은 녹음 183개에서 모델로 올빼미 소리를 찾고, 직접 들어 본 결과와 비교했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 올빼미 있음(양성)
      - 올빼미 없음(음성)
      columns:
      - 있음(양성)
      - 없음(음성)
      cells:
      - - '52'
        - '7'
      - - '13'
        - '111'
      caption: '양성: 올빼미 있음, 단위: 개'
      totals: false
  - Box:
      title: 보기
      lines:
      - ㄱ. 다른 칸은 그대로이고 FP만 25개 늘면 정밀도는 변하지 않는다.
      - ㄴ. 거짓 양성률(FPR)은 약 0.10이다.
      - ㄷ. 실제로 올빼미 소리가 담긴 녹음 중 올빼미가 없다고 판정된 녹음은 7개이다.
  parts:
  - Part:
      name: combination
      prompt: 옳은 것만을 <보기>에서 있는 대로 고른 것은?
      form: choice
      options:
      - Option:
          text: ㄱ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄴ, ㄷ이 빠져 있다.
      - Option:
          text: ㄷ
          misconception: misjudged-rate
          why: 옳은 ㄴ이 빠져 있다.
      - Option:
          text: ㄱ, ㄴ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄷ이 빠져 있다.
      - Option:
          text: ㄱ, ㄷ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄴ이 빠져 있다.
      - Option:
          text: ㄴ, ㄷ
      key: 4
      working:
      - Text:
          text: '**ㄱ. 거짓.** 정밀도의 식 $TP / (TP + FP)$에는 FP가 분모에만 있다. 따라서 낮아진다.'
      - Text:
          text: '**ㄴ. 참.** FPR은 $FP / (FP + TN)$ = $13/124$ ≈ 0.10이다.'
      - Text:
          text: '**ㄷ. 참.** 실제로 올빼미 소리가 담긴 녹음 중 올빼미가 없다고 판정된 녹음은 FN이므로 7개이다.'
  misconceptions:
  - Misconception:
      id: cell-and-formula
      title: 칸이 변할 때 지표의 변화를 잘못 봄
      diagnosis: 그 칸이 지표의 식에 들어 있는지 살피지 않은 것 같습니다.
      advice: 식을 쓰고, 변하는 칸이 분자에 있는지, 분모에만 있는지, 아예 없는지 확인하세요.
      reteach: 한 칸만 바꾼 표에서 네 비율을 다시 구해, 변한 것과 그대로인 것을 나누게 해 보세요.
  - Misconception:
      id: misjudged-rate
      title: 비율을 잘못 구해 판단함
      diagnosis: 설명에 나온 비율을 잘못 구했거나, 계산하지 않고 어림한 것 같습니다.
      advice: 설명마다 식을 쓰고 표의 수를 넣어 확인하세요.
      reteach: ㄱ, ㄴ, ㄷ 옆에 식과 값을 적은 뒤에만 ○, ×를 표시하게 해 보세요.
  working:
  - Text:
      text: 양성은 **실제로 올빼미 소리가 담긴 녹음**이다. 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 올빼미 있음(양성)
      - 올빼미 없음(음성)
      columns:
      - 있음(양성)
      - 없음(음성)
      cells:
      - - '52'
        - '7'
      - - '13'
        - '111'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    combination:
      key: ⑤
      exact: ''
      mistakes: {}
