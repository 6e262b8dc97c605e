digests:
  default: D8ZQ9G ZHWZKR PRJD4X FR386C d97fa80c01de
  choices: WZNZ54 CTPRXW GR5NJ3 H32WS2 0231e759aa25
  decimals: J67B2J KHS28M K9PKNK CQFDVJ 8877493ed4df
  easy: GZ245T ZCTKPK NF67ZN XDK6WF 1eec0a608973
  hard: DVM4BB VCMSJ7 D63TXG MJ9TPQ 871d14528cb7
  ask tp: RRZKJX PXWPZ2 VC6TZ4 T8TKQC 68441b3fdc67
  ask tp, choices: M59C7C ZMMDGN FGKRR8 KFF46R f70b873e24bb
  ask fn: KQFZN3 F6BQ9K HFQJKW NX95R6 59d1db0e22df
  ask fn, choices: HRKPSH W7JSFS VR72R3 Q23KC5 2e671fd645ed
  ask fp: HFCWMS PQ9GRW TNM3M5 KKW5KF bf4d86162414
  ask fp, choices: TR6C6V XPRSV4 XP394H VZS8Z4 f5d3c52b8504
  ask tn: G8NHQ4 MFZM79 CTWDJK TQKNKX 9fe1a53b7bdd
  ask tn, choices: KN8G7C TS4BQ8 XD39N7 KQXPXN 10c97d776f57
  ask recall: BHQTW6 BD7DTM BPMCWJ PPTZ3W 9d708cc783d4
  ask recall, choices: VKFTJ7 HG6JNF J322J8 N7SB73 a9d11e818578
  ask specificity: F2S58C R2TJFD BHCJ82 JFWJWF f247a6952d26
  ask specificity, choices: CT3STG CG3KN8 MRC395 MFGP9Q d0b8a200fb9b
  ask precision: VFPX55 W2KK2F H3QJMR BH49VG 03962fba7b73
  ask precision, choices: FZ23WK D4TSDR GSFR5P HRDHGT ba7f4bbff552
  ask npv: TRGZWF DR5QGM DDR9DW V2Q82C 1b4c2d499a05
  ask npv, choices: D6CZHP P494ZV KBTH3T S54X62 f32b6b3fa80a
