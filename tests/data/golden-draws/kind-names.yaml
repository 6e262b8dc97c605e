digests:
  default: SK6RCQ K24HNN FZWXHS GMZWN2 dfa51674987a
  choices: SB8VCS D35ZHR BCR5D8 TFC5H4 279b958d19b0
  decimals: CW9G86 SP7F9S C2B63D KX3XRG 0bd2f2987083
  easy: T365CV GKXBWZ CG57SP XJB235 3ec879b807b2
  hard: ZQWGZZ XSWFRP SHP7ZH DR9963 75dccd225a66
  medical: DQD96B SBWGX7 MHNDHR CF8S2Z e512576259e7
  sklearn: C4C7S5 JJ7S3K WN58K7 QFXD2H b394b54b9f72
  ask formula: ZJNRBH VRPGD4 K27D52 KCRK3C cdc70ea9a030
  ask formula, choices: D3QNHB BJ46BB WRPNPW QX4JP3 ff8e40bb25db
  ask description: MZFG4K KJRKMC X73G9N RDQBSG dcae1d8d8736
  ask description, choices: RMNV28 MXRNPS QR3TK7 B9753K 5eb13963b4f5
  ask definition: VH5HPQ GNC697 ZCRD62 MKXTNR 20644eda58d2
  ask definition, choices: QN69T7 HDM55M SN7J6F CW538Z 15db7b850b14
  ask synonym: J7TB4W NKZKKP ZVF93W PHRWSX 0a09eef0a844
  ask synonym, choices: PP9MB9 KR56R5 P7WXH4 PDTFN6 8ec0148e279f
  ask not_synonym: N2JT6M MNR5BQ WCCGRD NN33PQ 501c03705952
  ask not_synonym, choices: D3RPVS TF2SH2 VJDZ8R ZV2WHG 4a1510de67e4
  ask complement: Q8XNHJ TNMB6W QHZ47F Z7RWNV 7e3eb89fbcee
  ask complement, choices: K57FF5 R4HNFF FCK7K9 VJKCPR b1bd9cf6ced8
