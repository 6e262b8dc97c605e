digests:
  default: Q5MMCF THKPBP N5G5DS G98ZTZ 2559dc61cdd5
  choices: RD68FG R3SSFB VB7Q42 KSCTKZ 4886541cf5cf
  decimals: HNWMNM XKTK8P MSBT4G K87GRJ 022135537179
  easy: Q57T2X BX6B32 P9H2J7 FBRNWN 4db3d6e243da
  hard: BF6JQF WB3SB5 H8JTHV KXMGCX 32b8b87d6c07
  medical: D5Z9MX D9MX8Z DQ2BR2 MHKGJ4 bc5f8c754c87
  sklearn: XPKS3H B2DR5F RC235B QQF2B2 b07d5f81ae89
  ask macro_precision: ZPM8BK D7MJ8R XPRQV3 H9G8WH 22bf3bdc134c
  ask macro_precision, choices: XXW84J P44BJ7 PBJKZX GCHJ99 3405111e695e
  ask macro_recall: NB79FM BW5J6N GBR22F JSSFVH 87e60bf0d900
  ask macro_recall, choices: R834N7 X3K3R5 PQTWVN FKKCXG 527edb1dd209
  ask macro_f1: WZ3G8P SC8W55 HX983V PQK29H cebbedf5e9b0
  ask macro_f1, choices: D6VXSB Q8R2NR J5NSC8 Q7K8JX eac1e9a2486b
  ask micro_precision: TJJQQD N8HK3B NW7G4X V4QZVM 44adcc0458a1
  ask micro_precision, choices: QJV76F FGZMS4 BDWT9R FSFTXK 25d66c350082
  ask micro_recall: FRX36W TSCSWT CQBPZN ZMTXPM 676edf291c22
  ask micro_recall, choices: VX4MCJ VVFFN3 XKGW6D MG7JFC 0ca3ee978cb0
  ask micro_f1: P43PGS DNC45Z M8DTHW Q7XD9H 3434df515336
  ask micro_f1, choices: MD8TTN NQ9C6T DS9T8H DB8JCJ c6fef9a21dd5
  ask weighted_precision: SBF2TC RXNM3F RBC9QX VRVD9D 8032b51c615f
  ask weighted_precision, choices: VQ5QHQ Z63H4Z WZ9XWJ PW9RW7 74a02961c944
  ask weighted_recall: R4ZC3W SQB9DD N5BNQ9 DWRVR9 64aa9773c209
  ask weighted_recall, choices: XTFN6Q QDDVG4 KDKQ2V F76923 f82e4eb8aaa3
  ask weighted_f1: V7ZR66 HP8CTT DGPDPH G5BXFD cdf73094b13f
  ask weighted_f1, choices: PBMCMD ZK53P8 QR3M4V CJTCR4 b53dcc015450
  ask accuracy: MBSBS5 CPX5HV J6P656 ZFG5V3 83b911e55216
  ask accuracy, choices: CB6VK5 FPCWS3 FWDF5K VZKZH7 9d7858dec363
