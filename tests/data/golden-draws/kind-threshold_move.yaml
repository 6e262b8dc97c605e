digests:
  default: TM2B3X HFBHD9 XTPZJJ XKJ3TZ b237275d6005
  choices: HN4JZB K9XMNS WC3H33 HRDXMJ 7ee80618243f
  decimals: DWC39X QV7P24 CRB7QB M4GZ4C 8e10cf68ce73
  easy: JFSJ9D S2KKPW DMFS6P W9S2M9 0081d206635e
  hard: VSZDG4 NJMSK7 QDJNQV ZBVJ37 0143c7119e3e
  medical: QGRDHC Q88WPB ZCS3QM K5XZ2J 5ae129917c85
  sklearn: ZPHJN2 V7MMDG DBJ5RM JBDHPM 3d2817ec444c
  ask tp: PMK8VM MWBFX4 DDZ36V SQZHTK 94ba83b6b700
  ask tp, choices: XD4S5S X4P5WM NQX6W6 K8ZCX6 a405d6987d05
  ask fn: GPP6N2 QZS642 S5MJQZ JFH7FM d224ecb324f0
  ask fn, choices: HG3QRH F2S923 P9SKQR NMJX5S cbaeabdf7627
  ask fp: QWRF4C GJ2686 WKMRTS Q3GPGH ba1736f8219b
  ask fp, choices: KN4ZKM FCPGXJ QK7J9P C2G8BQ 8af12842fbdc
  ask tn: SWRJN8 ZC4HXK PJ2GKX ZJSMF7 8639d6a0c721
  ask tn, choices: PGH4BN XP2SPQ TRBMJB RMB5NR 80587cd038c4
  ask precision: JT75QJ CB4PTN CV73Q6 Q4RV8W ae34aaec428f
  ask precision, choices: SH94MW FM9HSC SPFXQT N6ZSJH 9d68aa7cfeac
  ask recall: XWKXBN Z2FMZ8 NP5JDF QV2MQH 2993f5975bda
  ask recall, choices: ZM8MCF VB7Q4P PFCHG2 Z97B4M 5fe32650b886
  ask specificity: NZMBZB NNMKMX VBN22P TGX8D4 bd514d1ba226
  ask specificity, choices: MD7H8F RT4FN7 JXBG78 ZJVFWX d62f6651875f
  ask fpr: W3H4P3 ZSK966 CZF8H3 P4VHDM d9bff35a225f
  ask fpr, choices: T9J63J TQ646T JPHJG5 JNP773 1174ea0d54b9
  ask fnr: HVFF74 ZJ7BRN RC5R3Z MGV66G a432386840b6
  ask fnr, choices: K7MPGK FKXQCH JB5JNK N9CQGX 852de1a39dc0
  ask npv: FP8RDZ JXBNWC J79XTQ HGTSSQ a1b9b0997cc6
  ask npv, choices: Q6KVDB TDSXQT RQF8GV QKWG24 95abbb2bcbc3
  ask accuracy: RFJZD8 NVBJP6 M3RRMH TB7ZZM ac70b59d4594
  ask accuracy, choices: DBBW7P K5ZPQJ VQSN4T N58FG4 90b106ace842
  ask error_rate: XZGKZ7 NCCW4X XFRZ9R BK7XRX 57f0eaaa6778
  ask error_rate, choices: C32VFK HDCFF7 BMP99J HDVT7T 6725ab8ea727
  ask f1: SJ8XXF P8GCR5 GD8NFC T9SB63 2623670a5687
  ask f1, choices: QBDPCS N63CB8 Z5223S SN4628 e171b96dea9a
  ask kappa: PWVNMJ Z3JQZD ZCPVZD JBX9PZ 4b7303bcf918
  ask kappa, choices: PZWCVP T72J2H QXD9CG RSVSK6 78866c01e4f7
  ask lift: SKKMQ8 SN48D6 WT5KQ4 NSC4ZJ e423228229a5
  ask lift, choices: SW9ZJH ZW8BJT DNG5ZX PKZ3Z7 278f50bd13b3
  ask mcc: TMR8C5 WG774C WV6WM4 SF7KKD e6301a38f5a1
  ask mcc, choices: RX6429 VSNWDN JFJZ2H JG5WDD 99ec5ed7b508
  ask balanced_accuracy: J8FMSG FQBHN7 ZS6XB6 JFDK5D ec9d1292d2a6
  ask balanced_accuracy, choices: SGW6VP WT7M6F PM9373 Z3WJVR d96453b7ad5b
  ask youden: KXZCKJ JD3RHK MW9CVZ WBHF2B 80654c0396d4
  ask youden, choices: QNSXVC RWVKC2 N734TN F2XJ9D 3d7f6ef8a668
  ask lr_positive: WPQPPG S8H8XG FQXZ6Z N52MHD 0c6decb8b1bc
  ask lr_positive, choices: HPNHRD RXJ8G9 SX2B3S KW9JFW 403fc01dd1de
  ask lr_negative: DDFTGN DPTKHV NGH684 HR8JFP b667c61a1bed
  ask lr_negative, choices: CSPC8Q K9K8B4 GDF85V KJD7V8 f944f1a697c7
  ask changed: R7QVHQ ZH787G FJCR9Q KZ5KZG 346852485de8
  ask changed, choices: TSRBJN XT7263 JFV2PT FZQVS9 2aedcf296c49
  ask never_falls: TCVCP2 M7QG8W X83C92 QQ45GH 26fbe85bb233
  ask never_falls, choices: G9B9KW BWFW9Z Q4SJKZ N7RGQP 1c4e86d1bae9
  ask explain: T2T7SG FVCQTS MV645N M79TH7 16568abc67cd
  ask explain, choices: VHC6B8 TT5HVW NHTV9K F2GMSB 5dc5fbe26f7d
