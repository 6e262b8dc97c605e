digests:
  default: XTKTVQ RQTX2N V3C8R3 BBZTHM eccfac6ff563
  choices: JSFV3M FZWP7H Z4PVTX QFK2MF d49ac7ccd755
  decimals: K8V7TQ VJ7V6W J66JG9 Z8S6P5 19974bd5894c
  easy: M87X2X BN6M7F FDX6XZ FKNQMG d95d06886716
  hard: K6CQVX JTD3KQ FQCC4X JFR6GN 8fe3bce92815
  medical: FCB46Z DXWNWQ H4JST8 H9W7WK 94265734f179
  sklearn: WPF2KP F2M5PQ H8M6KF Z5ZQX8 5f0c2798894c
  ask precision: N6HWB3 HQC6D7 STP3TJ BVTRPS bfa04ae1cb61
  ask precision, choices: F5QZDN V57B7P B9TTFR SMV2TK 9fb176644d1d
  ask npv: TBDBBZ G9CPNN WCTK8N S3DGXX cdfc4ed8d4fb
  ask npv, choices: ZNM6C8 CCMSP9 MNJV8K JFSJSM 24ff89542d83
  ask fdr: WPS95C M684XG WKFHMV XHKPZK 44a576cfd69b
  ask fdr, choices: TFSMWN M9ZHPR XHM9M2 MQ9XFQ 2dd2ed6dd50f
  ask accuracy: BDDG7X BH3SV2 PTWZD3 D4TJTQ f96ef3812328
  ask accuracy, choices: CD8N4B SQ99PS P42XZ2 TWCD4D 1d0b338bfeb8
  ask predicted_positives: DS32TS XHSCC2 NRGPWR K7C38B a0e46f7385e4
  ask predicted_positives, choices: RV9GSS V653R7 MDCB57 PHF6MR c28b1deec237
  ask explain: DB5TZ4 MMDC83 TH9Z3N PT6KZF b62090f715b1
  ask explain, choices: NJKDC5 Q5W2MT FZH3R9 VPS2WX 4b9725601ffd
  ask tp: Z7Z9HN QRZMV4 JNBWX3 N4J2GK 2a36e686d835
  ask tp, choices: TCQGVN MFZ2P8 SJ457D BNKHGT 3a6a217e5073
  ask fn: MNQB3P BBXFKP NZMPQV XF3587 e20b3f489a73
  ask fn, choices: QK9BZX WCSP7V J6M8M9 B4V666 a5a1dbb3e778
  ask fp: QHDHW7 ZG4636 X6G4HX DCXD4T f4684763dd9c
  ask fp, choices: BJZC74 P95GPK HG297T V52J95 8b8d9470b0d6
  ask tn: TF638K X6Z5NR WSHBJM SFJGQP c21f20561283
  ask tn, choices: NP4D6N PGG33H NVCTWJ QB29ZB 0a5310c6b81b
