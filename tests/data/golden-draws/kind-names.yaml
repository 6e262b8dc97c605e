digests:
  default: X9XPTR RRP6WJ DBC3MN Z9TKRV 3fe17d86c344
  choices: MWPDTM C3VHMN G49RQW ZBVGW8 db2a4047d8c1
  decimals: WSNPG6 RCZFFN FC7QXZ CXWT7P 478afee32b20
  easy: JBS3GH MK9GRH ZG86V8 H2TFFC ce1dd837a7b6
  hard: ZJGZV2 HGZBK6 CHV9QD DW755S ca44b08fb5bd
  medical: TP9Q3X QF4944 SQRQTB B8KBWG 6c62f3b38baf
  sklearn: WV4BRD TFQX6T ZMVHWH HKKC6M ed22831f6f2c
  ask formula: P6HFFM H2N26B GD3PT6 W4R5V8 0e3d83a19ae0
  ask formula, choices: RBQDQW JD9CHH HTS6SC SHK5RD d7d8ddab9ca7
  ask description: C9BNXC JD9MM7 GR4MC8 MDVXV8 9d62960b5f7c
  ask description, choices: RHQJ2S GW9VG4 N8H59F GZPFC3 287fcbcf6095
  ask definition: QCMZ6J DRDGCQ PGBSN9 G8D9TR 56d064335a9a
  ask definition, choices: S2VPKX ZGPCPM RTV9C2 H76HP8 dce7ee59aba0
  ask synonym: RXP756 QZCNWD TNZWS6 DXN8KM d5e81182aaee
  ask synonym, choices: JS2N2D X6V48G JS2N2D VBZFB2 b59f0822908a
  ask not_synonym: DJ9QMP RG3J62 FN53X8 H6NTWZ a143ac6c38bb
  ask not_synonym, choices: WT3884 XW6W3X N5J3NS ZWN68G 87dc53809617
  ask complement: JVV28C TWN5FD CR6SRC VFSWBX 3dbe5bf90f70
  ask complement, choices: FS9GMQ DTX8BZ J2MFXG Q8SGJF a0845e5980c5
first default draw:
  question: names-kss7
  code: GZPJ4G2F
  title: 평가 지표의 이름
  intent: 평가 지표의 이름, 식, 뜻을 서로 연결하고 같은 지표의 다른 이름을 알 수 있다.
  scene:
  - Text:
      text: 이진 분류의 평가 지표에 대한 물음에 답하시오. 불량품 검사에서는 **실제 불량품**을 양성이라 하자.
  parts:
  - Part:
      name: formula
      prompt: TP가 49, FN이 5, FP가 4, TN이 147일 때, 식이 $49 / (49 + 5)$인 지표는?
      form: metric_name
      options:
      - Option:
          text: 재현율(recall)
          name: recall
      - Option:
          text: 음성예측도(NPV)
          name: npv
          misconception: name-other
          why: 음성예측도는 음성으로 예측한 것 중 실제 음성의 비율이다.
      - Option:
          text: 거짓 음성률(FNR)
          name: fnr
          misconception: name-numerator
          why: FNR은 실제 양성 중 음성으로 잘못 예측한 비율이다.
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
      key: 0
      working:
      - Text:
          text: '**재현율(recall)**은 실제 양성 중 양성으로 예측한 비율이고, 식은 $TP / (TP + FN)$이다.'
  - Part:
      name: description
      prompt: 불량품 검사에서 ‘실제 정상품 중 정상으로 판정된 부품의 비율’을 나타내는 지표는?
      form: metric_name
      options:
      - Option:
          text: 거짓 양성률(FPR)
          name: fpr
          misconception: name-numerator
          why: FPR은 실제 음성 중 양성으로 잘못 예측한 비율이다.
      - Option:
          text: 음성예측도(NPV)
          name: npv
          misconception: name-denominator
          why: 음성예측도는 음성으로 예측한 것 중 실제 음성의 비율이다.
      - Option:
          text: 오분류율(error rate)
          name: error_rate
          misconception: name-other
          why: 오분류율은 전체 중 잘못 예측한 비율이다.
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
      prompt: 가음성률과 뜻이 같은 것은?
      form: choice
      options:
      - Option:
          text: FPR
          name: fpr
          misconception: name-mirror
          why: FPR, 곧 실제 음성 중 양성으로 잘못 예측한 비율이다.
      - Option:
          text: 특이도
          name: specificity
          misconception: name-other
          why: 특이도, 곧 실제 음성 중 음성으로 예측한 비율이다.
      - Option:
          text: 재현율
          name: recall
          misconception: name-numerator
          why: 재현율, 곧 실제 양성 중 양성으로 예측한 비율이다.
      - Option:
          text: FNR
          name: fnr
      - Option:
          text: 정밀도
          name: precision
          misconception: name-other
          why: 정밀도, 곧 양성으로 예측한 것 중 실제 양성의 비율이다.
      key: 3
      working:
      - Text:
          text: FNR의 다른 이름은 위음성률, 가음성률, miss rate, false negative rate이다.
  - Part:
      name: complement
      prompt: 어느 모델의 FPR이 0.26이다. 이것만으로 값이 0.74임을 알 수 있는 지표는?
      form: choice
      options:
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: name-mirror
          why: 재현율은 실제 양성 중 양성으로 예측한 비율이다.
      - Option:
          text: 정확도(accuracy)
          name: accuracy
          misconception: name-other
          why: 정확도는 전체 중 바르게 예측한 비율이다.
      - Option:
          text: 오분류율(error rate)
          name: error_rate
          misconception: name-other
          why: 오분류율은 전체 중 잘못 예측한 비율이다.
      - Option:
          text: 거짓 음성률(FNR)
          name: fnr
          misconception: name-other
          why: FNR은 실제 양성 중 음성으로 잘못 예측한 비율이다.
      - Option:
          text: 특이도(specificity)
          name: specificity
      key: 4
      working:
      - Text:
          text: FPR은 $FP / (FP + TN)$, **특이도**는 $TN / (TN + FP)$이다. 분모가 같고 두 분자의 합이 그 분모이므로, 둘을 더하면 1이다.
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
      key: ④
      exact: ''
      mistakes: {}
    complement:
      key: ⑤
      exact: ''
      mistakes: {}
