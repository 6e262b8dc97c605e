digests:
  default: V8MXSJ FJQ35P Z53XKK GQ2CW3 d62a2dca920d
  choices: J2PBK5 G7FVPV ZKNHSC JF3N8J 5e5a764599ba
  decimals: KDPXH2 Q3ZGVG K47ZGT JD2KGV 14e81a7d48e2
  easy: MFQV7F BQHX5G PW6R7W MVT9VR 71d5750dabbb
  hard: XS87CB PDP6XH CS58ZZ RG43TZ 57c218cb2603
  medical: MD5NVQ B833SF PKJMBM FFDTJR cfe0ed625692
  sklearn: Z93JGC K6F6NV SZSM82 WGQ6JB e9cfa1866c4c
  ask precision: NJ8H39 NQZG7C WPN7HR H6JWSC 0a79043ea7bc
  ask precision, choices: VSHM7M TPF2TW C7J4MR C5SVZT 4694fdf02ea8
  ask npv: NXKVR9 SGZPK9 M9G9NQ RF8XV4 fd0e799c1c9a
  ask npv, choices: VQS7BQ K8JJJK NSCC2T TWG9XK e44c5e487438
  ask fdr: Z4ZTJS ZJZPS3 DKBNTR B2M6R7 995218bd8798
  ask fdr, choices: N9PSCB BQ8527 SNQJTG CGKX37 2185d6e7a1d8
  ask accuracy: ZQST74 W7CBGK T3KW75 ZZMHD9 16cdf0183859
  ask accuracy, choices: DZBJRS DKQX29 GC59KG P8RK47 0c82a982951a
  ask predicted_positives: ZPDTPJ MXTBR8 WM5PKD CR2SRP f8eef1b5fd26
  ask predicted_positives, choices: HXN598 TD27Z3 BZKV7G QWXPFQ c6556ad39961
  ask tp: QJRV8X W5XWD2 GBK2H9 N6CRRB e9170292efe2
  ask tp, choices: XX38J7 DMJDBB JKWNTK TK8JHD 459b2f65c8da
  ask fn: ZTDG6B DNXKZN XT4W6J T6CK6H 0a990c29407c
  ask fn, choices: FH69DS SBKVFN MWKWM7 KCB5K4 9643a2c77106
  ask fp: RJTV33 V6QQZP NMW9N2 VSZM4T a8e270979df1
  ask fp, choices: MSTM3M P6FVKT MX37Z4 G8XRV6 2bab978fb841
  ask tn: RHG4WR MMSPHM FWG7RC H8RGH2 54e5eb046077
  ask tn, choices: S7CBR8 D3GTVW T56BFZ PJB7TC cfcc8f402965
first default draw:
  question: prevalence-m2sc
  code: QQCKXGCT
  title: 질병 검사
  intent: 비율을 개수로 바꾸어, 판정을 믿을 수 있는 정도가 양성 비율에 달려 있음을 알 수 있다.
  scene:
  - Text:
      text: 질병 검사에서 **실제로 병이 있는 사람**을 양성이라 하자. 전체 중 양성의 비율(유병률)은 12%이다. 이 검사는 실제로 병이 있는 사람의 93%를 양성으로 판정하고, 실제로 병이 없는 사람의 17%를 양성으로 잘못 판정한다.
  parts:
  - Part:
      name: precision
      prompt: 양성 판정을 받은 사람 중 실제로 병이 있는 사람의 비율(양성예측도, PPV)을 구하시오.
      form: number
      key: 0
  - Part:
      name: npv
      prompt: 음성 판정을 받은 사람 중 실제로 병이 없는 사람의 비율(음성예측도, NPV)을 구하시오.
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
      why: 양성 비율은(는) **전체 사람** 중 실제 양성의 비율이다.
      most: total
  - Step:
      name: tp
      formula: positives * recall
      label: TP
      domain: count
      unit: 명
      why: 민감도은(는) **실제로 병이 있는 사람** 중 TP의 비율이다.
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 명
      why: '**실제로 병이 있는 사람의 수**은(는) TP과(와) FN의 합이다.'
      most: total
  - Step:
      name: negatives
      formula: total - positives
      label: 실제 음성 수
      domain: count
      unit: 명
      why: '**전체 사람의 수**은(는) 실제 양성 수과(와) 실제 음성 수의 합이다.'
      most: total
  - Step:
      name: fp
      formula: negatives * fpr
      label: FP
      domain: count
      unit: 명
      why: FPR은(는) **실제로 병이 없는 사람** 중 FP의 비율이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 명
      why: '**실제로 병이 없는 사람의 수**은(는) FP과(와) TN의 합이다.'
      most: total
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 명
      why: '**양성 판정을 받은 사람의 수**은(는) TP과(와) FP의 합이다.'
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 명
      why: '**음성 판정을 받은 사람의 수**은(는) FN과(와) TN의 합이다.'
      check: total - predicted_positives
      most: total
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 양성예측도
      domain: ratio
      why: 분모는 **양성 판정을 받은 사람** {tp + fp}명이다.
      meaning: 양성 판정을 받은 사람 중 {precision:%}이(가) 실제로 병이 있는 사람이다.
  - Step:
      name: npv
      formula: tn / (tn + fn)
      label: 음성예측도
      domain: ratio
      why: 분모는 **음성 판정을 받은 사람** {tn + fn}명이다.
      meaning: 음성 판정을 받은 사람 중 {npv:%}이(가) 실제로 병이 없는 사람이다.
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
      title: 1에서 양성예측도를 뺌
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
      text: 사람 **10,000명**을 놓고, 비율을 모두 개수로 바꾼다.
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
