digests:
  default: DC654J K5SNWB HK2B2X G9TFX2 f1739a2335c1
  choices: TMX8BM GWR22C T6CQKJ HG4T2J e4d6ab8e0b9b
  decimals: JK7FTS M3QV8V ZS4ZF3 XKVSGZ a5b8473315f9
  easy: W5SVJM NN8D7V MT7RKJ FSS5X5 a017ac2944f0
  hard: NVT5GD BSH3N4 M6PHZR KKB9GP a933173d7afe
  medical: S2NCDX XKN78R BD3Z2B FQRGMG 3010630798cd
  sklearn: VW7ZXZ GHTCM3 SRMHWJ KP3VRS d5f0c9ceedca
  ask precision: X6VD6S P6654N JD75JM XGGP2D 21d6fc0b99a6
  ask precision, choices: N7Z38Z K3GB4X HBXNQQ WFKFTG 056f1ce67b5d
  ask recall: X796TF F7H35P GHC47Z DGHKDD 9c323fd9a478
  ask recall, choices: KWG4XC FG5V3P QFTN7S QM9S55 3c18c4854b48
  ask specificity: B36X85 B64D6C Q3KNFT CH5JV7 56c4dc4faf53
  ask specificity, choices: MPGPNZ N9VSQZ M8Z666 H74K89 02c3f9681e15
  ask fpr: VSG29V XGTC29 QGKSMG M2GK45 ec53a039a765
  ask fpr, choices: P5QZC7 FGVQD2 CGF343 JPK2GT e64c2d62f83e
  ask fnr: Z78VBZ CVKJSQ MPM6MF D6RW3P 607eaa394c61
  ask fnr, choices: PHFMHK M93B9W G7WCBG SCVPJD ecbb1347644d
  ask npv: RNKD3X DKSFK4 XKC3MQ Z2NRSS 67a525b5b675
  ask npv, choices: FSWG7F PWDD25 XWCZ8F RFG8RN e36710c3ac4c
  ask accuracy: CRHTKD WRRVJH F4MWVR D3S223 5ef207ee01b3
  ask accuracy, choices: CFJHGZ R2TKRN V3DVBP N9R2W6 4112c6a1c56c
  ask error_rate: R3ZPTB WZR7ZT M9FPCH JV9ZP8 21f90ed2031c
  ask error_rate, choices: H64JBS W8MNZV BZT3D4 GDH4P4 789726ad252f
  ask f1: VTJM4D K5XCQ9 KTQBG6 H48G63 0b15e3be2533
  ask f1, choices: SJR9NK VSH7Z9 ST8BV3 MNFNHJ eda751c1b7c9
  ask kappa: D8TJ77 HT872J FK7VZC JDFPP7 a9be1fffaad4
  ask kappa, choices: WNR6XH CCCT6W ZG4J7Z MXX363 9304b508d873
  ask lift: THXGN2 GDQMW2 G8WKT3 ZSMQQP 86a97451bc05
  ask lift, choices: FTKP4V NXBZM9 GZRPMR NW4W5H 12178ba7a86a
first default draw:
  question: rates-j32h
  code: WFM2P5JW
  title: 질병 검사
  intent: 혼동행렬에서 알맞은 칸을 찾아 정밀도, 재현율, 특이도, FPR을 구할 수 있다.
  scene:
  - Text:
      text: 어느 병원에서 새 검사법으로 340명을 검사한 뒤, 정밀 진단으로 실제로 병이 있는지 확인했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 질병 있음(양성)
      - 질병 없음(음성)
      columns:
      - 양성
      - 음성
      cells:
      - - '99'
        - '5'
      - - '49'
        - '187'
      caption: '양성: 질병 있음, 단위: 명'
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
      formula: '99'
      label: TP
      domain: count
      unit: 명
  - Step:
      name: fn
      formula: '5'
      label: FN
      domain: count
      unit: 명
  - Step:
      name: fp
      formula: '49'
      label: FP
      domain: count
      unit: 명
  - Step:
      name: tn
      formula: '187'
      label: TN
      domain: count
      unit: 명
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 정밀도
      domain: ratio
      why: 분모는 **양성 판정을 받은 사람** {tp + fp}명이다.
      meaning: 양성 판정을 받은 사람 중 {precision:%}이(가) 실제로 병이 있는 사람이다.
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 재현율
      domain: ratio
      why: 분모는 **실제로 병이 있는 사람** {tp + fn}명이다.
      meaning: 실제로 병이 있는 사람 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: specificity
      formula: tn / (tn + fp)
      label: 특이도
      domain: ratio
      why: 분모는 **실제로 병이 없는 사람** {tn + fp}명이다.
      meaning: 실제로 병이 없는 사람 중 {specificity:%}을(를) 음성으로 바르게 판정했다.
  - Step:
      name: fpr
      formula: fp / (fp + tn)
      label: FPR
      domain: ratio
      why: 분모는 **실제로 병이 없는 사람** {fp + tn}명이다.
      meaning: 실제로 병이 없는 사람 중 {fpr:%}을(를) 양성으로 잘못 판정했다.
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
      title: 정밀도에서 TP를 FP로 나눔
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
      title: 재현율에서 맞힌 수로 나눔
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
      title: FPR에서 양성 예측 수로 나눔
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
      title: FPR에서 실제 양성 수로 나눔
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
      text: 양성은 **실제로 병이 있는 사람**이다. 축을 확인하고 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 질병 있음(양성)
      - 질병 없음(음성)
      columns:
      - 양성
      - 음성
      cells:
      - - '99'
        - '5'
      - - '49'
        - '187'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    precision:
      key: '0.67'
      exact: 99/148
      mistakes:
        precision-as-recall: '0.951923077'
        precision-odds: '2.02040816'
        precision-as-accuracy: '0.841176471'
        precision-as-specificity: '0.792372881'
        over-total: '0.291176471'
        complement: '0.331081081'
        swapped-errors: '0.951923077'
        wrong-positive: '0.973958333'
    recall:
      key: '0.95'
      exact: 99/104
      mistakes:
        recall-as-precision: '0.668918919'
        recall-over-correct: '0.346153846'
        recall-as-fnr: '0.0480769231'
        recall-as-specificity: '0.792372881'
        over-total: '0.291176471'
        complement: '0.0480769231'
        swapped-errors: '0.668918919'
        wrong-positive: '0.792372881'
        truth-letter: '0.346153846'
    specificity:
      key: '0.79'
      exact: 187/236
      mistakes:
        specificity-as-fpr: '0.207627119'
        specificity-as-npv: '0.973958333'
        specificity-as-recall: '0.951923077'
        specificity-as-fnr: '0.0480769231'
        over-total: '0.55'
        complement: '0.207627119'
        swapped-errors: '0.973958333'
        wrong-positive: '0.951923077'
        truth-letter: '0.0925925926'
    fpr:
      key: '0.21'
      exact: 49/236
      mistakes:
        fpr-as-specificity: '0.792372881'
        fpr-as-fdr: '0.331081081'
        fpr-over-positives: '0.471153846'
        fpr-as-fnr: '0.0480769231'
        over-total: '0.144117647'
        complement: '0.792372881'
        swapped-errors: '0.0260416667'
        wrong-positive: '0.0480769231'
        truth-letter: '0.907407407'
