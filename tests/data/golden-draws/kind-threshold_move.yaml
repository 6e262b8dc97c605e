digests:
  default: ZHX4B2 P6GWXP RDBCT9 BWR67S 1951366a0afa
  choices: CM4W5W DFXDSJ NGFWQ3 H432WT 6da3041cd16d
  decimals: JDJJPJ QS8FSC B5N2SV HN6FGH fd8a627d777b
  easy: M87KFC WV9NK4 QVBCHS M79KJ2 da11d34a4dd3
  hard: WPTXN6 M2XW9F HTMVKK KFMFXB 40d68875cca3
  medical: DHBW2W CZ352K DNHQ5K V6G4P5 4d183826610b
  sklearn: KKJXC9 H5PHHW WKMVCC QSV848 1c999a26238c
  ask tp: Q85M9P S6QCSX PMF9TQ QSQH28 d40b4529c1bb
  ask tp, choices: MQG27T N7M38G WKBBMV NCNJCG f161f53a409e
  ask fn: CS27ZC H8SKNF P2DPVZ WP43KX 60664c243884
  ask fn, choices: CK24QS PNJB44 D6NJ82 NRTJK8 88720347650c
  ask fp: CPKVWH NNVXNS MNN5WP BPT3B3 0f12da69d9e1
  ask fp, choices: ZP4HMZ BHXPSZ SRTQSC W4N2WB 3c39bc8489ee
  ask tn: BFMTDP G397R3 ZPZ24M W7SFBV 40c9e57819de
  ask tn, choices: T2RQTT PRZT83 VHGDBR TQ85Q4 e652124cc50c
  ask precision: V564HC M5DVF8 HZ7XKR BKDDRZ 60d92e72da31
  ask precision, choices: JRTZBM CHTKWN QZZFPQ K9FM3G 5eb13f5d1380
  ask recall: MX4FPC R47DC8 VHXQ78 N38M3H 1e500e31fd16
  ask recall, choices: PV5F8H RPM9RF XX76FS N7ZV3B 7ed074a9e853
  ask specificity: NBZGZG BTMB8R BR5RGM R47ZNN 5b3a92395814
  ask specificity, choices: XHRH3S X8TQCP P53J2V WCMGPX ffdebc0c0e5a
  ask fpr: FZ5FFX M7J9NM KQ3Z98 RJQCVP c36a6d00b3b6
  ask fpr, choices: H7SPK6 VM2Q2B JSJBM8 BRMZJ3 422bfc7612ee
  ask fnr: KJQCZ4 PZ8Z86 B2B2QS GZ24NF 9223b884e2a6
  ask fnr, choices: C76DFK QZZ6SJ W6KC76 B57VHB e429c6f29084
  ask npv: QSWW24 F82MBG NC54GR QP9NRS 92afa0de5395
  ask npv, choices: HS7GN4 K8CFDQ DFPZ8M N86S9Z ba6b4dfe599e
  ask accuracy: BNJRH4 R8J6BB KR6F85 W8D6D4 53fef8f799bf
  ask accuracy, choices: KR7SVB VHVN4W Z55FB3 NWXF8B fcae48a09615
  ask error_rate: KKR67C HX3FTC SRQSHV X4H7ZJ 9c5943ffeafc
  ask error_rate, choices: JRXMHX SMPW2R X4VQ4M T4CFKR fc2944c9c1cc
  ask f1: VT6F8H F38SD3 HCTMX8 SWP54D 2251405494d0
  ask f1, choices: SPMVCD S66QSP Z42GHN C2TMN6 c5859fc20ecc
  ask kappa: R5GS2J G7W3N9 C2SG84 QCMK2D 0836a9cc7c6c
  ask kappa, choices: KC2VS8 NR3RMJ ST54B8 C6XZ53 6c197d1cf829
  ask lift: T7RHVX HJRRHS PQ9GJ5 W2W265 dcfa72e81db2
  ask lift, choices: T2RT38 PR7JDP H977GN RHJZ7V b4aff619a221
  ask changed: RZJVQ2 Q7C4VD HZWJCR ZBB42D f12d8235601d
  ask changed, choices: F8QP7Z KQ2MCF WRQ6H2 ZWM3WJ 88d380dc3b0f
  ask never_falls: ZTM3BG KPFCM4 J74SRW C3WSPN b29589fd4b61
  ask never_falls, choices: TBSR5V QDXNBC DVD2BX K5ZHMM 81fea2f095ad