first default draw:
  question: prevalence-m2sc
  code: F3P3NCB8
  title: 고객 이탈 예측
  intent: 비율을 개수로 바꾸어, 판정을 믿을 수 있는 정도가 양성 비율에 달려 있음을 알 수 있다.
  scene:
  - Text:
      text: 고객 이탈 예측에서 **실제로 해지한 고객**을 양성이라 하자. 전체 중 양성의 비율은 12%이다. 이 예측 모델은 실제로 해지한 고객의 93%를 양성으로 판정하고, 구독을 유지한 고객의 17%를 양성으로 잘못 판정한다.
  parts:
  - Part:
      name: precision
      prompt: 해지할 것으로 예측된 고객 중 실제로 해지한 고객의 비율(양성예측도, PPV)을 구하시오.
      form: number
      key: 0
  - Part:
      name: npv
      prompt: 유지할 것으로 예측된 고객 중 구독을 유지한 고객의 비율(음성예측도, NPV)을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '10000'
      label: 전체 수
      domain: count
      unit: 명
  - Step:
      name: prevalence
      formula: '0.12'
      label: 양성 비율
      domain: ratio
  - Step:
      name: recall
      formula: '0.93'
      label: 민감도
      domain: ratio
  - Step:
      name: fpr
      formula: '0.17'
      label: FPR
      domain: ratio
  - Step:
      name: positives
      formula: total * prevalence
      label: 실제 양성 수
      domain: count
      unit: 명
      why: 양성 비율은(는) **전체 고객** 중 실제 양성의 비율이다.
      most: total
  - Step:
      name: tp
      formula: positives * recall
      label: TP
      domain: count
      unit: 명
      why: 민감도은(는) **실제로 해지한 고객** 중 TP의 비율이다.
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 명
      most: total
  - Step:
      name: negatives
      formula: total - positives
      label: 실제 음성 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: fp
      formula: negatives * fpr
      label: FP
      domain: count
      unit: 명
      why: FPR은(는) **구독을 유지한 고객** 중 FP의 비율이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 명
      most: total
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 명
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 명
      check: total - predicted_positives
      most: total
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 양성예측도
      domain: ratio
      why: 분모는 **해지할 것으로 예측된 고객** {tp + fp}명이다.
      meaning: 해지할 것으로 예측된 고객 중 {precision:%}이(가) 실제로 해지한 고객이다.
  - Step:
      name: npv
      formula: tn / (tn + fn)
      label: 음성예측도
      domain: ratio
      why: 분모는 **유지할 것으로 예측된 고객** {tn + fn}명이다.
      meaning: 유지할 것으로 예측된 고객 중 {npv:%}이(가) 구독을 유지한 고객이다.
  misconceptions:
  - Misconception:
      id: ppv-as-recall
      title: 민감도를 양성예측도로 봄
      diagnosis: 실제 양성이 양성 판정을 받을 확률(민감도)을 그대로 쓴 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - recall
      parts:
      - precision
  - Misconception:
      id: ppv-no-base-rate
      title: 양성 비율(유병률)을 무시함
      diagnosis: 실제 양성과 실제 음성의 수가 같다고 놓고 계산한 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - recall / (recall + fp / negatives)
      parts:
      - precision
  - Misconception:
      id: ppv-recall-minus-fpr
      title: 민감도에서 FPR을 뺌
      diagnosis: 민감도에서 거짓 양성률을 뺀 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - recall - fp / negatives
      parts:
      - precision
  - Misconception:
      id: ppv-joint
      title: TP를 전체 수로 나눔
      diagnosis: 양성 비율에 민감도를 곱하기만 한 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - prevalence * recall
      parts:
      - precision
  - Misconception:
      id: ppv-as-specificity
      title: 특이도를 양성예측도로 봄
      diagnosis: 1에서 거짓 양성률을 뺀 값(특이도)을 쓴 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - 1 - fp / negatives
      parts:
      - precision
  - Misconception:
      id: ppv-as-prevalence
      title: 양성 비율을 그대로 씀
      diagnosis: 판정 결과를 반영하지 않고 처음의 양성 비율을 쓴 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - prevalence
      parts:
      - precision
  - Misconception:
      id: ppv-as-positive-rate
      title: 양성 판정의 비율을 구함
      diagnosis: 전체 중 양성 판정을 받는 비율을 구한 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - (tp + fp) / total
      parts:
      - precision
  - Misconception:
      id: ppv-all-found
      title: 놓친 양성까지 분자에 넣음
      diagnosis: 분자에 TP가 아니라 실제 양성 전체를 쓴 것 같습니다.
      advice: 양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - precision
        - positives / (tp + fp)
      parts:
      - precision
  - Misconception:
      id: npv-as-specificity
      title: 특이도를 음성예측도로 봄
      diagnosis: 실제 음성이 음성 판정을 받을 확률(특이도)을 쓴 것 같습니다.
      advice: 음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - npv
        - tn / negatives
      parts:
      - npv
  - Misconception:
      id: npv-joint
      title: TN을 전체 수로 나눔
      diagnosis: TN을 전체 수로 나눈 것 같습니다.
      advice: 음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - npv
        - tn / total
      parts:
      - npv
  - Misconception:
      id: npv-as-fdr
      title: 음성예측도를 1 − 양성예측도로 봄
      diagnosis: 1에서 양성예측도를 뺀 것 같습니다.
      advice: 음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - npv
        - fp / (tp + fp)
      parts:
      - npv
  - Misconception:
      id: npv-as-prevalence
      title: 음성 비율을 그대로 씀
      diagnosis: 판정 결과를 반영하지 않고 처음의 음성 비율을 쓴 것 같습니다.
      advice: 음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - npv
        - 1 - prevalence
      parts:
      - npv
  - Misconception:
      id: npv-as-for
      title: 놓친 쪽의 비율을 구함
      diagnosis: 분자에 TN이 아니라 FN을 쓴 것 같습니다.
      advice: 음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.
      reteach: 비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요.
      overrides:
      - - npv
        - fn / (tn + fn)
      parts:
      - npv
  working:
  - Text:
      text: 고객 **10,000명**을 놓고, 비율을 모두 개수로 바꾼다.
  - Drawing:
      width: 107.48
      height: 28.2
      alt: 나뭇가지 그림. 전체 10,000명 중 실제 양성 1,200명, 실제 음성 8,800명. 실제 양성 1,200명 중 양성 판정 1,116명 (TP), 음성 판정 84명 (FN). 실제 음성 8,800명 중 양성 판정 1,496명 (FP), 음성 판정 7,304명 (TN).
      shapes: cfcb206d33d4
  decimals: 3
  answers:
    precision:
      key: '0.427'
      exact: 279/653
      mistakes:
        ppv-as-recall: '0.93'
        ppv-no-base-rate: '0.845454545'
        ppv-recall-minus-fpr: '0.76'
        ppv-joint: '0.1116'
        ppv-as-specificity: '0.83'
        ppv-as-prevalence: '0.12'
        ppv-as-positive-rate: '0.2612'
        ppv-all-found: '0.45941807'
    npv:
      key: '0.989'
      exact: 1826/1847
      mistakes:
        npv-as-specificity: '0.83'
        npv-joint: '0.7304'
        npv-as-fdr: '0.572741194'
        npv-as-prevalence: '0.88'
        npv-as-for: '0.0113697888'