first default draw:
  question: threshold_move-ckxv
  code: SGRVJJDQ
  title: '고객 이탈 예측: 임계값 옮기기'
  intent: 임계값을 옮길 때 어느 사례가 어느 칸으로 가는지 알고, 값의 변화를 설명할 수 있다.
  scene:
  - Text:
      text: 예측 모델이 고객 18명에 대해 낸 점수를 실제 부류와 함께 표로 나타냈다. 양성은 **실제로 해지한 고객**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다.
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
      rows:
      - - 실제
        - 해지
        - 해지
        - 해지
        - 해지
        - 유지
        - 해지
        - 유지
        - 해지
        - 해지
      - - 점수
        - '0.56'
        - '0.49'
        - '0.14'
        - '0.26'
        - '0.15'
        - '0.92'
        - '0.46'
        - '0.09'
        - '0.88'
      row_heads: true
  - Table:
      head:
      - 번호
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      - '18'
      rows:
      - - 실제
        - 유지
        - 해지
        - 유지
        - 유지
        - 해지
        - 유지
        - 유지
        - 해지
        - 유지
      - - 점수
        - '0.24'
        - '0.66'
        - '0.30'
        - '0.19'
        - '0.18'
        - '0.17'
        - '0.43'
        - '0.84'
        - '0.07'
      row_heads: true
  - Text:
      text: 임계값이 0.55일 때의 혼동행렬은 다음과 같다. 이제 임계값을 **0.30**으로 낮춘다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 해지(양성)
      - 유지(음성)
      columns:
      - 해지(양성)
      - 유지(음성)
      cells:
      - - '5'
        - '5'
      - - '0'
        - '8'
      caption: '양성: 해지, 단위: 명'
      totals: false
  parts:
  - Part:
      name: changed
      prompt: 임계값을 옮길 때 예측이 바뀌는 사례의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: 새 임계값에서 재현율(recall)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: precision
      prompt: 새 임계값에서 정밀도(precision)를 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FP
          shapes: 8f6e30233c75
  - Part:
      name: never_falls
      prompt: 고객 이탈 예측에 쓸 새 자료의 점수는 아직 모른다. 그 자료에서도 임계값을 낮출 때 결코 작아지지 __않는__ 것은?
      form: choice
      options:
      - Option:
          text: FP의 수
      - Option:
          text: 거짓 음성률(FNR)
          misconception: threshold-direction
          why: 그대로이거나 작아진다.
      - Option:
          text: TN의 수
          misconception: threshold-direction
          why: 그대로이거나 작아진다.
      - Option:
          text: 정확도(accuracy)
          misconception: assumed-monotone
          why: 자료에 따라 커질 수도 작아질 수도 있다.
      - Option:
          text: FN의 수
          misconception: threshold-direction
          why: 그대로이거나 작아진다.
      key: 0
      working:
      - Text:
          text: 임계값을 낮출 때 TP와 FP는 그대로이거나 늘고, FN과 TN은 그대로이거나 줄어든다. 실제 양성의 수와 실제 음성의 수는 변하지 않으므로, 이 둘을 분모로 하는 비율은 분자를 따라간다.
  steps:
  - Step:
      name: changed
      formula: '4'
      label: 예측이 바뀌는 수
      domain: count
      unit: 명
      why: 두 임계값 중 작은 값 **이상**, 큰 값 **미만**인 점수만 예측이 바뀐다.
      most: '18'
  - Step:
      name: tp
      formula: '6'
      label: TP
      domain: count
      unit: 명
      most: '18'
  - Step:
      name: fn
      formula: '4'
      label: FN
      domain: count
      unit: 명
      most: '18'
  - Step:
      name: fp
      formula: '3'
      label: FP
      domain: count
      unit: 명
      most: '18'
  - Step:
      name: tn
      formula: '5'
      label: TN
      domain: count
      unit: 명
      most: '18'
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 재현율
      domain: ratio
      why: 분모는 **실제로 해지한 고객** {tp + fn}명이다.
      meaning: 실제로 해지한 고객 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 정밀도
      domain: ratio
      why: 분모는 **해지할 것으로 예측된 고객** {tp + fp}명이다.
      meaning: 해지할 것으로 예측된 고객 중 {precision:%}이(가) 실제로 해지한 고객이다.
  misconceptions:
  - Misconception:
      id: unmoved-threshold
      title: 처음 임계값으로 계산함
      diagnosis: 옮기기 전의 임계값으로 계산한 것 같습니다.
      advice: 주어진 혼동행렬은 처음 임계값의 것입니다. 새 임계값으로 다시 세어 보세요.
      reteach: 두 임계값 사이에 있는 사례에 표시하고, 그 사례들만 칸을 옮기게 해 보세요.
      overrides:
      - - tp
        - '5'
      - - fn
        - '5'
      - - fp
        - '0'
      - - tn
        - '8'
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
      - - fp
        - '2'
      - - tn
        - '6'
      - - changed
        - '3'
      parts:
      - changed
      - precision
  - Misconception:
      id: reversed-threshold
      title: 부등호를 반대로 봄
      diagnosis: 점수가 낮은 쪽을 양성으로 예측한 것 같습니다.
      advice: 점수가 높을수록 양성으로 의심됩니다. 임계값 이상인 쪽이 양성 예측입니다.
      reteach: 사례를 점수 순으로 늘어놓고, 가장 높은 점수부터 양성으로 표시하게 해 보세요.
      overrides:
      - - tp
        - '4'
      - - fn
        - '6'
      - - fp
        - '5'
      - - tn
        - '3'
      parts:
      - recall
      - precision
  - Misconception:
      id: all-predicted
      title: 양성 예측을 모두 셈
      diagnosis: 예측이 바뀐 사례가 아니라 양성으로 예측한 사례를 모두 센 것 같습니다.
      advice: 예측이 바뀌는 것은 점수가 두 임계값 사이에 있는 사례뿐입니다.
      reteach: 수직선에 두 임계값을 긋고 그 사이를 색칠하게 해 보세요.
      overrides:
      - - changed
        - '9'
      parts:
      - changed
  - Misconception:
      id: recall-as-precision
      title: 재현율 대신 정밀도를 구함
      diagnosis: 양성으로 예측한 수(TP + FP)로 나눈 것 같습니다. 그 값은 정밀도입니다.
      advice: 재현율은 실제 양성 중 양성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 재현율과 정밀도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - recall
        - tp / (tp + fp)
      parts:
      - recall
  - Misconception:
      id: recall-over-correct
      title: 재현율의 분모를 맞힌 수로 잡음
      diagnosis: 맞힌 수(TP + TN)로 나눈 것 같습니다.
      advice: 재현율은 실제 양성 중 양성으로 예측한 비율입니다. 식을 다시 확인하세요.
      reteach: 재현율이 ‘실제 양성 중 양성으로 예측한 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - recall
        - tp / (tp + tn)
      parts:
      - recall
  - Misconception:
      id: recall-as-fnr
      title: 재현율 대신 FNR을 구함
      diagnosis: 재현율 대신 거짓 음성률(FNR)을 구한 것 같습니다.
      advice: 재현율은 실제 양성 중 양성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 재현율과 FNR의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - recall
        - fn / (fn + tp)
      parts:
      - recall
  - Misconception:
      id: recall-as-specificity
      title: 재현율 대신 특이도를 구함
      diagnosis: 재현율 대신 특이도(specificity)를 구한 것 같습니다.
      advice: 재현율은 실제 양성 중 양성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 재현율과 특이도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - recall
        - tn / (tn + fp)
      parts:
      - recall
  - Misconception:
      id: precision-as-recall
      title: 정밀도 대신 재현율을 구함
      diagnosis: 실제 양성의 수(TP + FN)로 나눈 것 같습니다. 그 값은 재현율입니다.
      advice: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 정밀도와 재현율의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - precision
        - tp / (tp + fn)
      parts:
      - precision
  - Misconception:
      id: precision-odds
      title: 정밀도의 분모에 TP를 더하지 않음
      diagnosis: 분모에 TP를 더하지 않고 FP로만 나눈 것 같습니다.
      advice: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율입니다. 식을 다시 확인하세요.
      reteach: 정밀도가 ‘양성으로 예측한 것 중 실제 양성의 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - precision
        - tp / fp
      parts:
      - precision
  - Misconception:
      id: precision-as-accuracy
      title: 정밀도 대신 정확도를 구함
      diagnosis: 정밀도 대신 정확도(accuracy)를 구한 것 같습니다.
      advice: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 정밀도와 정확도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - precision
        - (tp + tn) / (tp + fn + fp + tn)
      parts:
      - precision
  - Misconception:
      id: precision-as-specificity
      title: 정밀도 대신 특이도를 구함
      diagnosis: 정밀도 대신 특이도(specificity)를 구한 것 같습니다.
      advice: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 정밀도와 특이도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - precision
        - tn / (tn + fp)
      parts:
      - precision
  - Misconception:
      id: over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: 이 비율의 분모는 표의 한 줄, 곧 두 칸의 합입니다. ‘무엇 중에서’의 비율인지 다시 확인하세요.
      reteach: 식을 쓰기 전에 분모가 되는 두 칸을 표에서 먼저 묶게 해 보세요.
      overrides:
      - - recall
        - tp / (tp + fn + fp + tn)
      - - precision
        - tp / (tp + fn + fp + tn)
      parts:
      - recall
      - precision
  - Misconception:
      id: complement
      title: 1에서 뺀 값을 구함
      diagnosis: 구하는 비율이 아니라 그 나머지(1에서 뺀 값)를 구한 것 같습니다.
      advice: 분자에 맞힌 칸이 오는지 틀린 칸이 오는지 다시 확인하세요.
      reteach: 같은 분모를 나누어 갖는 두 비율을 함께 구하고, 각각을 문장으로 말하게 해 보세요.
      overrides:
      - - recall
        - 1 - recall
      - - precision
        - 1 - precision
      parts:
      - recall
      - precision
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN을 서로 바꾸었거나, 실제와 예측의 축을 바꿔 읽은 것 같습니다.
      advice: 어느 쪽이 실제이고 어느 쪽이 예측인지 먼저 확인하세요. 칸 이름의 둘째 글자는 예측을 가리킵니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
      overrides:
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - recall
      - precision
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
      - recall
      - precision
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
      - recall
  - Misconception:
      id: threshold-direction
      title: 변하는 방향을 반대로 봄
      diagnosis: 임계값을 옮길 때 값이 변하는 방향을 반대로 생각한 것 같습니다.
      advice: 임계값을 낮추면 음성 예측이 양성 예측으로만 바뀌고, 높이면 그 반대로만 바뀝니다.
      reteach: 수직선에서 임계값을 한 칸씩 밀며, 사례가 어느 칸에서 어느 칸으로 가는지 말하게 해 보세요.
  - Misconception:
      id: assumed-monotone
      title: 한 방향으로만 변한다고 봄
      diagnosis: 정밀도나 정확도 같은 값도 임계값을 따라 한 방향으로만 변한다고 생각한 것 같습니다.
      advice: 예측이 바뀌는 사례가 실제 양성인지 음성인지에 따라 커질 수도 작아질 수도 있는 값이 있습니다.
      reteach: 임계값을 한 칸씩 옮기며 재현율과 정밀도를 함께 적어, 정밀도만 오르내리는 것을 보여 주세요.
  working:
  - Text:
      text: 두 임계값 사이의 사례(2, 7, 12, 16번)만 칸을 옮긴다. FN은 TP로, TN은 FP로 간다.
  - Drawing:
      width: 139.0
      height: 26.0
      alt: 점수의 수직선. 임계값 0.30 이상인 쪽에서 실제 양성은 TP, 실제 음성은 FP이고, 반대쪽에서 실제 양성은 FN, 실제 음성은 TN이다.
      shapes: 9c930466fc5b
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 해지(양성)
      - 유지(음성)
      columns:
      - 해지(양성)
      - 유지(음성)
      cells:
      - - '6'
        - '4'
      - - '3'
        - '5'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    changed:
      key: '4'
      exact: '4'
      mistakes:
        strict-threshold: '3'
        all-predicted: '9'
    recall:
      key: '0.60'
      exact: 3/5
      mistakes:
        unmoved-threshold: '0.5'
        reversed-threshold: '0.4'
        recall-as-precision: '0.666666667'
        recall-over-correct: '0.545454545'
        recall-as-fnr: '0.4'
        recall-as-specificity: '0.625'
        over-total: '0.333333333'
        complement: '0.4'
        swapped-errors: '0.666666667'
        wrong-positive: '0.625'
        truth-letter: '0.545454545'
    precision:
      key: '0.67'
      exact: 2/3
      mistakes:
        unmoved-threshold: '1'
        strict-threshold: '0.75'
        reversed-threshold: '0.444444444'
        precision-as-recall: '0.6'
        precision-odds: '2'
        precision-as-accuracy: '0.611111111'
        precision-as-specificity: '0.625'
        over-total: '0.333333333'
        complement: '0.333333333'
        swapped-errors: '0.6'
        wrong-positive: '0.555555556'
    never_falls:
      key: ①
      exact: ''
      mistakes: {}
