digests:
  default: QKJ6T6 RQKWKF CMZVW6 WR6ZQP 42af27da783f
  choices: TT54SK DK5MXR RRXDB4 PVB4SQ 005f0c50202d
  decimals: RJKT8V M9NMC8 RWF98F JRN5NX fb2e431efb8f
  easy: TFB99F FVHTW2 DCBZ63 DX9D8F c1eb8ed2a0ef
  hard: BJMG49 Q5T66V CK62F6 ZQB2HM ef36131ead57
  medical: SMNB5X P42XKT RWMFCF FBZGHC a308cc474e25
  sklearn: PN8KWC P2NT66 WFZCQ9 FW6C49 b0dc503ec634
  ask baseline_accuracy: KTVPH4 W32PQZ NGVJNR M76W6X 3d8976113ace
  ask baseline_accuracy, choices: BFJXC8 J3GTJ3 VFC3MK KJBBXD cc5106f7631c
  ask comparison: MBJ8HN VXFQJ7 ZXZSM5 RZ5V5B 6f4ad86fb909
  ask comparison, choices: JWVGQV KDDGP2 QZ85QR FMDJ2C 0f87334c705a
  ask explain: RCGH5D KNR457 R5N7P7 W2S278 7feef243f8bd
  ask explain, choices: GMRGKM QHQ5SK GZPS2R B4FN7T 3b2ebd404481
  ask precision: QW8H32 H26PBF H7TF9J HZXHRZ 91ce38b605f9
  ask precision, choices: TZ6GJ9 KZ759Q NGTHC4 K4SJF2 3a4a66519879
  ask recall: RPJ5W8 RDTR5C NZN9N6 FTDSJX 4bdcd5f0c14a
  ask recall, choices: HMX9DD ZH3DJZ J3ZB8G VB7GFZ 928adcf7bbd0
  ask specificity: XS9TS9 BXC34C HMKKDF J3XQ25 5ebf0a4be999
  ask specificity, choices: D3QG6G XV2DR7 QWZBD3 SHZ5DW 9614e4375623
  ask fpr: WFQ46W C5PKMV CZVFP7 X456JT b2d76e4d5d4a
  ask fpr, choices: SHMGP9 J2FQWJ WJN3V5 SCRF28 c9d29bc38489
  ask fnr: RNV7TK SQQW6Z CWKRXS C4H5BQ 799fce73a1b1
  ask fnr, choices: XZFJKR J9M74W GR876T GBZF69 265750b8241c
  ask npv: V39VWD QZBM76 PN9PK8 Q6NHQZ 99d3877ea2d5
  ask npv, choices: T2JVK3 BSG3MT PJFVNF D4D4KS 8232a94f084e
  ask accuracy: WZGSMK WHKP63 RNZJ7M FFMC2D fd8a1f15e8de
  ask accuracy, choices: XSWSZS GJX4G3 FDTCGX RV68KK c8d47e08403c
  ask error_rate: QBQQJ7 KC5S69 T67PKQ DF337B 4bc42f8feaaf
  ask error_rate, choices: BHFGDV B73CW4 WD2FM7 CZ28X6 7f89d2100658
  ask f1: KCQ9SH RMNSBF ZCP6Q3 XHG3Q8 121c90a02610
  ask f1, choices: TCZW9R BJK56S TV54C7 C6FX9D 939c336e37b8
  ask kappa: N7WRQQ R4GWNK JCXR5W VQ64QK 7cbc799a228c
  ask kappa, choices: VK7GTK FS46KG PQQGWS MFBZPQ 250b9f1a7016
  ask lift: XFNRQP V4KR9K HNZCJD S5NMTP 9da9fc5679ea
  ask lift, choices: Z6D3CR V88RXF HBNBB4 JP8CXG eaf68905d67c
  ask mcc: D2WNQT JQ4V2D ZV8QDH XVBMSN 3345a4067c35
  ask mcc, choices: TP3JXH GDXBDR CV87KS DGQRK2 d8674f94d214
  ask balanced_accuracy: DXP4TF XHTNMX K89FCZ GNMRW6 279ebab09521
  ask balanced_accuracy, choices: DNJRNT V5W8N8 BQKRCM WD9PRK ecf1bf03be49
  ask youden: KSSF4K DZQZ9M G3K6N8 Q4GNWR 1b7e31f6313c
  ask youden, choices: N54XV4 RR33WQ WV72HN FPBZWV ec4ae3e26688
  ask lr_positive: PGHDM5 BCQNGZ BR7V2Q DSQS3Q 00c41e7cb9a5
  ask lr_positive, choices: XSQBVJ VB28NZ VM6QF5 SKNVXG 4e4789022d2c
  ask lr_negative: PM2FM2 JQK69Z MFJJ3G C5KZHR b8d84665a218
  ask lr_negative, choices: RZH27R C25P63 R6NQP9 CNFKCD 496df00f382e
