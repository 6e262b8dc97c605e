digests:
  default: D473PR JHPN6M MGCPTT SN5BJR 25d5ef7bae6f
  choices: PNW85J FQ3J5D TCMF55 VN7CJX 539f48beb179
  decimals: N6GRHT KPRNWC M54HRF XZV4TK 742d4c273a33
  easy: QJV2FG QC255Z B6T87K H7GXBN 4d28d1445dba
  hard: S338JC K4VC3C SZM9NB ZSMBBD 43349911e515
  medical: KWJQTD MPHHK5 FJ2NQ4 M5KB72 90dc0cf9c4a1
  sklearn: FJ4M58 DTQW2K DD4WT6 BVDJZT 28da2cfde054
  ask precision: ZZFHFB GCW2TV WCKZ95 PHXMS2 c4f3cdae1181
  ask precision, choices: F9RSTP BWZBM8 BVN3PT VVTWP3 693bf55ddd6a
  ask recall: XJKV74 G75C3B G6G2NF W6VXR9 7850db2d7dcd
  ask recall, choices: NTPZJG WWH6FS TDV2Z5 PRQ397 73ac57699f4c
  ask specificity: DXF59F J99V9F HJ5G9X HQW3XZ becbb0ae1aa6
  ask specificity, choices: N6JC92 XHB4R8 VMH8NG GQB3KJ 523cbf69952a
  ask fpr: PDXV5N KGR8H9 ZN3PGK RN7W2K 519503bb2c7c
  ask fpr, choices: QGS4FW Q2XRWT C2BP5Z XZ4RTB fbb77a7ae9eb
  ask fnr: XT5JT8 XQXRTG VQ4QS6 NQFG5K 976c7ff8978c
  ask fnr, choices: P85FP3 X42DH2 NZZ7TH F54ZZN 9cedc10229e4
  ask npv: D47NBK Q6XFGF H9WR9F BC4Z4W 61f9b94f1fce
  ask npv, choices: HV6QCM S34T8D GC7CQQ K5HV57 e2780009fa4b
  ask accuracy: TJWMPM XWD8NX Q4NWGM BZB8JW 0bc11bc722ee
  ask accuracy, choices: J5TC52 KJMJ9G WH8VNF H7MB57 912a75068bcc
  ask error_rate: BQ5JVD KKKCZ8 JFVF4H FN465S d68275d8b895
  ask error_rate, choices: CWVVXV P62WQ9 HMCZP8 B2F875 b5defda2affc
  ask f1: WPR487 M7X4N9 M6Q6CP XQGGHQ 141e0e5ed6d6
  ask f1, choices: KRPD4P HBDR43 H77GG9 V2Q6Q7 ffb7e70bddb1
  ask kappa: XBW29N TZRRCR H5BDZM CMMZV9 e6476d6a1d87
  ask kappa, choices: CHWG5R ZSRRGB MGHVPV RBR66Z c631df8465ef
  ask lift: RRH8DV PB7NG5 XPP5GV T89CWK 663da1c2cdcb
  ask lift, choices: MJSS8V CP4245 XHPBTV BKJPW2 682c654bf0c4
  ask mcc: GX2PB8 BBP938 TPQ23R Z9648Q 0206237efc37
  ask mcc, choices: H4FTWV S89RM8 J4GHWZ FCS27X bc99fcdd4182
  ask balanced_accuracy: G6D4HG Q63D6F PV2MQ9 FWBVBX e158246dbd88
  ask balanced_accuracy, choices: NN4W4G V38TBH CXCD43 ZDG9VQ 4ec929c9b665
  ask youden: VM7CSH VTFPWM RCJPKR GC8FZS 460c11985665
  ask youden, choices: NPF5Q9 D788NP SX2W4D H6F2NT ad2dfc1c225f
  ask lr_positive: DK9ZTN Z43NB7 NB3FTQ CP53CR 77ea1974d8c3
  ask lr_positive, choices: NV46NV QV9NC4 G5ZS9P R3R232 67b78d642cde
  ask lr_negative: H8WD87 BQHF2G W5ZKCQ S5M244 baf5a41ad9f7
  ask lr_negative, choices: NFTVSG N35C8Q CKDKCC RFDZB5 5a78ba5bb202
  ask explain: QMDT2R FTVQC7 WT6JVN XPHW8N 7c20054c83b5
  ask explain, choices: TQ32ZQ RHZNHS RB58QJ TZP843 009323be8af0
