digests:
  default: WBVKF7 D4JRSW F6R54P K7N6PX 3c2a33c95ee6
  choices: KWV8Q4 QKCVJC XV7972 QFS78R a5a78eb4930a
  decimals: GPKWJV CK954N V2VNKP S4NX9C 8cc774cfbe2b
  easy: FX4JX4 J39Z2C J5QDTH S68CGX 1287a5a59a80
  hard: FCV6WC THQZQK HG7XR3 W7WFKR fde55ebe554e
  ask tp: V6JMBZ PRTPGS WZC889 RMKJP3 3e1be36e6d77
  ask tp, choices: X3TCTH D7TR4D ZPMF26 NQMFMP d64b57d24453
  ask fn: TKQKCZ RGG7D7 SPD3VS XJRVTV 2f45c1a17b59
  ask fn, choices: JCQ547 T2VQ84 G43TJX B5F7PK 6ad972f8f8a3
  ask fp: QVVQW3 KMDSRC RRTXBQ W8PMM7 ad1f7033b84d
  ask fp, choices: W87DXZ SR23QZ S88VM2 Z73TKW 154e923cfc18
  ask tn: G4TVBZ SZJ4CS DDWZ9B SVW248 a65a26bf5f1e
  ask tn, choices: T8N8VP WW6CXH DX8R9F XZ5M4R e8cd147d638f
  ask fdr: QP6GXD CDC4M8 W4DWS5 JTSP4Q 96771a7c3353
  ask fdr, choices: BKKQND RHFVRR TKWZF4 FJMJX5 9d476eaa3ce9
