digests:
  default: J2TX53 HVVMGB P6DCNZ K4BXRN 8aafb449b440
  choices: VMC38T NF344H H5BP84 NMXSMQ 26db6ad79b9c
  decimals: GCD8G2 FK2MJC HWWS6K NTTWGK f821c5d898b8
  easy: KVXG34 PFZ5X7 TBDBF5 HZPBSN ae7c013c6d65
  hard: GJKXWX RXJBJH X2DXT2 MGHKMQ d7ef608de454
  medical: V9Z254 XMT3PZ DJ73D6 FWFH7P e7e88e54f89f
  sklearn: NZTZW5 CZKKGP WDH264 SS4Z68 4d8e0c9a82dc
  ask share: GTS4RR DTMPJ9 KV37V5 D3MBNH a4639b1298af
  ask share, choices: P7ZDX4 ZNPSJ3 CSF87Q TCB346 5f111e67bc4e
  ask found: S57WFC P7F2PB CX95C3 RMRFBG d8ae1c7c4b1e
  ask found, choices: C7B9TR FMK7TB S4FBVF G5G9F7 b49fb9525fa1
  ask missed: JTX6BC PMGV8B XGR4N8 PHHHRV 37a426d223af
  ask missed, choices: FQXDP6 TKRC48 XBZ6V9 KS3QKW 9e3b776b409a
  ask false_alarms: G9D7RC GM7HNG BFSPRS NDVFMP bebb484d7f45
  ask false_alarms, choices: XPBDCV RGG7N2 NXHZFG QDFHSH 827b7ea45299
  ask f1: WGKB8B DW4CF6 HPJHJJ CJDDW7 abb2a42c5418
  ask f1, choices: QCM3BV KMF5M4 FKJPZN DB32B5 f142c862f554
  ask macro_precision: D9QNF9 BV2PTR QF9H3W DTSBXF bf1b53f2a516
  ask macro_precision, choices: NW79GK TVZKFC TCDKX3 M8SM55 6f95d7afda5c
  ask macro_recall: RSR5F9 SK4K9W DV75MN GSZHXG f97f84992e55
  ask macro_recall, choices: BJWQGF FG65DP BQ7RVB BKG3Q7 ace59fd6045b
  ask macro_f1: RJT35W GD5SZZ K3NMRP PPSB4V 876556a8e74b
  ask macro_f1, choices: J2DKR4 BPTGCR BPVSJ6 RRMX5H b537bdea155c
  ask weighted_precision: TRFQWH TKTNRX R2WX4Q BJZSZP 268e00f39197
  ask weighted_precision, choices: BNFXD7 S4QRZ7 TBQQC6 GS7P8Z cadeb2f121dc
  ask weighted_f1: KMNTJD S63XQH C5ZV7H WKP9JD f4fa6f96153a
  ask weighted_f1, choices: D8TBWW GD6WS3 SNSMK2 P7QGH5 133a7553fcb3