first default draw:
  question: paradox-njrn
  code: RNJDZ78D
  title: 카드 사기 탐지
  intent: 한 부류가 드물 때에는 정확도만으로 모델을 평가할 수 없음을 알 수 있다.
  scene:
  - Text:
      text: 어느 카드 회사가 조사를 마친 거래 1,500건으로 사기 탐지 모델을 평가했다. 표는 그 결과이다. 이 탐지 모델을 A라 하고, 같은 자료에서 아무것도 살피지 않고 **모두 음성으로 판정**하는 방법을 B라 하자.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 사기(양성)
      - 정상(음성)
      columns:
      - 사기(양성)
      - 정상(음성)
      cells:
      - - '142'
        - '38'
      - - '44'
        - 1,276
      caption: '양성: 사기, 단위: 건'
      totals: false
  parts:
  - Part:
      name: accuracy
      prompt: A의 정확도(accuracy)를 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP + TN, 분모는 TP + FN + FP + TN
          shapes: d6e25c0630be
  - Part:
      name: baseline_accuracy
      prompt: B의 정확도(accuracy)를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: A의 재현율(recall)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: comparison
      prompt: 실제 양성의 90% 이상을 찾아내는 방법만 쓰기로 했다. A와 B에 대한 판단으로 옳은 것은?
      form: choice
      options:
      - Option:
          text: 정확도는 B가 더 높고, A만 기준을 채우므로 A를 쓴다.
          misconception: bar-unchecked
          why: A가 찾아낸 양성의 비율은 $142/180$, 곧 약 79%이다.
      - Option:
          text: 정확도는 A가 더 높고, A만 기준을 채우므로 A를 쓴다.
          misconception: bar-unchecked
          why: A가 찾아낸 양성의 비율은 $142/180$, 곧 약 79%이다.
      - Option:
          text: 정확도는 B가 더 높고, B도 기준을 채우므로 B를 쓴다.
          misconception: accuracy-means-finding
          why: B는 실제 양성을 하나도 찾지 못한다.
      - Option:
          text: 정확도는 A가 더 높고, 둘 다 기준에 못 미쳐 쓸 수 없다.
      - Option:
          text: 정확도는 B가 더 높고, 둘 다 기준에 못 미쳐 쓸 수 없다.
          misconception: assumed-accuracy
          why: 정확도는 A가 더 높다.
      key: 3
      working:
      - Text:
          text: 맞힌 수는 A가 1,418, B가 1,320이므로 정확도는 A가 더 높다. A가 찾아낸 양성의 비율은 $142/180$, 곧 약 79%이다. 기준인 90%에 못 미친다. B는 하나도 찾지 못하므로 정확도와 상관없이 쓸 수 없다.
  steps:
  - Step:
      name: tp
      formula: '142'
      label: TP
      domain: count
      unit: 건
  - Step:
      name: fn
      formula: '38'
      label: FN
      domain: count
      unit: 건
  - Step:
      name: fp
      formula: '44'
      label: FP
      domain: count
      unit: 건
  - Step:
      name: tn
      formula: '1276'
      label: TN
      domain: count
      unit: 건
  - Step:
      name: accuracy
      formula: (tp + tn) / (tp + fn + fp + tn)
      label: 정확도
      domain: ratio
      why: 분모는 **전체 거래** {tp + fn + fp + tn}건이다.
      meaning: 전체 거래 중 {accuracy:%}을(를) 바르게 판정했다.
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 재현율
      domain: ratio
      why: 분모는 **실제 사기 거래** {tp + fn}건이다.
      meaning: 실제 사기 거래 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: majority
      formula: fp + tn
      label: 실제 음성 수
      domain: count
      unit: 건
      why: B는 **실제 정상 거래**을(를) 모두 맞히고, 나머지는 모두 틀린다.
  - Step:
      name: cases
      formula: tp + fn + fp + tn
      label: 전체 수
      domain: count
      unit: 건
  - Step:
      name: baseline_accuracy
      formula: majority / cases
      label: B의 정확도
      domain: ratio
      meaning: B는 아무것도 가려내지 못하는데도 {baseline_accuracy:%}을(를) 맞힌다.
      term: accuracy
  misconceptions:
  - Misconception:
      id: baseline-from-hits
      title: A가 맞힌 칸만 씀
      diagnosis: A가 틀린 실제 음성도 B는 맞힌다는 것을 빠뜨린 것 같습니다.
      advice: B는 실제 음성인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
      overrides:
      - - baseline_accuracy
        - tn / (tp + fn + fp + tn)
      parts:
      - baseline_accuracy
  - Misconception:
      id: baseline-complement
      title: B가 틀리는 비율을 구함
      diagnosis: B가 틀리는 비율을 구한 것 같습니다.
      advice: B는 실제 음성인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
      overrides:
      - - baseline_accuracy
        - 1 - baseline_accuracy
      parts:
      - baseline_accuracy
  - Misconception:
      id: baseline-half
      title: B의 정확도를 절반으로 봄
      diagnosis: 찍으면 절반을 맞힌다고 생각한 것 같습니다.
      advice: B는 실제 음성인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
      overrides:
      - - baseline_accuracy
        - '0.5'
      parts:
      - baseline_accuracy
  - Misconception:
      id: baseline-as-model
      title: A의 정확도를 구함
      diagnosis: B가 아니라 A의 정확도를 구한 것 같습니다.
      advice: B는 실제 음성인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
      overrides:
      - - baseline_accuracy
        - (tp + tn) / (tp + fn + fp + tn)
      parts:
      - baseline_accuracy
  - Misconception:
      id: baseline-predicted
      title: 예측을 기준으로 더함
      diagnosis: A가 음성으로 예측한 수를 쓴 것 같습니다.
      advice: B는 실제 음성인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
      overrides:
      - - baseline_accuracy
        - (tn + fn) / (tp + fn + fp + tn)
      parts:
      - baseline_accuracy
  - Misconception:
      id: accuracy-as-error_rate
      title: 정확도 대신 오분류율을 구함
      diagnosis: 정확도 대신 오분류율(error rate)을 구한 것 같습니다.
      advice: 정확도는 전체 중 바르게 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 정확도와 오분류율의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - accuracy
        - (fn + fp) / (tp + fn + fp + tn)
      parts:
      - accuracy
  - Misconception:
      id: accuracy-only-tp
      title: 맞힌 수에 TN을 넣지 않음
      diagnosis: 맞힌 수에 TN을 넣지 않은 것 같습니다.
      advice: 정확도는 전체 중 바르게 예측한 비율입니다. 식을 다시 확인하세요.
      reteach: 정확도가 ‘전체 중 바르게 예측한 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - accuracy
        - tp / (tp + fn + fp + tn)
      parts:
      - accuracy
  - Misconception:
      id: accuracy-balanced
      title: 정확도를 재현율과 특이도의 평균으로 봄
      diagnosis: 재현율과 특이도의 평균을 구한 것 같습니다.
      advice: 정확도는 전체 중 바르게 예측한 비율입니다. 식을 다시 확인하세요.
      reteach: 정확도가 ‘전체 중 바르게 예측한 비율’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - accuracy
        - (tp / (tp + fn) + tn / (tn + fp)) / 2
      parts:
      - accuracy
  - Misconception:
      id: accuracy-as-precision
      title: 정확도 대신 정밀도를 구함
      diagnosis: 정확도 대신 정밀도(precision)를 구한 것 같습니다.
      advice: 정확도는 전체 중 바르게 예측한 비율입니다. 분자와 분모에 오는 칸을 다시 확인하세요.
      reteach: 한 표에서 정확도와 정밀도의 분자와 분모를 각각 색칠해 비교하게 해 보세요.
      overrides:
      - - accuracy
        - tp / (tp + fp)
      parts:
      - accuracy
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
      id: over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: 이 비율의 분모는 표의 한 줄, 곧 두 칸의 합입니다. ‘무엇 중에서’의 비율인지 다시 확인하세요.
      reteach: 식을 쓰기 전에 분모가 되는 두 칸을 표에서 먼저 묶게 해 보세요.
      overrides:
      - - recall
        - tp / (tp + fn + fp + tn)
      parts:
      - recall
  - Misconception:
      id: complement
      title: 1에서 뺀 값을 구함
      diagnosis: 구하는 비율이 아니라 그 나머지(1에서 뺀 값)를 구한 것 같습니다.
      advice: 분자에 맞힌 칸이 오는지 틀린 칸이 오는지 다시 확인하세요.
      reteach: 같은 분모를 나누어 갖는 두 비율을 함께 구하고, 각각을 문장으로 말하게 해 보세요.
      overrides:
      - - accuracy
        - 1 - accuracy
      - - recall
        - 1 - recall
      parts:
      - accuracy
      - recall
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
      - baseline_accuracy
      - recall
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
      - baseline_accuracy
      - recall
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
      - accuracy
      - baseline_accuracy
      - recall
  - Misconception:
      id: assumed-accuracy
      title: 두 정확도를 잘못 견줌
      diagnosis: A와 B의 정확도를 계산하지 않고 짐작했거나, 잘못 계산한 것 같습니다.
      advice: 한쪽으로만 답해도 그 부류의 사례는 모두 맞힙니다. 맞힌 개수를 직접 세어 견주세요.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
  - Misconception:
      id: accuracy-means-finding
      title: B가 드문 부류를 찾는다고 봄
      diagnosis: B도 드문 쪽 부류를 찾아낸다고 생각한 것 같습니다.
      advice: B는 언제나 같은 답만 하므로 드문 쪽 부류는 하나도 찾지 못합니다.
      reteach: 아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요.
  - Misconception:
      id: bar-unchecked
      title: 찾아낸 비율을 기준과 잘못 견줌
      diagnosis: A가 드문 쪽 부류 중 얼마를 찾아냈는지 계산하지 않았거나, 잘못 계산한 것 같습니다.
      advice: 기준은 정확도가 아니라, 드문 쪽 부류 중 찾아낸 것의 비율에 대한 것입니다.
      reteach: A와 B 각각의 정확도와 찾아낸 비율을 네 칸짜리 표로 정리한 뒤 고르게 해 보세요.
  working:
  - Text:
      text: 양성은 **실제 사기 거래**이다. A의 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 사기(양성)
      - 정상(음성)
      columns:
      - 사기(양성)
      - 정상(음성)
      cells:
      - - '142'
        - '38'
      - - '44'
        - 1,276
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 3
  answers:
    accuracy:
      key: '0.945'
      exact: 709/750
      mistakes:
        accuracy-as-error_rate: '0.0546666667'
        accuracy-only-tp: '0.0946666667'
        accuracy-balanced: '0.877777778'
        accuracy-as-precision: '0.76344086'
        complement: '0.0546666667'
        truth-letter: '0.12'
    baseline_accuracy:
      key: '0.880'
      exact: 22/25
      mistakes:
        baseline-from-hits: '0.850666667'
        baseline-complement: '0.12'
        baseline-half: '0.5'
        baseline-as-model: '0.945333333'
        baseline-predicted: '0.876'
        swapped-errors: '0.876'
        wrong-positive: '0.12'
        truth-letter: '0.0546666667'
    recall:
      key: '0.789'
      exact: 71/90
      mistakes:
        recall-as-precision: '0.76344086'
        recall-over-correct: '0.100141044'
        recall-as-fnr: '0.211111111'
        recall-as-specificity: '0.966666667'
        over-total: '0.0946666667'
        complement: '0.211111111'
        swapped-errors: '0.76344086'
        wrong-positive: '0.966666667'
        truth-letter: '0.100141044'
    comparison:
      key: ④
      exact: ''
      mistakes: {}