first default draw:
  question: rates-j32h
  code: XMN5M93M
  title: 잘 익은 수박 선별
  intent: 혼동행렬에서 알맞은 칸을 찾아 정밀도, 재현율, 특이도, FPR을 구할 수 있다.
  scene:
  - Text:
      text: 어느 농협이 두드린 소리로 잘 익은 수박을 고르는 선별기에 수박 285통을 통과시킨 뒤, 모두 잘라서 확인했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(선별 결과)
      rows:
      - 잘 익음(양성)
      - 덜 익음(음성)
      columns:
      - 잘 익음(양성)
      - 덜 익음(음성)
      cells:
      - - '77'
        - '17'
      - - '39'
        - '152'
      caption: '양성: 잘 익음, 단위: 통'
      totals: false
  parts:
  - Part:
      name: precision
      prompt: 정밀도(precision)를 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FP
          shapes: 8f6e30233c75
  - Part:
      name: recall
      prompt: 재현율(recall)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: specificity
      prompt: 특이도(specificity)를 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TN, 분모는 TN + FP
          shapes: 863d978b7e07
  - Part:
      name: fpr
      prompt: 거짓 양성률(FPR)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 FP, 분모는 FP + TN
          shapes: fb7bee95d85e
  steps:
  - Step:
      name: tp
      formula: '77'
      label: TP
      domain: count
      unit: 통
  - Step:
      name: fn
      formula: '17'
      label: FN
      domain: count
      unit: 통
  - Step:
      name: fp
      formula: '39'
      label: FP
      domain: count
      unit: 통
  - Step:
      name: tn
      formula: '152'
      label: TN
      domain: count
      unit: 통
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 정밀도
      domain: ratio
      why: 분모는 **잘 익었다고 판정된 수박** {tp + fp}통이다.
      meaning: 잘 익었다고 판정된 수박 중 {precision:%}이(가) 실제로 잘 익은 수박이다.
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 재현율
      domain: ratio
      why: 분모는 **실제로 잘 익은 수박** {tp + fn}통이다.
      meaning: 실제로 잘 익은 수박 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: specificity
      formula: tn / (tn + fp)
      label: 특이도
      domain: ratio
      why: 분모는 **실제로 덜 익은 수박** {tn + fp}통이다.
      meaning: 실제로 덜 익은 수박 중 {specificity:%}을(를) 음성으로 바르게 판정했다.
  - Step:
      name: fpr
      formula: fp / (fp + tn)
      label: FPR
      domain: ratio
      why: 분모는 **실제로 덜 익은 수박** {fp + tn}통이다.
      meaning: 실제로 덜 익은 수박 중 {fpr:%}을(를) 양성으로 잘못 판정했다.
      check: 1 - specificity
  misconceptions:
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
      id: specificity-as-fpr
      title: 특이도 대신 FPR을 구함
      diagnosis: 특이도 대신 거짓 양성률(FPR)을 구한 것 같습니다.
      advice: 특이도는 실제 음성 중 음성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 특이도와 FPR의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - specificity
        - fp / (fp + tn)
      parts:
      - specificity
  - Misconception:
      id: specificity-as-npv
      title: 특이도 대신 음성예측도를 구함
      diagnosis: 음성으로 예측한 수(TN + FN)로 나눈 것 같습니다. 그 값은 음성예측도입니다.
      advice: 특이도는 실제 음성 중 음성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 특이도와 음성예측도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - specificity
        - tn / (tn + fn)
      parts:
      - specificity
  - Misconception:
      id: specificity-as-recall
      title: 특이도 대신 재현율을 구함
      diagnosis: 특이도 대신 재현율(recall)을 구한 것 같습니다.
      advice: 특이도는 실제 음성 중 음성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 특이도와 재현율의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - specificity
        - tp / (tp + fn)
      parts:
      - specificity
  - Misconception:
      id: specificity-as-fnr
      title: 특이도 대신 FNR을 구함
      diagnosis: 특이도 대신 거짓 음성률(FNR)을 구한 것 같습니다.
      advice: 특이도는 실제 음성 중 음성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 특이도와 FNR의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - specificity
        - fn / (fn + tp)
      parts:
      - specificity
  - Misconception:
      id: fpr-as-specificity
      title: FPR 대신 특이도를 구함
      diagnosis: FPR 대신 특이도(specificity)를 구한 것 같습니다.
      advice: FPR은 실제 음성 중 양성으로 잘못 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 FPR과 특이도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - fpr
        - tn / (tn + fp)
      parts:
      - fpr
  - Misconception:
      id: fpr-as-fdr
      title: FPR의 분모를 양성 예측 수로 잡음
      diagnosis: 양성으로 예측한 수(TP + FP)로 나눈 것 같습니다.
      advice: FPR은 실제 음성 중 양성으로 잘못 예측한 비율입니다. 식을 다시 확인하세요.
      reteach: FPR이 ‘실제 음성 중 양성으로 잘못 예측한 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - fpr
        - fp / (tp + fp)
      parts:
      - fpr
  - Misconception:
      id: fpr-over-positives
      title: FPR의 분모를 실제 양성 수로 잡음
      diagnosis: 실제 양성의 수(TP + FN)로 나눈 것 같습니다.
      advice: FPR은 실제 음성 중 양성으로 잘못 예측한 비율입니다. 식을 다시 확인하세요.
      reteach: FPR이 ‘실제 음성 중 양성으로 잘못 예측한 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - fpr
        - fp / (tp + fn)
      parts:
      - fpr
  - Misconception:
      id: fpr-as-fnr
      title: FPR 대신 FNR을 구함
      diagnosis: FPR 대신 거짓 음성률(FNR)을 구한 것 같습니다.
      advice: FPR은 실제 음성 중 양성으로 잘못 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 FPR과 FNR의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - fpr
        - fn / (fn + tp)
      parts:
      - fpr
  - Misconception:
      id: over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: 이 비율의 분모는 표의 한 줄, 곧 두 칸의 합입니다. ‘무엇 중에서’의 비율인지 다시 확인하세요.
      reteach: 식을 쓰기 전에 분모가 되는 두 칸을 표에서 먼저 묶게 해 보세요.
      overrides:
      - - precision
        - tp / (tp + fn + fp + tn)
      - - recall
        - tp / (tp + fn + fp + tn)
      - - specificity
        - tn / (tp + fn + fp + tn)
      - - fpr
        - fp / (tp + fn + fp + tn)
      parts:
      - precision
      - recall
      - specificity
      - fpr
  - Misconception:
      id: complement
      title: 1에서 뺀 값을 구함
      diagnosis: 구하는 비율이 아니라 그 나머지(1에서 뺀 값)를 구한 것 같습니다.
      advice: 분자에 맞힌 칸이 오는지 틀린 칸이 오는지 다시 확인하세요.
      reteach: 같은 분모를 나누어 갖는 두 비율을 함께 구하고, 각각을 문장으로 말하게 해 보세요.
      overrides:
      - - precision
        - 1 - precision
      - - recall
        - 1 - recall
      - - specificity
        - 1 - specificity
      - - fpr
        - 1 - fpr
      parts:
      - precision
      - recall
      - specificity
      - fpr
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
      - precision
      - recall
      - specificity
      - fpr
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
      - precision
      - recall
      - specificity
      - fpr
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
      - specificity
      - fpr
  working:
  - Text:
      text: 양성은 **실제로 잘 익은 수박**이다. 축을 확인하고 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(선별 결과)
      rows:
      - 잘 익음(양성)
      - 덜 익음(음성)
      columns:
      - 잘 익음(양성)
      - 덜 익음(음성)
      cells:
      - - '77'
        - '17'
      - - '39'
        - '152'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    precision:
      key: '0.66'
      exact: 77/116
      mistakes:
        precision-as-recall: '0.819148936'
        precision-odds: '1.97435897'
        precision-as-accuracy: '0.803508772'
        precision-as-specificity: '0.795811518'
        over-total: '0.270175439'
        complement: '0.336206897'
        swapped-errors: '0.819148936'
        wrong-positive: '0.899408284'
    recall:
      key: '0.82'
      exact: 77/94
      mistakes:
        recall-as-precision: '0.663793103'
        recall-over-correct: '0.336244541'
        recall-as-fnr: '0.180851064'
        recall-as-specificity: '0.795811518'
        over-total: '0.270175439'
        complement: '0.180851064'
        swapped-errors: '0.663793103'
        wrong-positive: '0.795811518'
        truth-letter: '0.336244541'
    specificity:
      key: '0.80'
      exact: 152/191
      mistakes:
        specificity-as-fpr: '0.204188482'
        specificity-as-npv: '0.899408284'
        specificity-as-recall: '0.819148936'
        specificity-as-fnr: '0.180851064'
        over-total: '0.533333333'
        complement: '0.204188482'
        swapped-errors: '0.899408284'
        wrong-positive: '0.819148936'
        truth-letter: '0.303571429'
    fpr:
      key: '0.20'
      exact: 39/191
      mistakes:
        fpr-as-specificity: '0.795811518'
        fpr-as-fdr: '0.336206897'
        fpr-over-positives: '0.414893617'
        fpr-as-fnr: '0.180851064'
        over-total: '0.136842105'
        complement: '0.795811518'
        swapped-errors: '0.100591716'
        wrong-positive: '0.180851064'
        truth-letter: '0.696428571'
