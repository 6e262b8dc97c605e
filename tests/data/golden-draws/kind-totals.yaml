digests:
  default: X8VGQ6 H8HHSD K5JSJ9 CM8NFR 5a5e06142b9c
  choices: RDNP7Q K6VH6T BZMSMJ H6N7F2 41beb58750ed
  decimals: C4VKQQ JJRH5X RQQ5ZC BQ69ZD 47d98347c665
  easy: TCCKSZ BWTF4Q XWHVBF SGW8KX 4c9ff98587c6
  hard: GJVNBN V9NK95 KZ54QV MS7W9R 908fa65d8092
  medical: FBXWP5 D7DD9W RX2ZP6 JGV3K7 b3c8cbdd888e
  sklearn: SHW7GQ CSWFKC WTM78P B5JGSG 15ba46210d5f
  ask positives: GKQSDG QG9B43 ZVN73H GHHG9B 76dc54c9c35b
  ask positives, choices: D3FSKC DC3DWD XHGND6 GMGVHH 593f373c3317
  ask negatives: N2RBQV T8R6JG TX8KK4 PMBBD2 edfec5db50d9
  ask negatives, choices: JJW5JW N4TM7J FBMW6S FKJPKX 9c096a51af19
  ask predicted_positives: P5R8MK F8MMKG TX2942 W3B9CW 77af31ce7757
  ask predicted_positives, choices: M7X7HD FHH6Q3 ZT652K ZHRJQQ 5869b7dae399
  ask predicted_negatives: W2D746 CF675D JNSFFS PJM2QS c58069f1265c
  ask predicted_negatives, choices: PNCP9Q MQXPWC W3GHRZ KX5D9J 6257c564dca1
  ask total: VQ2C2R M9CR6N G97PGJ RG3MG7 f98beac4d071
  ask total, choices: G9T6RR GFMDN2 P564ZH WNV4B4 b7a2dd36010f
first default draw:
  question: totals-q36x
  code: TDBT7849
  title: 농작물 병해 진단
  intent: 실제를 기준으로 한 합과 예측을 기준으로 한 합을 구별할 수 있다.
  scene:
  - Text:
      text: 어느 농업 연구소가 상태를 미리 확인해 둔 사과나무 잎 288장으로 병해 진단 앱을 시험했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(앱의 판정)
      rows:
      - 병듦(양성)
      - 건강함(음성)
      columns:
      - 병듦(양성)
      - 건강함(음성)
      cells:
      - - '97'
        - '12'
      - - '33'
        - '146'
      caption: '양성: 병듦, 단위: 장'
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
      formula: '97'
      label: TP
      domain: count
      unit: 장
  - Step:
      name: fn
      formula: '12'
      label: FN
      domain: count
      unit: 장
  - Step:
      name: fp
      formula: '33'
      label: FP
      domain: count
      unit: 장
  - Step:
      name: tn
      formula: '146'
      label: TN
      domain: count
      unit: 장
  - Step:
      name: positives
      formula: tp + fn
      label: 실제 양성 수
      domain: count
      unit: 장
      why: '**실제로 병든 잎**이(가) 들어 있는 칸을 모두 더한다.'
      most: (tp + fn + fp + tn)
  - Step:
      name: negatives
      formula: fp + tn
      label: 실제 음성 수
      domain: count
      unit: 장
      why: '**실제로 건강한 잎**이(가) 들어 있는 칸을 모두 더한다.'
      most: (tp + fn + fp + tn)
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 장
      why: '**병들었다고 판정된 잎**이(가) 들어 있는 칸을 모두 더한다.'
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
      text: 양성은 **실제로 병든 잎**이다. 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(앱의 판정)
      rows:
      - 병듦(양성)
      - 건강함(음성)
      columns:
      - 병듦(양성)
      - 건강함(음성)
      cells:
      - - '97'
        - '12'
      - - '33'
        - '146'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    positives:
      key: '109'
      exact: '109'
      mistakes:
        crosswise-sum: '130'
        hits-only: '97'
        wrong-positive: '179'
        truth-letter: '243'
    negatives:
      key: '179'
      exact: '179'
      mistakes:
        crosswise-sum: '158'
        hits-only: '146'
        n-as-total: '288'
        wrong-positive: '109'
        truth-letter: '45'
    predicted_positives:
      key: '130'
      exact: '130'
      mistakes:
        crosswise-sum: '109'
        hits-only: '97'
        wrong-positive: '158'