first default draw:
  question: averages-h3bq
  code: GH3NWTWJ
  title: 재활용품 선별
  intent: 부류마다 구한 지표를 여러 방법으로 평균하고, 그 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 어느 선별장의 로봇이 재활용품 116개를 재질에 따라 분류했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 종이
      - 유리
      - 캔
      columns:
      - 종이
      - 유리
      - 캔
      cells:
      - - '24'
        - '1'
        - '2'
      - - '10'
        - '56'
        - '4'
      - - '9'
        - '1'
        - '9'
      caption: '단위: 개'
      totals: false
  - Note:
      text: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균이다.
  - Note:
      text: 마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값이다.
  parts:
  - Part:
      name: macro_precision
      prompt: 정밀도의 매크로(macro) 평균을 구하시오.
      form: number
      key: 0
  - Part:
      name: macro_recall
      prompt: 재현율의 매크로(macro) 평균을 구하시오.
      form: number
      key: 0
  - Part:
      name: micro_precision
      prompt: 정밀도의 마이크로(micro) 평균을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '116'
      label: 전체 수
      domain: count
      unit: 개
  - Step:
      name: tp0
      formula: '24'
      label: 종이 TP
      domain: count
      unit: 개
  - Step:
      name: actual0
      formula: '27'
      label: 종이 실제 수
      domain: count
      unit: 개
  - Step:
      name: predicted0
      formula: '43'
      label: 종이 예측 수
      domain: count
      unit: 개
  - Step:
      name: tp1
      formula: '56'
      label: 유리 TP
      domain: count
      unit: 개
  - Step:
      name: actual1
      formula: '70'
      label: 유리 실제 수
      domain: count
      unit: 개
  - Step:
      name: predicted1
      formula: '58'
      label: 유리 예측 수
      domain: count
      unit: 개
  - Step:
      name: tp2
      formula: '9'
      label: 캔 TP
      domain: count
      unit: 개
  - Step:
      name: actual2
      formula: '19'
      label: 캔 실제 수
      domain: count
      unit: 개
  - Step:
      name: predicted2
      formula: '15'
      label: 캔 예측 수
      domain: count
      unit: 개
  - Step:
      name: precision_0
      formula: tp0 / predicted0
      label: 종이 정밀도
      domain: ratio
  - Step:
      name: precision_1
      formula: tp1 / predicted1
      label: 유리 정밀도
      domain: ratio
  - Step:
      name: precision_2
      formula: tp2 / predicted2
      label: 캔 정밀도
      domain: ratio
  - Step:
      name: recall_0
      formula: tp0 / actual0
      label: 종이 재현율
      domain: ratio
  - Step:
      name: recall_1
      formula: tp1 / actual1
      label: 유리 재현율
      domain: ratio
  - Step:
      name: recall_2
      formula: tp2 / actual2
      label: 캔 재현율
      domain: ratio
  - Step:
      name: f1_0
      formula: 2 * precision_0 * recall_0 / (precision_0 + recall_0)
      label: 종이 F1
      domain: ratio
  - Step:
      name: f1_1
      formula: 2 * precision_1 * recall_1 / (precision_1 + recall_1)
      label: 유리 F1
      domain: ratio
  - Step:
      name: f1_2
      formula: 2 * precision_2 * recall_2 / (precision_2 + recall_2)
      label: 캔 F1
      domain: ratio
  - Step:
      name: hits
      formula: tp0 + tp1 + tp2
      label: TP의 합
      domain: count
      why: 대각선의 칸을 모두 더한다.
  - Step:
      name: accuracy
      formula: hits / total
      label: 정확도
      domain: ratio
      meaning: 전체 중 {accuracy:%}을(를) 맞혔다.
  - Step:
      name: micro_precision
      formula: hits / total
      label: 마이크로 정밀도
      domain: ratio
      why: 틀린 사례는 저마다 한 부류의 FP이므로, TP의 합과 FP의 합을 더하면 전체 수이다.
      meaning: 사례마다 부류가 하나이면 마이크로 평균은 정확도와 같고, 큰 부류의 영향을 많이 받는다.
      term: precision
  - Step:
      name: micro_recall
      formula: hits / total
      label: 마이크로 재현율
      domain: ratio
      why: 틀린 사례는 저마다 한 부류의 FN이므로, TP의 합과 FN의 합을 더하면 전체 수이다.
      meaning: 사례마다 부류가 하나이면 마이크로 평균은 정확도와 같고, 큰 부류의 영향을 많이 받는다.
      term: recall
  - Step:
      name: micro_f1
      formula: hits / total
      label: 마이크로 F1
      domain: ratio
      why: FP의 합과 FN의 합이 같아 마이크로 정밀도와 마이크로 재현율이 같으므로, 그 조화평균도 같은 값이다.
      meaning: 사례마다 부류가 하나이면 마이크로 평균은 정확도와 같고, 큰 부류의 영향을 많이 받는다.
      term: f1
  - Step:
      name: macro_precision
      formula: (precision_0 + precision_1 + precision_2) / 3
      label: 매크로 정밀도
      domain: ratio
      why: 부류별 값을 더해 **부류의 수**로 나눈다.
      meaning: 매크로 평균은 작은 부류도 큰 부류와 똑같이 반영한다.
      term: precision
  - Step:
      name: weighted_precision
      formula: actual0 / total * precision_0 + actual1 / total * precision_1 + actual2 / total * precision_2
      label: 가중 정밀도
      domain: ratio
      why: 부류별 값에 그 부류의 **실제 비율**을 곱해 더한다.
      term: precision
  - Step:
      name: macro_recall
      formula: (recall_0 + recall_1 + recall_2) / 3
      label: 매크로 재현율
      domain: ratio
      why: 부류별 값을 더해 **부류의 수**로 나눈다.
      meaning: 매크로 평균은 작은 부류도 큰 부류와 똑같이 반영한다.
      term: recall
  - Step:
      name: weighted_recall
      formula: actual0 / total * recall_0 + actual1 / total * recall_1 + actual2 / total * recall_2
      label: 가중 재현율
      domain: ratio
      why: 부류별 값에 그 부류의 **실제 비율**을 곱해 더한다.
      term: recall
  - Step:
      name: macro_f1
      formula: (f1_0 + f1_1 + f1_2) / 3
      label: 매크로 F1
      domain: ratio
      why: 부류별 값을 더해 **부류의 수**로 나눈다.
      meaning: 매크로 평균은 작은 부류도 큰 부류와 똑같이 반영한다.
      term: f1
  - Step:
      name: weighted_f1
      formula: actual0 / total * f1_0 + actual1 / total * f1_1 + actual2 / total * f1_2
      label: 가중 F1
      domain: ratio
      why: 부류별 값에 그 부류의 **실제 비율**을 곱해 더한다.
      term: f1
  misconceptions:
  - Misconception:
      id: macro-precision-as-micro
      title: 매크로 정밀도 대신 마이크로 평균을 구함
      diagnosis: 개수를 모두 합쳐서 계산한 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_precision
        - accuracy
      parts:
      - macro_precision
  - Misconception:
      id: macro-precision-turned
      title: 정밀도와 재현율을 바꿈
      diagnosis: 실제 수와 예측 수를 바꿔 나눈 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_precision
        - macro_recall
      parts:
      - macro_precision
  - Misconception:
      id: macro-precision-undivided
      title: 더하기만 하고 부류의 수로 나누지 않음
      diagnosis: 부류별 값을 더하기만 한 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_precision
        - macro_precision * 3
      parts:
      - macro_precision
  - Misconception:
      id: macro-recall-as-micro
      title: 매크로 재현율 대신 마이크로 평균을 구함
      diagnosis: 개수를 모두 합쳐서 계산한 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_recall
        - accuracy
      parts:
      - macro_recall
  - Misconception:
      id: macro-recall-turned
      title: 정밀도와 재현율을 바꿈
      diagnosis: 실제 수와 예측 수를 바꿔 나눈 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_recall
        - macro_precision
      parts:
      - macro_recall
  - Misconception:
      id: macro-recall-undivided
      title: 더하기만 하고 부류의 수로 나누지 않음
      diagnosis: 부류별 값을 더하기만 한 것 같습니다.
      advice: 매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - macro_recall
        - macro_recall * 3
      parts:
      - macro_recall
  - Misconception:
      id: micro-precision-as-macro
      title: 마이크로 정밀도 대신 매크로 평균을 구함
      diagnosis: 부류별 값을 단순히 평균한 것 같습니다.
      advice: 마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - micro_precision
        - macro_precision
      parts:
      - micro_precision
  - Misconception:
      id: micro-precision-errors-twice
      title: 틀린 사례를 두 번 셈
      diagnosis: 분모에 FP의 합과 FN의 합을 모두 넣은 것 같습니다.
      advice: 마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - micro_precision
        - hits / (2 * total - hits)
      parts:
      - micro_precision
  - Misconception:
      id: micro-precision-with-tn
      title: 맞힌 수에 TN까지 넣음
      diagnosis: 부류별 2×2 표의 TN까지 맞힌 수에 넣은 것 같습니다.
      advice: 마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - micro_precision
        - 1 - 2 * (total - hits) / (3 * total)
      parts:
      - micro_precision
  - Misconception:
      id: micro-precision-complement
      title: 맞힌 비율 대신 틀린 비율을 구함
      diagnosis: 대각선 밖의 칸을 더해 틀린 비율을 구한 것 같습니다.
      advice: 마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값입니다.
      reteach: 부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요.
      overrides:
      - - micro_precision
        - 1 - accuracy
      parts:
      - micro_precision
  working:
  - Text:
      text: 대각선의 칸이 각 부류의 TP이다. 부류마다 실제 수와 예측 수를 더해 둔다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 종이
      - 유리
      - 캔
      - 합계
      columns:
      - 종이
      - 유리
      - 캔
      - 합계
      cells:
      - - '24'
        - '1'
        - '2'
        - '27'
      - - '10'
        - '56'
        - '4'
        - '70'
      - - '9'
        - '1'
        - '9'
        - '19'
      - - '43'
        - '58'
        - '15'
        - '116'
      caption: '단위: 개'
      totals: true
  decimals: 2
  answers:
    macro_precision:
      key: '0.71'
      exact: 13241/18705
      mistakes:
        macro-precision-as-micro: '0.767241379'
        macro-precision-turned: '0.7208577'
        macro-precision-undivided: '2.12365678'
    macro_recall:
      key: '0.72'
      exact: 1849/2565
      mistakes:
        macro-recall-as-micro: '0.767241379'
        macro-recall-turned: '0.707885592'
        macro-recall-undivided: '2.1625731'
    micro_precision:
      key: '0.77'
      exact: 89/116
      mistakes:
        micro-precision-as-macro: '0.707885592'
        micro-precision-errors-twice: '0.622377622'
        micro-precision-with-tn: '0.844827586'
        micro-precision-complement: '0.232758621'