first default draw:
  question: names-kss7
  code: M4KNJWB6
  title: 평가 지표의 이름
  intent: 평가 지표의 이름, 식, 뜻을 서로 연결하고 같은 지표의 다른 이름을 알 수 있다.
  scene:
  - Text:
      text: 이진 분류의 평가 지표에 대한 물음에 답하시오. 스팸 필터에서는 **실제 스팸 메일**을 양성이라 하자.
  parts:
  - Part:
      name: formula
      prompt: 식이 $TP / (TP + FN)$인 지표는?
      form: metric_name
      options:
      - Option:
          text: 음성예측도(NPV)
          name: npv
          misconception: name-other
          why: 음성예측도는 음성으로 예측한 것 중 실제 음성의 비율이다.
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: name-denominator
          why: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율이다.
      - Option:
          text: 특이도(specificity)
          name: specificity
          misconception: name-mirror
          why: 특이도는 실제 음성 중 음성으로 예측한 비율이다.
      - Option:
          text: 거짓 음성률(FNR)
          name: fnr
          misconception: name-numerator
          why: FNR은 실제 양성 중 음성으로 잘못 예측한 비율이다.
      - Option:
          text: 재현율(recall)
          name: recall
      key: 4
      working:
      - Text:
          text: '**재현율(recall)**은 실제 양성 중 양성으로 예측한 비율이고, 식은 $TP / (TP + FN)$이다.'
  - Part:
      name: description
      prompt: 스팸 필터에서 ‘실제 정상 메일 중 정상으로 분류된 메일의 비율’을 나타내는 지표는?
      form: metric_name
      options:
      - Option:
          text: 거짓 양성률(FPR)
          name: fpr
          misconception: name-numerator
          why: FPR은 실제 음성 중 양성으로 잘못 예측한 비율이다.
      - Option:
          text: 오분류율(error rate)
          name: error_rate
          misconception: name-other
          why: 오분류율은 전체 중 잘못 예측한 비율이다.
      - Option:
          text: 음성예측도(NPV)
          name: npv
          misconception: name-denominator
          why: 음성예측도는 음성으로 예측한 것 중 실제 음성의 비율이다.
      - Option:
          text: 특이도(specificity)
          name: specificity
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: name-mirror
          why: 재현율은 실제 양성 중 양성으로 예측한 비율이다.
      key: 3
      working:
      - Text:
          text: '**특이도(specificity)**는 실제 음성 중 음성으로 예측한 비율이고, 식은 $TN / (TN + FP)$이다.'
  - Part:
      name: synonym
      prompt: 재현율과 같은 지표를 가리키는 말은?
      form: choice
      options:
      - Option:
          text: PPV
          name: precision
          misconception: name-denominator
          why: 정밀도, 곧 양성으로 예측한 것 중 실제 양성의 비율이다.
      - Option:
          text: TNR
          name: specificity
          misconception: name-mirror
          why: 특이도, 곧 실제 음성 중 음성으로 예측한 비율이다.
      - Option:
          text: 참 양성률
          name: recall
      - Option:
          text: error rate
          name: error_rate
          misconception: name-other
          why: 오분류율, 곧 전체 중 잘못 예측한 비율이다.
      - Option:
          text: miss rate
          name: fnr
          misconception: name-numerator
          why: FNR, 곧 실제 양성 중 음성으로 잘못 예측한 비율이다.
      key: 2
      working:
      - Text:
          text: 재현율의 다른 이름은 민감도, TPR, 참 양성률, sensitivity이다.
  - Part:
      name: complement
      prompt: ‘1 − FNR’과 값이 항상 같은 지표는?
      form: choice
      options:
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: name-denominator
          why: 정밀도는 양성으로 예측한 것 중 실제 양성의 비율이다.
      - Option:
          text: 특이도(specificity)
          name: specificity
          misconception: name-mirror
          why: 특이도는 실제 음성 중 음성으로 예측한 비율이다.
      - Option:
          text: 음성예측도(NPV)
          name: npv
          misconception: name-other
          why: 음성예측도는 음성으로 예측한 것 중 실제 음성의 비율이다.
      - Option:
          text: 오분류율(error rate)
          name: error_rate
          misconception: name-other
          why: 오분류율은 전체 중 잘못 예측한 비율이다.
      - Option:
          text: 재현율(recall)
          name: recall
      key: 4
      working:
      - Text:
          text: FNR은 $FN / (FN + TP)$, **재현율**은 $TP / (TP + FN)$이다. 분모가 같고 두 분자의 합이 그 분모이므로, 둘을 더하면 1이다.
  misconceptions:
  - Misconception:
      id: name-denominator
      title: 분자는 같고 분모가 다른 지표와 혼동함
      diagnosis: 분자는 같지만 분모가 다른 지표를 고른 것 같습니다.
      advice: ‘실제’를 기준으로 나누는지 ‘예측’을 기준으로 나누는지 확인하세요.
      reteach: 지표마다 ‘○○ 중에서’를 먼저 말하고, 표에서 그 줄을 묶게 해 보세요.
  - Misconception:
      id: name-numerator
      title: 분모는 같고 분자가 다른 지표와 혼동함
      diagnosis: 분모는 같지만 분자가 다른 지표를 고른 것 같습니다.
      advice: 맞힌 것의 비율인지 틀린 것의 비율인지 확인하세요.
      reteach: 더해서 1이 되는 지표를 짝지어(특이도와 FPR, 재현율과 FNR) 정리하게 해 보세요.
  - Misconception:
      id: name-mirror
      title: 양성과 음성이 뒤바뀐 지표와 혼동함
      diagnosis: 양성과 음성의 자리가 서로 바뀐 지표를 고른 것 같습니다.
      advice: 양성 쪽을 보는 지표인지 음성 쪽을 보는 지표인지 확인하세요.
      reteach: 재현율과 특이도, 정밀도와 음성예측도를 좌우로 놓고 P와 N만 바뀐다는 것을 보여 주세요.
  - Misconception:
      id: name-other
      title: 지표의 이름과 뜻을 잘못 연결함
      diagnosis: 분자도 분모도 다른 지표를 고른 것 같습니다.
      advice: 지표마다 이름, 식, 뜻을 한 줄씩 정리해 보세요.
      reteach: 이름, 식, 뜻을 적은 카드를 섞어 놓고 셋씩 짝을 맞추게 해 보세요.
  decimals: 2
  answers:
    formula:
      key: 재현율(recall)
      exact: ''
      mistakes: {}
    description:
      key: 특이도(specificity)
      exact: ''
      mistakes: {}
    synonym:
      key: ③
      exact: ''
      mistakes: {}
    complement:
      key: ⑤
      exact: ''
      mistakes: {}