first default draw:
  question: threshold_move-ckxv
  code: SSVS2ZVW
  title: '표절 검사: 임계값 옮기기'
  intent: 임계값을 옮길 때 어느 사례가 어느 칸으로 가는지 알고, 값의 변화를 설명할 수 있다.
  scene:
  - Text:
      text: 표는 보고서 17편의 실제 부류와 검사 프로그램이 매긴 점수이다. 양성은 **실제로 표절한 보고서**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      rows:
      - - 실제
        - 음성
        - 음성
        - 음성
        - 음성
        - 양성
        - 양성
        - 양성
        - 양성
        - 음성
      - - 점수
        - '80'
        - '59'
        - '38'
        - '75'
        - '72'
        - '60'
        - '71'
        - '57'
        - '55'
      row_heads: true
  - Table:
      head:
      - 번호
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      rows:
      - - 실제
        - 음성
        - 음성
        - 음성
        - 음성
        - 음성
        - 음성
        - 음성
        - 음성
      - - 점수
        - '10'
        - '29'
        - '37'
        - '54'
        - '53'
        - '64'
        - '74'
        - '58'
      row_heads: true
  - Text:
      text: 임계값이 45일 때의 혼동행렬은 다음과 같다. 이제 임계값을 **60**으로 높인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 표절(양성)
      - 표절 아님(음성)
      columns:
      - 표절(양성)
      - 표절 아님(음성)
      cells:
      - - '4'
        - '0'
      - - '9'
        - '4'
      caption: '양성: 표절, 단위: 편'
      totals: false
  parts:
  - Part:
      name: changed
      prompt: 임계값을 옮길 때 예측이 바뀌는 사례의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: recall
      prompt: 새 임계값에서 재현율(recall)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: precision
      prompt: 새 임계값에서 정밀도(precision)를 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FP
          shapes: 8f6e30233c75
  - Part:
      name: never_falls
      prompt: 어떤 자료에서든 임계값을 높일 때 결코 작아지지 __않는__ 것은?
      form: choice
      options:
      - Option:
          text: FP의 수
          misconception: threshold-direction
          why: 그대로이거나 작아진다.
      - Option:
          text: 거짓 양성률(FPR)
          misconception: threshold-direction
          why: 그대로이거나 작아진다.
      - Option:
          text: F1 점수
          misconception: assumed-monotone
          why: 자료에 따라 커질 수도 작아질 수도 있다.
      - Option:
          text: 거짓 음성률(FNR)
      - Option:
          text: 정확도(accuracy)
          misconception: assumed-monotone
          why: 자료에 따라 커질 수도 작아질 수도 있다.
      key: 3
      working:
      - Text:
          text: 임계값을 높일 때 FN과 TN은 그대로이거나 늘고, TP와 FP는 그대로이거나 줄어든다. 실제 양성의 수와 실제 음성의 수는 변하지 않으므로, 이 둘을 분모로 하는 비율은 분자를 따라간다.
  steps:
  - Step:
      name: changed
      formula: '6'
      label: 예측이 바뀌는 수
      domain: count
      unit: 편
      why: 두 임계값 중 작은 값 **이상**, 큰 값 **미만**인 점수만 예측이 바뀐다.
      most: '17'
  - Step:
      name: tp
      formula: '3'
      label: TP
      domain: count
      unit: 편
      most: '17'
  - Step:
      name: fn
      formula: '1'
      label: FN
      domain: count
      unit: 편
      most: '17'
  - Step:
      name: fp
      formula: '4'
      label: FP
      domain: count
      unit: 편
      most: '17'
  - Step:
      name: tn
      formula: '9'
      label: TN
      domain: count
      unit: 편
      most: '17'
  - Step:
      name: recall
      formula: tp / (tp + fn)
      label: 재현율
      domain: ratio
      why: 분모는 **실제로 표절한 보고서** {tp + fn}편이다.
      meaning: 실제로 표절한 보고서 중 {recall:%}을(를) 놓치지 않고 찾아냈다.
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 정밀도
      domain: ratio
      why: 분모는 **표절로 판정된 보고서** {tp + fp}편이다.
      meaning: 표절로 판정된 보고서 중 {precision:%}이(가) 실제로 표절한 보고서이다.
  misconceptions:
  - Misconception:
      id: unmoved-threshold
      title: 처음 임계값으로 계산함
      diagnosis: 옮기기 전의 임계값으로 계산한 것 같습니다.
      advice: 주어진 혼동행렬은 처음 임계값의 것입니다. 새 임계값으로 다시 세어 보세요.
      reteach: 두 임계값 사이에 있는 사례에 표시하고, 그 사례들만 칸을 옮기게 해 보세요.
      overrides:
      - - tp
        - '4'
      - - fn
        - '0'
      - - fp
        - '9'
      - - tn
        - '4'
      parts:
      - recall
      - precision
  - Misconception:
      id: strict-threshold
      title: 임계값과 같은 점수를 음성으로 봄
      diagnosis: 점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.
      reteach: 수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.
      overrides:
      - - tp
        - '2'
      - - fn
        - '2'
      - - changed
        - '7'
      parts:
      - changed
      - recall
      - precision
  - Misconception:
      id: reversed-threshold
      title: 부등호를 반대로 봄
      diagnosis: 점수가 낮은 쪽을 양성으로 예측한 것 같습니다.
      advice: 점수가 높을수록 양성으로 의심됩니다. 임계값 이상인 쪽이 양성 예측입니다.
      reteach: 사례를 점수 순으로 늘어놓고, 가장 높은 점수부터 양성으로 표시하게 해 보세요.
      overrides:
      - - tp
        - '1'
      - - fn
        - '3'
      - - fp
        - '9'
      - - tn
        - '4'
      parts:
      - recall
      - precision
  - Misconception:
      id: all-predicted
      title: 양성 예측을 모두 셈
      diagnosis: 예측이 바뀐 사례가 아니라 양성으로 예측한 사례를 모두 센 것 같습니다.
      advice: 예측이 바뀌는 것은 점수가 두 임계값 사이에 있는 사례뿐입니다.
      reteach: 수직선에 두 임계값을 긋고 그 사이를 색칠하게 해 보세요.
      overrides:
      - - changed
        - '7'
      parts:
      - changed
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
      - recall
      - precision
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
      - recall
      - precision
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
  - Misconception:
      id: threshold-direction
      title: 변하는 방향을 반대로 봄
      diagnosis: 임계값을 옮길 때 값이 변하는 방향을 반대로 생각한 것 같습니다.
      advice: 임계값을 낮추면 음성 예측이 양성 예측으로만 바뀌고, 높이면 그 반대로만 바뀝니다.
      reteach: 수직선에서 임계값을 한 칸씩 밀며, 사례가 어느 칸에서 어느 칸으로 가는지 말하게 해 보세요.
  - Misconception:
      id: assumed-monotone
      title: 한 방향으로만 변한다고 봄
      diagnosis: 정밀도나 정확도 같은 값도 임계값을 따라 한 방향으로만 변한다고 생각한 것 같습니다.
      advice: 예측이 바뀌는 사례가 실제 양성인지 음성인지에 따라 커질 수도 작아질 수도 있는 값이 있습니다.
      reteach: 임계값을 한 칸씩 옮기며 재현율과 정밀도를 함께 적어, 정밀도만 오르내리는 것을 보여 주세요.
  working:
  - Text:
      text: 두 임계값 사이의 사례(2, 8, 9, 13, 14, 17번)만 칸을 옮긴다. TP는 FN으로, FP는 TN으로 간다.
  - Drawing:
      width: 139.0
      height: 26.0
      alt: 점수의 수직선. 임계값 60 이상인 쪽에서 실제 양성은 TP, 실제 음성은 FP이고, 반대쪽에서 실제 양성은 FN, 실제 음성은 TN이다.
      shapes: acb136a19fe6
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검사 결과)
      rows:
      - 표절(양성)
      - 표절 아님(음성)
      columns:
      - 표절(양성)
      - 표절 아님(음성)
      cells:
      - - '3'
        - '1'
      - - '4'
        - '9'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    changed:
      key: '6'
      exact: '6'
      mistakes:
        strict-threshold: '7'
        all-predicted: '7'
    recall:
      key: '0.75'
      exact: 3/4
      mistakes:
        unmoved-threshold: '1'
        strict-threshold: '0.5'
        reversed-threshold: '0.25'
        recall-as-precision: '0.428571429'
        recall-over-correct: '0.25'
        over-total: '0.176470588'
        complement: '0.25'
        swapped-errors: '0.428571429'
        wrong-positive: '0.692307692'
        truth-letter: '0.25'
    precision:
      key: '0.43'
      exact: 3/7
      mistakes:
        unmoved-threshold: '0.307692308'
        strict-threshold: '0.333333333'
        reversed-threshold: '0.1'
        precision-as-recall: '0.75'
        precision-odds: '0.75'
        over-total: '0.176470588'
        complement: '0.571428571'
        swapped-errors: '0.75'
        wrong-positive: '0.9'
    never_falls:
      key: ④
      exact: ''
      mistakes: {}
