digests:
  default: Z2MP3C QMXVQ5 Q3HD53 NTG9NF 07b03c6f51ae
  choices: Q728DT G74W3V T85BRX RQVV7C 824d0e72a514
  decimals: C6Q6PT KFNRCJ X2ZSG3 H8MH95 83ed4ad5ef6c
  easy: BPGMNQ PZZMMN F34PGH VWGSVF affcfb807e22
  hard: RDRM8W MD3X66 QNZQJ6 X6B26N 7b677324dcbd
  medical: G7N6VZ DQCKQS JDB47S WV96FJ c40f6cfa462f
  sklearn: CHHNXM R22D5N W85XMJ C8Z4DG 11699d5d76af
  ask baseline_accuracy: V7NF8N DV4QFF THW43N N6ZCHX 12ef888da501
  ask baseline_accuracy, choices: MRTN33 HHQZ9Q WR4W5V K6QDX2 84d3da3e56c8
  ask balanced_accuracy: KH2DP3 TGS97H BG99F9 QXMRM3 f402b004684a
  ask balanced_accuracy, choices: FJ9GGV VZ26XX WDXVGX JTXV3J 619df6775104
  ask comparison: CPZ76J G8Q748 WM3XD7 WB5ZGX 5e8e2c643873
  ask comparison, choices: NQ6KCP RGZ22C F8B588 RMWV5Z c261794372f4
  ask precision: S4CR44 DQBZQQ PVSPQK F6F82T 1fce9b8ce839
  ask precision, choices: CSTFC8 W4ZRTQ NSMCSZ B36S8J 9d442b43e3ed
  ask recall: NSVXP3 ZZCHK7 RX59KQ T8J9CG 2aa30d5d628a
  ask recall, choices: S73HQV FBTBX9 ZMCX8G T3W2HQ 9a568cc37062
  ask specificity: QVJ9FX FT2DMC PFMBK7 NGH8C6 227eaf766400
  ask specificity, choices: XRQW8T ZSK4RP DRNRGC B7T9CW a5fa9bdcc35c
  ask fpr: MH3CVV R9M3KD TNGH54 Q2XPF9 35e9e6cfef0f
  ask fpr, choices: R27MP6 MRW796 F9FJHR PHPDGT 7d1c9d90994d
  ask fnr: SRSXVN HT335J HRF76V GR8HW6 4c0d6935dbcd
  ask fnr, choices: WQ5HRJ W2JXB3 Q6T2PF PVDQ55 8a0f2fa666a2
  ask npv: VHK5DB ZRXPXN NWBM7Z T23489 ecb68cc06d3f
  ask npv, choices: XHP9DZ VVZ7TV PDQR6K Z53P4C 3ae665bc0fda
  ask accuracy: MSVQPR MGRWX5 TM4B68 WMH48K 24a7b66a6535
  ask accuracy, choices: GQM88C CGJZBV BRNTDJ SRMDXQ 4d398e71b272
  ask error_rate: H9T78Z W49N7C P62VK8 K4G6QV 96682aee3697
  ask error_rate, choices: MBZDFC MCQSFB TJWN38 SRXSVQ 6a36c6259bfb
  ask f1: BQB5PJ KWCJJ9 MNDFBH T273G2 f77dcbd66aa7
  ask f1, choices: BPFFQV N6R8SB H2KB7J MZH2DJ 60106c2a4138
  ask kappa: C54MBV BC98KB GSSMWK S5XPHB 66014c16f027
  ask kappa, choices: XN45F4 FMQ9T3 HF6XHV BM9VBN ad399892c96b
  ask lift: PK4T2G R3G6GC TCVDD6 XPZB7W 66d003ab6dad
  ask lift, choices: GK2JB3 QS5QM8 C43GMV D6JNF6 23f145246380
first default draw:
  question: paradox-njrn
  code: J73TQ933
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
      prompt: A와 B를 비교한 것으로 옳은 것은?
      form: choice
      options:
      - Option:
          text: 정확도는 B가 더 높고, 바르게 찾아낸 양성의 수는 A가 더 많다.
          misconception: assumed-accuracy
          why: 정확도는 A가 더 높다.
      - Option:
          text: 정확도는 둘이 같고, 바르게 찾아낸 양성의 수는 A가 더 많다.
          misconception: assumed-accuracy
          why: 정확도는 A가 더 높다.
      - Option:
          text: 정확도는 A가 더 높고, 바르게 찾아낸 양성의 수는 B가 더 많다.
          misconception: accuracy-means-finding
          why: 찾아낸 양성의 수는 A가 142, B가 0이다.
      - Option:
          text: 정확도는 B가 더 높고, 바르게 찾아낸 양성의 수는 B가 더 많다.
          misconception: accuracy-means-finding
          why: 찾아낸 양성의 수는 A가 142, B가 0이다.
      - Option:
          text: 정확도는 A가 더 높고, 바르게 찾아낸 양성의 수는 A가 더 많다.
      key: 4
      working:
      - Text:
          text: 맞힌 수는 A가 1,418, B가 1,320이므로 정확도는 A가 더 높다. 찾아낸 양성의 수는 A가 142, B가 0이다. 한 부류가 드물 때에는 정확도만 보지 말고 그 부류를 얼마나 찾는지도 보아야 한다.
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
      name: baseline_accuracy
      formula: (fp + tn) / (tp + fn + fp + tn)
      label: B의 정확도
      domain: ratio
      why: B는 **실제 정상 거래** {fp + tn}건을(를) 모두 맞히고, 나머지는 모두 틀린다.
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
      title: 정확도에서 TN을 빠뜨림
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
      title: 정확도에서 재현율과 특이도를 평균함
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
      key: ⑤
      exact: ''
      mistakes: {}
