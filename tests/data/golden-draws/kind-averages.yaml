digests:
  default: R9BN7P JZVJQ3 BT5G9Q HXZ8MM 1359205fd58e
  choices: RJ8DVN NR9226 VGKH2T V8RJP9 8f6890125fe9
  decimals: VFPKZB CWFJR6 QPFHN5 QNMPNP 0f058b93b1ac
  easy: S9TCMN V9P23R H5NXKJ BRMQQ7 8c016080a113
  hard: HM8SZX KNGDW6 S49DMR KXMGCX 57bb7abfb901
  medical: TDQW6T BRHXGK TGBGQD WXDB6C 590361aab4c4
  sklearn: MFWZTW MJFTXK MTND4G QQF2B2 53dc338dfeed
  ask macro_precision: B5PRGT BPBDQC HQJNNM J2ZB4M c5a158b81803
  ask macro_precision, choices: SBMPTF HPDC8Q CFMST2 Z73CWD 529bbffa513b
  ask macro_recall: DT569W SVD3B8 P62MPW BRHJRT 402fd4b0346e
  ask macro_recall, choices: G34SZM TWCWV2 G2DX23 MR2XQB ed7393db2f14
  ask macro_f1: R57W54 ZH8VFT RKMTSS JXXJDN 6b16d85e70b4
  ask macro_f1, choices: P5MG26 KT87MK M6JR8P NDMJZ6 26cf7a5d88a3
  ask micro_precision: HK33ZP QS7ND6 G7XC3V BW6R64 e6a30c0f8af8
  ask micro_precision, choices: MR83VM NKR8SC BHK39B ZCWXX8 ca01cbbdec0c
  ask micro_recall: J9CXNJ DMGK5M SGT7Q6 G2CQPC 952fbc323c47
  ask micro_recall, choices: DMMB3D XGQSQ9 VZ5M83 SNKKTM 188594398258
  ask micro_f1: JT8923 VKBRKW NKBTH6 CZZMH9 a16b2cac8a02
  ask micro_f1, choices: J5GWZ5 B8VVWT RNTNZT XRXFT7 a92c965e1cb3
  ask weighted_precision: W36NRX RXNM3F NBZF4X ST8C3J de747a126c1b
  ask weighted_precision, choices: QHQQM2 T5CS8X SCHKQ2 NF62PS 38908957954b
  ask weighted_recall: J4GGG8 K6J3ZF T3JX7F ZWNTKH 0b783219c40d
  ask weighted_recall, choices: XS64PF D4P4VN NVDGMB RMRF5T c2b266ed561b
  ask weighted_f1: V7ZR66 H3KKD3 D54KF4 Q8W47D 748b046b699c
  ask weighted_f1, choices: MR8D4V CQZKSW GK87J4 WQ3ZQP f125aab3c08b
  ask accuracy: Z6TZR3 SDG8TW RZ7C8R VCKVM2 5513b693d2f8
  ask accuracy, choices: Z74PX5 H7GVGH RJ54FM WHRB63 b7fe672bf6b7
first default draw:
  question: averages-h3bq
  code: VCJ48FD7
  title: 고객 문의 분류
  intent: 부류마다 구한 지표를 여러 방법으로 평균하고, 그 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 어느 쇼핑몰의 챗봇이 고객 문의 116건을 유형에 따라 분류했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 배송
      - 환불
      - 교환
      columns:
      - 배송
      - 환불
      - 교환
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
      caption: '단위: 건'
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
      unit: 건
  - Step:
      name: tp0
      formula: '24'
      label: 배송 TP
      domain: count
      unit: 건
  - Step:
      name: actual0
      formula: '27'
      label: 배송 실제 수
      domain: count
      unit: 건
  - Step:
      name: predicted0
      formula: '43'
      label: 배송 예측 수
      domain: count
      unit: 건
  - Step:
      name: tp1
      formula: '56'
      label: 환불 TP
      domain: count
      unit: 건
  - Step:
      name: actual1
      formula: '70'
      label: 환불 실제 수
      domain: count
      unit: 건
  - Step:
      name: predicted1
      formula: '58'
      label: 환불 예측 수
      domain: count
      unit: 건
  - Step:
      name: tp2
      formula: '9'
      label: 교환 TP
      domain: count
      unit: 건
  - Step:
      name: actual2
      formula: '19'
      label: 교환 실제 수
      domain: count
      unit: 건
  - Step:
      name: predicted2
      formula: '15'
      label: 교환 예측 수
      domain: count
      unit: 건
  - Step:
      name: precision_0
      formula: tp0 / predicted0
      label: 배송 정밀도
      domain: ratio
  - Step:
      name: precision_1
      formula: tp1 / predicted1
      label: 환불 정밀도
      domain: ratio
  - Step:
      name: precision_2
      formula: tp2 / predicted2
      label: 교환 정밀도
      domain: ratio
  - Step:
      name: recall_0
      formula: tp0 / actual0
      label: 배송 재현율
      domain: ratio
  - Step:
      name: recall_1
      formula: tp1 / actual1
      label: 환불 재현율
      domain: ratio
  - Step:
      name: recall_2
      formula: tp2 / actual2
      label: 교환 재현율
      domain: ratio
  - Step:
      name: f1_0
      formula: 2 * precision_0 * recall_0 / (precision_0 + recall_0)
      label: 배송 F1
      domain: ratio
  - Step:
      name: f1_1
      formula: 2 * precision_1 * recall_1 / (precision_1 + recall_1)
      label: 환불 F1
      domain: ratio
  - Step:
      name: f1_2
      formula: 2 * precision_2 * recall_2 / (precision_2 + recall_2)
      label: 교환 F1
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
      title: 매크로 정밀도에서 마이크로 평균을 구함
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
      title: 매크로 정밀도에서 정밀도와 재현율을 바꿈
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
      title: 매크로 정밀도에서 부류의 수로 나누지 않음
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
      title: 매크로 재현율에서 마이크로 평균을 구함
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
      title: 매크로 재현율에서 정밀도와 재현율을 바꿈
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
      title: 매크로 재현율에서 부류의 수로 나누지 않음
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
      title: 마이크로 정밀도에서 매크로 평균을 구함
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
      title: 마이크로 정밀도에서 틀린 사례를 두 번 셈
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
      title: 마이크로 정밀도에서 TN까지 셈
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
      title: 마이크로 정밀도에서 틀린 비율을 구함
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
      - 배송
      - 환불
      - 교환
      - 합계
      columns:
      - 배송
      - 환불
      - 교환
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
      caption: '단위: 건'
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