first default draw:
  question: screening-cw4z
  code: P9M6RM9W
  title: 두 단계 검사
  intent: 두 검사를 이어서 하면 민감도와 특이도가 어떻게 달라지는지 구할 수 있다.
  scene:
  - Text:
      text: 유병률이 28%인 어느 질병을 찾으려고 주민 5,000명을 검사한다. 1차 검사에서 양성인 사람만 2차 검사를 받고, **두 검사에서 모두 양성**이면 최종 양성으로 판정한다.
  - Table:
      head:
      - 검사
      - 민감도
      - 특이도
      rows:
      - - 1차
        - 90%
        - 75%
      - - 2차
        - 70%
        - 80%
      row_heads: true
  - Note:
      text: 병이 있는 사람과 없는 사람 각각에서 두 검사의 결과는 서로 독립이다.
  parts:
  - Part:
      name: tp
      prompt: 병이 있고 최종 판정도 양성인 사람의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: 병이 없는데 최종 판정이 양성인 사람의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: 검사 과정 전체의 민감도를 구하시오.
      form: number
      key: 0
  - Part:
      name: precision
      prompt: 최종 판정의 양성예측도(PPV)를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '5000'
      label: 전체 수
      domain: count
      unit: 명
  - Step:
      name: prevalence
      formula: '0.28'
      label: 유병률
      domain: ratio
  - Step:
      name: recall1
      formula: '0.9'
      label: 1차 민감도
      domain: ratio
  - Step:
      name: specificity1
      formula: '0.75'
      label: 1차 특이도
      domain: ratio
  - Step:
      name: recall2
      formula: '0.7'
      label: 2차 민감도
      domain: ratio
  - Step:
      name: specificity2
      formula: '0.8'
      label: 2차 특이도
      domain: ratio
  - Step:
      name: positives
      formula: total * prevalence
      label: 환자 수
      domain: count
      unit: 명
      why: 전체를 병이 있는 사람과 없는 사람으로 나눈다.
      most: total
  - Step:
      name: negatives
      formula: total - positives
      label: 비환자 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: ill_retested
      formula: positives * recall1
      label: 1차 양성 환자 수
      domain: count
      unit: 명
      why: 환자 중 1차에서 양성인 사람이 2차 검사를 받는다.
      most: total
  - Step:
      name: tp
      formula: ill_retested * recall2
      label: TP
      domain: count
      unit: 명
      why: 그중 2차에서도 양성인 사람이 TP이다.
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 명
      why: TP가 아닌 환자는 1차나 2차에서 놓친 사람이다.
      most: total
  - Step:
      name: well_retested
      formula: negatives * (1 - specificity1)
      label: 1차 양성 비환자 수
      domain: count
      unit: 명
      why: 비환자도 1차에서 양성이면 2차 검사를 받는다.
      most: total
  - Step:
      name: fp
      formula: well_retested * (1 - specificity2)
      label: FP
      domain: count
      unit: 명
      why: 그중 2차에서도 양성인 사람이 FP이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 명
      why: FP가 아닌 비환자는 1차나 2차에서 음성이 나온 사람이다.
      most: total
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 최종 민감도
      domain: ratio
      why: 분모는 **실제로 병이 있는 사람** {tp + fn}명이다.
      meaning: 실제로 병이 있는 사람 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 양성예측도
      domain: ratio
      why: 분모는 **최종 양성인 사람** {tp + fp}명이다.
      meaning: 최종 양성인 사람 중 {precision:%}이(가) 실제로 병이 있는 사람이다.
  misconceptions:
  - Misconception:
      id: other-rule
      title: 두 검사를 묶는 규칙을 바꿈
      diagnosis: ‘모두 양성’과 ‘하나라도 양성’을 바꿔 계산한 것 같습니다.
      advice: 누가 2차 검사를 받는지 확인하고, 그 사람 수에 2차 검사의 비율을 곱하세요.
      reteach: 1차 검사의 표를 먼저 채우고, 2차 검사를 받는 줄만 떼어 새 표를 만들게 해 보세요.
      overrides:
      - - tp
        - positives * (recall1 + recall2 - recall1 * recall2)
      - - fn
        - positives * (1 - (recall1 + recall2 - recall1 * recall2))
      - - tn
        - negatives * (specificity1 * specificity2)
      - - fp
        - negatives * (1 - (specificity1 * specificity2))
      parts:
      - tp
      - fp
      - recall
      - precision
  - Misconception:
      id: first-test-only
      title: 1차 검사만 반영함
      diagnosis: 1차 검사의 결과만 반영한 것 같습니다.
      advice: 누가 2차 검사를 받는지 확인하고, 그 사람 수에 2차 검사의 비율을 곱하세요.
      reteach: 1차 검사의 표를 먼저 채우고, 2차 검사를 받는 줄만 떼어 새 표를 만들게 해 보세요.
      overrides:
      - - tp
        - positives * (recall1)
      - - fn
        - positives * (1 - (recall1))
      - - tn
        - negatives * (specificity1)
      - - fp
        - negatives * (1 - (specificity1))
      parts:
      - tp
      - fp
      - recall
      - precision
  - Misconception:
      id: second-test-only
      title: 2차 검사만 반영함
      diagnosis: 2차 검사의 결과만 반영한 것 같습니다.
      advice: 누가 2차 검사를 받는지 확인하고, 그 사람 수에 2차 검사의 비율을 곱하세요.
      reteach: 1차 검사의 표를 먼저 채우고, 2차 검사를 받는 줄만 떼어 새 표를 만들게 해 보세요.
      overrides:
      - - tp
        - positives * (recall2)
      - - fn
        - positives * (1 - (recall2))
      - - tn
        - negatives * (specificity2)
      - - fp
        - negatives * (1 - (specificity2))
      parts:
      - tp
      - fp
      - recall
      - precision
  - Misconception:
      id: averaged-tests
      title: 두 검사를 평균함
      diagnosis: 두 검사의 민감도와 특이도를 각각 평균한 것 같습니다.
      advice: 누가 2차 검사를 받는지 확인하고, 그 사람 수에 2차 검사의 비율을 곱하세요.
      reteach: 1차 검사의 표를 먼저 채우고, 2차 검사를 받는 줄만 떼어 새 표를 만들게 해 보세요.
      overrides:
      - - tp
        - positives * ((recall1 + recall2) / 2)
      - - fn
        - positives * (1 - ((recall1 + recall2) / 2))
      - - tn
        - negatives * ((specificity1 + specificity2) / 2)
      - - fp
        - negatives * (1 - ((specificity1 + specificity2) / 2))
      parts:
      - tp
      - fp
      - recall
      - precision
  - Misconception:
      id: recall-as-precision
      title: 민감도 대신 양성예측도를 구함
      diagnosis: 양성으로 예측한 수(TP + FP)로 나눈 것 같습니다. 그 값은 양성예측도입니다.
      advice: 민감도는 실제 양성 중 양성으로 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 민감도와 양성예측도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - recall
        - tp / (tp + fp)
      parts:
      - recall
  - Misconception:
      id: precision-as-recall
      title: 양성예측도 대신 민감도를 구함
      diagnosis: 실제 양성의 수(TP + FN)로 나눈 것 같습니다. 그 값은 민감도입니다.
      advice: 양성예측도는 양성으로 예측한 것 중 실제 양성의 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 양성예측도와 민감도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - precision
        - tp / (tp + fn)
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
  working:
  - Text:
      text: 검사를 받는 차례대로 사람 수를 나눈다.
  - Drawing:
      width: 132.76
      height: 42.6
      alt: 나뭇가지 그림. 전체 5,000명 중 환자 1,400명, 비환자 3,600명. 환자 1,400명 중 1차 양성 1,260명, 1차 음성 140명. 1차 양성 1,260명 중 2차 양성 882명, 2차 음성 378명. 비환자 3,600명 중 1차 양성 900명, 1차 음성 2,700명. 1차 양성 900명 중 2차 양성 180명, 2차 음성
        720명.
      shapes: f3bfda150b75
  decimals: 2
  answers:
    tp:
      key: '882'
      exact: '882'
      mistakes:
        other-rule: '1358'
        first-test-only: '1260'
        second-test-only: '980'
        averaged-tests: '1120'
    fp:
      key: '180'
      exact: '180'
      mistakes:
        other-rule: '1440'
        first-test-only: '900'
        second-test-only: '720'
        averaged-tests: '810'
    recall:
      key: '0.63'
      exact: 63/100
      mistakes:
        other-rule: '0.97'
        first-test-only: '0.9'
        second-test-only: '0.7'
        averaged-tests: '0.8'
        recall-as-precision: '0.830508475'
        over-total: '0.1764'
        complement: '0.37'
    precision:
      key: '0.83'
      exact: 49/59
      mistakes:
        other-rule: '0.485346676'
        first-test-only: '0.583333333'
        second-test-only: '0.576470588'
        averaged-tests: '0.580310881'
        precision-as-recall: '0.63'
        over-total: '0.1764'
        complement: '0.169491525'