first default draw:
  question: classification_report-gr46
  code: VFJ9G4CB
  title: 기사 분야 분류
  intent: 분류 보고서의 행과 열이 뜻하는 것을 알고, 그 값들 사이의 관계를 쓸 수 있다.
  scene:
  - Text:
      text: 어느 신문사가 기사 130편을 모델로 분야에 따라 분류했다. 표는 그 결과를 scikit-learn의 `classification_report`로 출력한 것이다. 일부는 지워져 있다.
  - Table:
      head:
      - ''
      - precision
      - recall
      - f1-score
      - support
      rows:
      - - 정치
        - '0.80'
        - '0.50'
        - '0.62'
        - '24'
      - - 경제
        - '0.90'
        - '0.71'
        - '0.79'
        - '79'
      - - 스포츠
        - '0.42'
        - '0.81'
        - ㉠
        - '27'
      - - ''
        - ''
        - ''
        - ''
        - ''
      - - accuracy
        - ''
        - ''
        - '0.69'
        - '130'
      - - macro avg
        - '0.71'
        - '0.67'
        - '0.65'
        - '130'
      - - weighted avg
        - ㉡
        - '0.69'
        - '0.71'
        - '130'
      row_heads: true
  - Note:
      text: 계산에는 보고서에 적힌 값을 쓴다. 개수는 반올림하여 정수로 답한다.
  parts:
  - Part:
      name: share
      prompt: 실제로 ‘정치’ 부류인 기사 중 그 부류로 예측한 것의 비율을 구하시오.
      form: number
      key: 0
  - Part:
      name: found
      prompt: ‘경제’ 부류를 바르게 맞힌 기사의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: f1
      prompt: ㉠에 알맞은 값을 구하시오.
      form: number
      key: 0
  - Part:
      name: weighted_precision
      prompt: ㉡에 알맞은 값을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '130'
      label: 전체 수
      domain: count
      unit: 편
  - Step:
      name: support_0
      formula: '24'
      label: 정치 support
      domain: count
      unit: 편
  - Step:
      name: precision_0
      formula: '0.8'
      label: 정치 precision
      domain: ratio
  - Step:
      name: recall_0
      formula: '0.5'
      label: 정치 recall
      domain: ratio
  - Step:
      name: f1_0
      formula: '0.62'
      label: 정치 f1-score
      domain: ratio
  - Step:
      name: support_1
      formula: '79'
      label: 경제 support
      domain: count
      unit: 편
  - Step:
      name: precision_1
      formula: '0.9'
      label: 경제 precision
      domain: ratio
  - Step:
      name: recall_1
      formula: '0.71'
      label: 경제 recall
      domain: ratio
  - Step:
      name: f1_1
      formula: '0.79'
      label: 경제 f1-score
      domain: ratio
  - Step:
      name: support_2
      formula: '27'
      label: 스포츠 support
      domain: count
      unit: 편
  - Step:
      name: precision_2
      formula: '0.42'
      label: 스포츠 precision
      domain: ratio
  - Step:
      name: recall_2
      formula: '0.81'
      label: 스포츠 recall
      domain: ratio
  - Step:
      name: f1_2
      formula: '0.55'
      label: 스포츠 f1-score
      domain: ratio
  - Step:
      name: share
      formula: '0.5'
      label: 비율
      domain: ratio
      why: '**실제로** 그 부류인 것이 분모이므로, 그 부류의 행에서 recall 열을 읽는다.'
  - Step:
      name: found
      formula: round(recall_1 * support_1)
      label: 맞힌 수
      domain: count
      unit: 편
      why: recall은 **실제 수(support)** 중 맞힌 비율이다. 보고서의 값은 반올림된 것이므로 곱한 뒤 정수로 맞춘다.
      most: support_1
  - Step:
      name: missed
      formula: support_1 - found
      label: 놓친 수
      domain: count
      unit: 편
      why: 실제 수에서 맞힌 수를 뺀다.
      most: support_1
  - Step:
      name: predicted
      formula: round(found / precision_1)
      label: 예측한 수
      domain: count
      unit: 편
      why: precision은 맞힌 수를 **그 부류로 예측한 수**로 나눈 값이다. 거꾸로 풀어 예측한 수를 구한다.
  - Step:
      name: false_alarms
      formula: predicted - found
      label: 잘못 들어온 수
      domain: count
      unit: 편
      most: total
  - Step:
      name: own_precision
      formula: '0.42'
      label: precision
      domain: ratio
  - Step:
      name: own_recall
      formula: '0.81'
      label: recall
      domain: ratio
  - Step:
      name: f1
      formula: 2 * own_precision * own_recall / (own_precision + own_recall)
      label: f1-score
      domain: ratio
      why: 같은 행의 precision과 recall의 **조화평균**이다.
  - Step:
      name: macro_precision
      formula: 1 / 3 * (precision_0 + precision_1 + precision_2)
      label: precision의 macro avg
      domain: ratio
      why: macro avg는 그 열의 부류별 값을 더해 **부류의 수**로 나눈 값이다.
      term: precision
  - Step:
      name: macro_recall
      formula: 1 / 3 * (recall_0 + recall_1 + recall_2)
      label: recall의 macro avg
      domain: ratio
      why: macro avg는 그 열의 부류별 값을 더해 **부류의 수**로 나눈 값이다.
      term: recall
  - Step:
      name: macro_f1
      formula: 1 / 3 * (f1_0 + f1_1 + f1)
      label: f1-score의 macro avg
      domain: ratio
      why: macro avg는 그 열의 부류별 값을 더해 **부류의 수**로 나눈 값이다.
      term: f1
  - Step:
      name: weighted_precision
      formula: support_0 / total * precision_0 + support_1 / total * precision_1 + support_2 / total * precision_2
      label: precision의 weighted avg
      domain: ratio
      why: weighted avg는 그 열의 부류별 값에 **support의 비율**을 곱해 더한 값이다.
      term: precision
  - Step:
      name: weighted_recall
      formula: support_0 / total * recall_0 + support_1 / total * recall_1 + support_2 / total * recall_2
      label: recall의 weighted avg
      domain: ratio
      why: weighted avg는 그 열의 부류별 값에 **support의 비율**을 곱해 더한 값이다.
      term: recall
  - Step:
      name: weighted_f1
      formula: support_0 / total * f1_0 + support_1 / total * f1_1 + support_2 / total * f1
      label: f1-score의 weighted avg
      domain: ratio
      why: weighted avg는 그 열의 부류별 값에 **support의 비율**을 곱해 더한 값이다.
      term: f1
  misconceptions:
  - Misconception:
      id: report-other-column
      title: precision과 recall을 바꿈
      diagnosis: precision 열과 recall 열을 바꿔 읽은 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - share
        - precision_0
      - - found
        - round(precision_1 * support_1)
      - - macro_precision
        - macro_recall
      - - macro_recall
        - macro_precision
      - - weighted_precision
        - weighted_recall
      - - weighted_recall
        - weighted_precision
      parts:
      - share
      - found
      - weighted_precision
  - Misconception:
      id: report-f1-column
      title: f1-score 열을 읽음
      diagnosis: f1-score 열의 값을 쓴 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - share
        - f1_0
      parts:
      - share
  - Misconception:
      id: report-accuracy-row
      title: accuracy 행을 읽음
      diagnosis: 그 부류의 값이 아니라 전체의 정확도를 쓴 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - share
        - '0.69'
      parts:
      - share
  - Misconception:
      id: report-average-row
      title: 평균 행을 읽음
      diagnosis: 그 부류의 행이 아니라 macro avg 행을 읽은 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - share
        - '0.67'
      parts:
      - share
  - Misconception:
      id: report-rest
      title: 맞힌 수와 틀린 수를 바꿈
      diagnosis: 맞힌 수와 틀린 수를 서로 바꾼 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - found
        - round((1 - recall_1) * support_1)
      parts:
      - found
  - Misconception:
      id: rate-of-total
      title: 전체 수에 곱함
      diagnosis: 그 부류의 support가 아니라 전체 수에 비율을 곱한 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - found
        - round(recall_1 * total)
      parts:
      - found
  - Misconception:
      id: support-as-hits
      title: support를 그대로 씀
      diagnosis: support를 맞힌 수나 틀린 수로 생각한 것 같습니다.
      advice: precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.
      reteach: 보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.
      overrides:
      - - found
        - support_1
      - - missed
        - support_1
      parts:
      - found
  - Misconception:
      id: report-other-average
      title: macro avg와 weighted avg를 바꿈
      diagnosis: 단순 평균과 가중 평균을 서로 바꾼 것 같습니다.
      advice: macro avg는 그 열의 부류별 값을 똑같이, weighted avg는 support만큼 반영해 평균합니다.
      reteach: support가 크게 다른 보고서에서 두 평균을 모두 구하고, 어느 부류에 가까운지 말하게 해 보세요.
      overrides:
      - - macro_precision
        - weighted_precision
      - - macro_recall
        - weighted_recall
      - - macro_f1
        - weighted_f1
      - - weighted_precision
        - macro_precision
      - - weighted_recall
        - macro_recall
      - - weighted_f1
        - macro_f1
      parts:
      - weighted_precision
  - Misconception:
      id: report-divided-again
      title: 부류의 수로 또 나눔
      diagnosis: 가중 평균을 부류의 수로 한 번 더 나눈 것 같습니다.
      advice: macro avg는 그 열의 부류별 값을 똑같이, weighted avg는 support만큼 반영해 평균합니다.
      reteach: support가 크게 다른 보고서에서 두 평균을 모두 구하고, 어느 부류에 가까운지 말하게 해 보세요.
      overrides:
      - - weighted_precision
        - weighted_precision / 3
      - - weighted_recall
        - weighted_recall / 3
      - - weighted_f1
        - weighted_f1 / 3
      parts:
      - weighted_precision
  - Misconception:
      id: f1-arithmetic-mean
      title: 산술평균을 구함
      diagnosis: precision과 recall의 산술평균을 구한 것 같습니다.
      advice: f1-score는 같은 행의 precision과 recall의 조화평균입니다.
      reteach: 두 값의 차가 큰 행에서 산술평균과 조화평균을 모두 구해 견주게 해 보세요.
      overrides:
      - - f1
        - (own_precision + own_recall) / 2
      parts:
      - f1
  - Misconception:
      id: f1-no-factor
      title: 2를 곱하지 않음
      diagnosis: 분자에 2를 곱하지 않은 것 같습니다.
      advice: f1-score는 같은 행의 precision과 recall의 조화평균입니다.
      reteach: 두 값의 차가 큰 행에서 산술평균과 조화평균을 모두 구해 견주게 해 보세요.
      overrides:
      - - f1
        - own_precision * own_recall / (own_precision + own_recall)
      parts:
      - f1
  - Misconception:
      id: mean-as-product
      title: 두 값을 곱하기만 함
      diagnosis: precision과 recall을 곱한 것 같습니다.
      advice: f1-score는 같은 행의 precision과 recall의 조화평균입니다.
      reteach: 두 값의 차가 큰 행에서 산술평균과 조화평균을 모두 구해 견주게 해 보세요.
      overrides:
      - - f1
        - own_precision * own_recall
      parts:
      - f1
  working:
  - Text:
      text: 부류의 행은 그 부류를 양성으로 놓고 구한 값이다. precision은 정밀도, recall은 재현율이고, support는 **실제로** 그 부류인 사례의 수이다.
  decimals: 2
  answers:
    share:
      key: '0.50'
      exact: 1/2
      mistakes:
        report-other-column: '0.8'
        report-f1-column: '0.62'
        report-accuracy-row: '0.69'
        report-average-row: '0.67'
    found:
      key: '56'
      exact: '56'
      mistakes:
        report-other-column: '71'
        report-rest: '23'
        rate-of-total: '92'
        support-as-hits: '79'
    f1:
      key: '0.55'
      exact: 567/1025
      mistakes:
        f1-arithmetic-mean: '0.615'
        f1-no-factor: '0.276585366'
        mean-as-product: '0.3402'
    weighted_precision:
      key: '0.78'
      exact: 2541/3250
      mistakes:
        report-other-column: '0.692'
        report-other-average: '0.706666667'
        report-divided-again: '0.260615385'