first default draw:
  question: discoveries-w4s3
  code: NW7JDKFK
  title: 음료 용량 점검
  intent: α와 검정력을 개수로 바꾸고, α가 ‘기각한 것 중 틀린 비율’이 아님을 알 수 있다.
  scene:
  - Text:
      text: 어느 음료 공장이 생산 묶음 4,000개에서 각각 표본을 뽑아 평균 용량을 검정한다. 이 중 10%에서만 실제로 대립가설이 참이다. 각 검정의 유의수준(α)은 0.1, 검정력은 0.85이고, 결과는 이 확률대로 나온다고 하자.
  - Box:
      title: 가설
      lines:
      - '귀무가설: 평균 용량이 표시된 양과 같다.'
      - '대립가설: 평균 용량이 표시된 양보다 적다.'
  parts:
  - Part:
      name: fp
      prompt: 제1종 오류가 일어나는 생산 묶음의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: 제2종 오류가 일어나는 생산 묶음의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fdr
      prompt: 귀무가설이 기각된 생산 묶음 중 잘못 기각된 것의 비율(FDR)을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '4000'
      label: 전체 수
      domain: count
      unit: 개
  - Step:
      name: prevalence
      formula: '0.1'
      label: 대립가설이 참인 비율
      domain: ratio
  - Step:
      name: recall
      formula: '0.85'
      label: 검정력
      domain: ratio
  - Step:
      name: fpr
      formula: '0.1'
      label: α
      domain: ratio
  - Step:
      name: positives
      formula: total * prevalence
      label: 실제 양성 수
      domain: count
      unit: 개
      why: 대립가설이 참인 비율은(는) **전체 생산 묶음** 중 실제 양성의 비율이다.
      most: total
  - Step:
      name: tp
      formula: positives * recall
      label: TP
      domain: count
      unit: 개
      why: 검정력은(는) **귀무가설이 거짓인 생산 묶음** 중 TP의 비율이다.
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 개
      most: total
  - Step:
      name: negatives
      formula: total - positives
      label: 실제 음성 수
      domain: count
      unit: 개
      most: total
  - Step:
      name: fp
      formula: negatives * fpr
      label: FP
      domain: count
      unit: 개
      why: α은(는) **귀무가설이 참인 생산 묶음** 중 FP의 비율이다.
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 개
      most: total
  - Step:
      name: predicted_positives
      formula: tp + fp
      label: 양성 예측 수
      domain: count
      unit: 개
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 개
      check: total - predicted_positives
      most: total
  - Step:
      name: fdr
      formula: fp / (tp + fp)
      label: FDR
      domain: ratio
      why: 분모는 **귀무가설이 기각된 생산 묶음** {tp + fp}개이다.
      meaning: 귀무가설이 기각된 생산 묶음 중 {fdr:%}이(가) 귀무가설이 참인 생산 묶음이다.
  misconceptions:
  - Misconception:
      id: fdr-as-fpr
      title: FDR 대신 FPR(α)을 구함
      diagnosis: FP를 실제 음성의 수로 나눈 값, 곧 FPR(α)을 쓴 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - fp / (fp + tn)
      parts:
      - fdr
  - Misconception:
      id: fdr-as-precision
      title: FDR 대신 정밀도를 구함
      diagnosis: 분자에 FP가 아니라 TP를 쓴 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - tp / (tp + fp)
      parts:
      - fdr
  - Misconception:
      id: fdr-over-total
      title: FDR의 분모를 전체 수로 잡음
      diagnosis: FP를 전체 수로 나눈 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - fp / (tp + fn + fp + tn)
      parts:
      - fdr
  - Misconception:
      id: fdr-as-fnr
      title: FDR 대신 FNR(β)을 구함
      diagnosis: 실제 양성을 놓친 비율을 구한 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - fn / (tp + fn)
      parts:
      - fdr
  - Misconception:
      id: fdr-odds
      title: FP를 TP로 나눔
      diagnosis: 분모에 FP를 더하지 않고 TP로만 나눈 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - fp / tp
      parts:
      - fdr
  - Misconception:
      id: fdr-no-base-rate
      title: 양성이 얼마나 드문지를 따지지 않음
      diagnosis: 실제 양성과 실제 음성의 수가 같다고 놓고 계산한 것 같습니다.
      advice: FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.
      reteach: 같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.
      overrides:
      - - fdr
        - fp / (fp + tn) / (fp / (fp + tn) + tp / (tp + fn))
      parts:
      - fdr
  - Misconception:
      id: swapped-types
      title: 제1종 오류와 제2종 오류를 바꿈
      diagnosis: 제1종 오류와 제2종 오류를 바꿔 생각한 것 같습니다.
      advice: 제1종 오류는 참인 귀무가설을 기각하는 것이고, 제2종 오류는 거짓인 귀무가설을 기각하지 못하는 것입니다.
      reteach: ‘기각 = 양성 판정’을 먼저 쓰고, 두 오류를 혼동행렬의 FP와 FN 칸에 적게 해 보세요.
      overrides:
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - fp
      - fn
  - Misconception:
      id: power-from-alpha
      title: 검정력을 1 − α로 봄
      diagnosis: 귀무가설이 거짓인 쪽에도 α를 적용한 것 같습니다.
      advice: α는 귀무가설이 참인 쪽에만, 검정력은 귀무가설이 거짓인 쪽에만 적용됩니다.
      reteach: 나뭇가지 그림의 가지마다 α, 1 − α, β, 1 − β를 먼저 적게 해 보세요.
      overrides:
      - - recall
        - 1 - fpr
      parts:
      - fn
      - fdr
  - Misconception:
      id: rest-of-rate
      title: 맞힌 칸과 틀린 칸을 바꿔 구함
      diagnosis: 주어진 비율이 가리키는 칸과 그 나머지 칸을 바꾼 것 같습니다.
      advice: 그 비율의 분자가 맞힌 칸인지 틀린 칸인지 먼저 확인하세요.
      reteach: 비율마다 식을 먼저 쓰고, 분자에 오는 칸을 표에서 짚은 뒤 계산하게 해 보세요.
      overrides:
      - - fp
        - negatives * (1 - fpr)
      - - fn
        - positives - (positives * (1 - recall))
      parts:
      - fp
      - fn
  - Misconception:
      id: rate-of-total
      title: 비율을 전체 수에 곱함
      diagnosis: 비율을 그 분모가 아니라 전체 수에 곱한 것 같습니다.
      advice: ‘무엇 중에서’의 비율인지 확인하고, 그 수에 곱하세요.
      reteach: 전체를 먼저 실제 양성과 실제 음성으로 나누는 나뭇가지 그림을 그리게 해 보세요.
      overrides:
      - - fp
        - total * fpr
      - - fn
        - positives - (total * recall)
      parts:
      - fp
      - fn
  - Misconception:
      id: from-total
      title: 전체 수에서 뺌
      diagnosis: 그 줄의 합계가 아니라 전체 수에서 뺀 것 같습니다.
      advice: 한 줄의 두 칸을 더하면 전체가 아니라 그 줄의 합계가 됩니다.
      reteach: 표를 다 채운 뒤 가로와 세로의 합이 모두 맞는지 검산하게 해 보세요.
      overrides:
      - - fn
        - total - tp
      parts:
      - fn
  - Misconception:
      id: not-subtracted
      title: 합계를 그대로 씀
      diagnosis: 합계에서 나머지 한쪽을 빼지 않고 그대로 쓴 것 같습니다.
      advice: 합계에는 두 부분이 들어 있습니다. 구하지 않는 쪽을 빼세요.
      reteach: 합계 칸과 안쪽 칸을 구별해 표시하고, 줄마다 덧셈식을 쓰게 해 보세요.
      overrides:
      - - fp
        - (total) * fpr
      - - fn
        - positives
      parts:
      - fp
      - fn
  working:
  - Text:
      text: 귀무가설이 거짓인 것을 양성, 기각을 양성 판정으로 본다. 그러면 **제1종 오류는 FP**, **제2종 오류는 FN**이다.
  - Drawing:
      width: 109.44
      height: 28.2
      alt: 나뭇가지 그림. 전체 4,000개 중 귀무가설 거짓 400개, 귀무가설 참 3,600개. 귀무가설 거짓 400개 중 기각함 340개 (TP), 기각 못 함 60개 (FN). 귀무가설 참 3,600개 중 기각함 360개 (FP), 기각 못 함 3,240개 (TN).
      shapes: dda15a624d93
  decimals: 2
  answers:
    fp:
      key: '360'
      exact: '360'
      mistakes:
        swapped-types: '60'
        rest-of-rate: '3240'
        rate-of-total: '400'
        not-subtracted: '400'
    fn:
      key: '60'
      exact: '60'
      mistakes:
        swapped-types: '360'
        power-from-alpha: '40'
        rest-of-rate: '340'
        rate-of-total: '-3000'
        from-total: '3660'
        not-subtracted: '400'
    fdr:
      key: '0.51'
      exact: 18/35
      mistakes:
        fdr-as-fpr: '0.1'
        fdr-as-precision: '0.485714286'
        fdr-over-total: '0.09'
        fdr-as-fnr: '0.15'
        fdr-odds: '1.05882353'
        fdr-no-base-rate: '0.105263158'
        power-from-alpha: '0.5'
