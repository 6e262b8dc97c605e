digests:
  default: GXC4ZS GRH2W7 FGHX54 DD9FTN 6500fe00e433
  choices: Z99BDR CW9Z3G KGN5FT X38J84 575163036c56
  decimals: VSZB4N K92FZH Z882XK ZRGKHW 3b2b9b6ddf93
  easy: ZHTSBJ JDV66R CGGRMB X36N2T 71fda6c4d0bf
  hard: DG7S6V SXSKHQ XGRSSH HJ8BMG 6786172df9e4
  medical: GV3XN9 C9GX4H MP9KJ5 FJJR7K a3446a201805
  sklearn: H7CHTT PVNSFR V65QR8 J4HVMJ b46909e1ad75
  ask positives: PX4G6Z CFWQV6 C42C9W BBVJPC 8f5fe664db57
  ask positives, choices: HXCR2N BK86S3 HW9JSM J95VBD 0c6d992e1887
  ask negatives: HJRB72 GTF9VB CWHNN6 JZQ6RH 4c3aa1890c08
  ask negatives, choices: P6TKTR KQJJK9 Z28ZJX RR7B3D a63f41599c37
  ask predicted_positives: ZGH97C SDBX3M KSRVZG PMHMBN 904a8ca8fa7a
  ask predicted_positives, choices: QRD4JV Z648HQ FVW4J9 F2MDWK b4e05ca5a289
  ask predicted_negatives: Q3JWD4 F8PZ49 T9XT34 D9PNSH 5ba237b088b9
  ask predicted_negatives, choices: ZMDM2H ZMMN2X HSF587 ZBG5V9 b124fe48725d
  ask total: DMFSR2 VN66V9 PRZ8B5 DZ3QRS 79865784761c
  ask total, choices: CGMSZ9 WC28SB NQ5JVZ PVX7VH 5539eefa4190
  ask explain: QDH4D7 WRGKVZ N9NHH5 PH7PMD 06172d3c6382
  ask explain, choices: N9TM62 C85J2J HZZXKM R465K4 5cd2b51fa843
first default draw:
  question: totals-q36x
  code: M9KKKTRM
  title: 독감 신속 검사
  intent: 실제를 기준으로 한 합과 예측을 기준으로 한 합을 구별할 수 있다.
  scene:
  - Text:
      text: 어느 보건소가 열이 나서 찾아온 320명을 신속 검사 키트로 검사하고, 유전자 검사로 독감인지 확인했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 독감(양성)
      - 독감 아님(음성)
      columns:
      - 양성
      - 음성
      cells:
      - - '62'
        - '8'
      - - '12'
        - '238'
      caption: '양성: 독감, 단위: 명'
      totals: false
  parts:
  - Part:
      name: positives
      prompt: 실제 양성의 수(P)를 구하시오.
      form: number
      key: 0
  - Part:
      name: negatives
      prompt: 실제 음성의 수(N)를 구하시오.
      form: number
      key: 0
  - Part:
      name: predicted_positives
      prompt: 양성으로 예측한 사례의 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: tp
      formula: '62'
      label: TP
      domain: count
      unit: 명
  - Step:
      name: fn
      formula: '8'
      label: FN
      domain: count
      unit: 명
  - Step:
      name: fp
      formula: '12'
      label: FP
      domain: count
      unit: 명
  - Step:
      name: tn
      formula: '238'
      label: TN
      domain: count
      unit: 명
  - Step:
      name: positives
      formula: tp + fn
      label: 실제 양성 수
      domain: count
      unit: 명
      why: '**실제로 독감에 걸린 사람**이(가) 들어 있는 칸을 모두 더한다.'
      most: (tp + fn + fp + tn)
  - Step:
      name: negatives
      formula: fp + tn
      label: 실제 음성 수
      domain: count
      unit: 명
      why: '**독감에 걸리지 않은 사람**이(가) 들어 있는 칸을 모두 더한다.'
      most: (tp + fn + fp + tn)
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 명
      why: '**양성 판정을 받은 사람**이(가) 들어 있는 칸을 모두 더한다.'
      most: (tp + fn + fp + tn)
  misconceptions:
  - Misconception:
      id: crosswise-sum
      title: 실제의 합과 예측의 합을 바꿈
      diagnosis: 실제를 기준으로 한 합과 예측을 기준으로 한 합을 바꾼 것 같습니다.
      advice: P와 N은 예측이 아니라 실제를 기준으로 셉니다. 어느 축을 따라 더해야 하는지 확인하세요.
      reteach: 표에서 ‘실제 양성’인 줄과 ‘양성으로 예측’한 줄을 서로 다른 색으로 묶게 해 보세요.
      overrides:
      - - positives
        - tp + fp
      - - negatives
        - fn + tn
      - - predicted_positives
        - tp + fn
      parts:
      - positives
      - negatives
      - predicted_positives
  - Misconception:
      id: hits-only
      title: 맞힌 칸만 셈
      diagnosis: 바르게 예측한 칸만 세고, 같은 줄의 틀린 칸을 빠뜨린 것 같습니다.
      advice: 예측이 틀린 사례도 그 줄의 합에 들어갑니다.
      reteach: 놓친 환자도 환자라는 예를 들고, 한 줄의 두 칸을 함께 묶게 해 보세요.
      overrides:
      - - positives
        - tp
      - - negatives
        - tn
      - - predicted_positives
        - tp
      parts:
      - positives
      - negatives
      - predicted_positives
  - Misconception:
      id: n-as-total
      title: N을 전체 수로 봄
      diagnosis: N을 전체 사례 수로 생각한 것 같습니다.
      advice: 여기서 N은 음성(negative)의 첫 글자이고, 실제 음성의 수를 뜻합니다.
      reteach: 표본 크기 n과 실제 음성의 수 N을 나란히 쓰고, P + N이 전체임을 확인시켜 주세요.
      overrides:
      - - negatives
        - (tp + fn + fp + tn)
      parts:
      - negatives
  - Misconception:
      id: wrong-positive
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성과 음성을 반대로 놓은 것 같습니다.
      advice: 양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.
      reteach: 문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.
      overrides:
      - - tp
        - tn
      - - tn
        - tp
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - positives
      - negatives
      - predicted_positives
  - Misconception:
      id: truth-letter
      title: FN과 TN을 바꿈
      diagnosis: T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.
      advice: 칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.
      reteach: 칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.
      overrides:
      - - fn
        - tn
      - - tn
        - fn
      parts:
      - positives
      - negatives
  working:
  - Text:
      text: 양성은 **실제로 독감에 걸린 사람**이다. 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 독감(양성)
      - 독감 아님(음성)
      columns:
      - 양성
      - 음성
      cells:
      - - '62'
        - '8'
      - - '12'
        - '238'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    positives:
      key: '70'
      exact: '70'
      mistakes:
        crosswise-sum: '74'
        hits-only: '62'
        wrong-positive: '250'
        truth-letter: '300'
    negatives:
      key: '250'
      exact: '250'
      mistakes:
        crosswise-sum: '246'
        hits-only: '238'
        n-as-total: '320'
        wrong-positive: '70'
        truth-letter: '20'
    predicted_positives:
      key: '74'
      exact: '74'
      mistakes:
        crosswise-sum: '70'
        hits-only: '62'
        wrong-positive: '246'
