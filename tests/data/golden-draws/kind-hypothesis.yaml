digests:
  default: WSSBFD DM2XS9 J655MV DHJD5H 4642ae1d6926
  choices: VZJWKV CK8HPQ JGDBJJ K8FXWW 6d972440fcea
  decimals: RPWWCF VW6T39 G426JK QSP2QK eb1934fed178
  easy: VJRG5K V5Q23X RG8CTK XSMFKV 9c550a9eec9c
  hard: Z739DR FX4HRJ BCWF7F T83ZVV 57392287f376
  medical: QDG7QD TQPD3P T2CB4Q KFN3RV 5569223afb68
  sklearn: N46ZK2 KT7F5F CKSH55 JFQ88M ec8d18ecadee
  ask alpha: HDXGZ9 HPMZJK R7TSDP T6RS4B b3e21d2f6d35
  ask alpha, choices: F6PHPF PFSMHB PK2DM6 G8CTTW 7a1f5fbd7869
  ask beta: XMV3Z2 P2CN5Q SVVMN5 MD2RVJ 10aaba4ac90b
  ask beta, choices: TRC8HB VHX8SJ NRWBRZ D89J9M de0723ef0a5b
  ask power: BNMFKS K46QT5 BRZFTC TP8V4M 00d30080c0dd
  ask power, choices: VXJ8NQ V8G8DP S8FP3D C445V8 ba9d07c07960
  ask fdr: S9PB9P TVVC5B FP58BT KVQ36Z 471a7caa84d5
  ask fdr, choices: MWM5PV M6RG6F BKW863 V63ZV2 2f734c5ea87c
  ask error: VG7NGR BMPC2B Z76S88 D5BZPD 6cc09ddbb334
  ask error, choices: ND5NXC ZNKM6Z PV5XT6 H68VMT 8b62427fc936
  ask cell: QCD2KP Q4K38R RZTB6P FK2TTV 201207d3fe8d
  ask cell, choices: XBF2C7 DN3M74 GQGDTB DVG4SD 5eb6116cb488
  ask metric: DM22X8 F8G2QC BNFN4B ZB7G3W 28599cd938bb
  ask metric, choices: G2GK2C XD8QP6 JKPWQF Q454B5 be4821c7c59f
first default draw:
  question: hypothesis-pg25
  code: TQ6M45XP
  title: 음료 용량 점검
  intent: 가설 검정의 두 오류와 그 확률을 혼동행렬의 칸과 비율로 옮길 수 있다.
  scene:
  - Text:
      text: 어느 음료 공장이 생산 묶음 267개에서 각각 표본을 뽑아 평균 용량을 검정한다. 표는 검정 결과를 나중에 밝혀진 사실과 비교한 것이다. 확률은 표의 상대도수로 구한다.
  - Box:
      title: 가설
      lines:
      - '귀무가설: 평균 용량이 표시된 양과 같다.'
      - '대립가설: 평균 용량이 표시된 양보다 적다.'
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검정 결과)
      rows:
      - 귀무가설 거짓(양성)
      - 귀무가설 참(음성)
      columns:
      - 기각함(양성)
      - 기각 못 함(음성)
      cells:
      - - '64'
        - '47'
      - - '19'
        - '137'
      caption: '양성: 귀무가설 거짓, 단위: 개'
      totals: false
  parts:
  - Part:
      name: alpha
      prompt: 제1종 오류의 확률(α)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 FP, 분모는 FP + TN
          shapes: fb7bee95d85e
  - Part:
      name: beta
      prompt: 제2종 오류의 확률(β)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 FN, 분모는 FN + TP
          shapes: 5511bd14d562
  - Part:
      name: power
      prompt: 검정력을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: error
      prompt: 어떤 묶음을 검정한 결과, 용량이 모자란다고 보고 출고를 막았다. 실제 평균 용량은 표시된 양보다 적었다. 이 결정에 해당하는 것은?
      form: choice
      options:
      - Option:
          text: 제1종 오류
          misconception: misread-test
          why: 귀무가설이 참인데 기각한 경우이다.
      - Option:
          text: 거짓인 귀무가설을 기각한 옳은 결정
      - Option:
          text: 참인 귀무가설을 기각하지 않은 옳은 결정
          misconception: misread-test
          why: 귀무가설이 참이고, 이를 기각하지 않은 경우이다.
      - Option:
          text: 제2종 오류
          misconception: misread-test
          why: 귀무가설이 거짓인데 기각하지 못한 경우이다.
      key: 1
      working:
      - Text:
          text: 귀무가설이 거짓이고, 이를 기각한 경우이므로 **거짓인 귀무가설을 기각한 옳은 결정**이다.
  steps:
  - Step:
      name: tp
      formula: '64'
      label: TP
      domain: count
      unit: 개
  - Step:
      name: fn
      formula: '47'
      label: FN
      domain: count
      unit: 개
  - Step:
      name: fp
      formula: '19'
      label: FP
      domain: count
      unit: 개
  - Step:
      name: tn
      formula: '137'
      label: TN
      domain: count
      unit: 개
  - Step:
      name: alpha
      formula: fp / (fp + tn)
      label: α
      domain: ratio
      why: 분모는 **귀무가설이 참인 생산 묶음** {fp + tn}개이다.
      meaning: 귀무가설이 참인 생산 묶음 중 {alpha:%}에서 귀무가설을 기각했다.
      term: fpr
  - Step:
      name: beta
      formula: fn / (fn + tp)
      label: β
      domain: ratio
      why: 분모는 **귀무가설이 거짓인 생산 묶음** {fn + tp}개이다.
      meaning: 귀무가설이 거짓인 생산 묶음 중 {beta:%}에서 귀무가설을 기각하지 못했다.
      term: fnr
  - Step:
      name: power
      formula: tp / (tp + fn)
      label: 검정력
      domain: ratio
      why: 분모는 **귀무가설이 거짓인 생산 묶음** {tp + fn}개이다.
      meaning: 귀무가설이 거짓인 생산 묶음 중 {power:%}에서 귀무가설을 기각했다.
      check: 1 - beta
      term: recall
  misconceptions:
  - Misconception:
      id: alpha-as-beta
      title: α 대신 β를 구함
      diagnosis: 제1종 오류와 제2종 오류를 바꾼 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fn / (fn + tp)
      parts:
      - alpha
  - Misconception:
      id: alpha-as-fdr
      title: α를 기각한 것 중의 비율로 봄
      diagnosis: 기각한 수로 나눈(1 − 정밀도) 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fp / (tp + fp)
      parts:
      - alpha
  - Misconception:
      id: alpha-over-total
      title: α의 분모를 전체 수로 잡음
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fp / (tp + fn + fp + tn)
      parts:
      - alpha
  - Misconception:
      id: alpha-complement
      title: α 대신 1 − α를 구함
      diagnosis: 참인 귀무가설을 기각하지 않은 비율을 구한 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - 1 - alpha
      parts:
      - alpha
  - Misconception:
      id: beta-as-alpha
      title: β 대신 α를 구함
      diagnosis: 제1종 오류와 제2종 오류를 바꾼 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fp / (fp + tn)
      parts:
      - beta
  - Misconception:
      id: beta-from-alpha
      title: β를 1 − α로 봄
      diagnosis: 1에서 α를 뺀 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - tn / (fp + tn)
      parts:
      - beta
  - Misconception:
      id: beta-as-power
      title: β 대신 검정력을 구함
      diagnosis: 거짓인 귀무가설을 기각한 비율(검정력)을 구한 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - 1 - beta
      parts:
      - beta
  - Misconception:
      id: beta-as-for
      title: β를 기각하지 못한 것 중의 비율로 봄
      diagnosis: 기각하지 못한 수로 나눈 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fn / (fn + tn)
      parts:
      - beta
  - Misconception:
      id: beta-over-total
      title: β의 분모를 전체 수로 잡음
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fn / (tp + fn + fp + tn)
      parts:
      - beta
  - Misconception:
      id: power-from-alpha
      title: 검정력을 1 − α로 봄
      diagnosis: 1에서 β가 아니라 α를 뺀 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tn / (fp + tn)
      parts:
      - power
  - Misconception:
      id: power-as-beta
      title: 검정력 대신 β를 구함
      diagnosis: 거짓인 귀무가설을 기각하지 못한 비율(β)을 구한 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - 1 - power
      parts:
      - power
  - Misconception:
      id: power-as-precision
      title: 검정력 대신 정밀도를 구함
      diagnosis: 기각한 수로 나눈 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tp / (tp + fp)
      parts:
      - power
  - Misconception:
      id: power-over-total
      title: 검정력의 분모를 전체 수로 잡음
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tp / (tp + fn + fp + tn)
      parts:
      - power
  - Misconception:
      id: misread-test
      title: 귀무가설의 진위나 기각 여부를 잘못 읽음
      diagnosis: 귀무가설이 실제로 참인지, 또는 기각했는지를 반대로 읽은 것 같습니다.
      advice: 귀무가설을 먼저 확인하고, ‘실제로 참인가’와 ‘기각했는가’에 따로 답해 보세요.
      reteach: 사례마다 귀무가설을 쓰고, 실제와 결정을 두 줄로 나누어 적게 해 보세요.
  working:
  - Text:
      text: '**귀무가설을 기각하는 것**이 양성 판정이다. 네 칸에 이름을 붙인다.'
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검정 결과)
      rows:
      - 귀무가설 거짓(양성)
      - 귀무가설 참(음성)
      columns:
      - 기각함(양성)
      - 기각 못 함(음성)
      cells:
      - - '64'
        - '47'
      - - '19'
        - '137'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    alpha:
      key: '0.12'
      exact: 19/156
      mistakes:
        alpha-as-beta: '0.423423423'
        alpha-as-fdr: '0.228915663'
        alpha-over-total: '0.0711610487'
        alpha-complement: '0.878205128'
    beta:
      key: '0.42'
      exact: 47/111
      mistakes:
        beta-as-alpha: '0.121794872'
        beta-from-alpha: '0.878205128'
        beta-as-power: '0.576576577'
        beta-as-for: '0.255434783'
        beta-over-total: '0.176029963'
    power:
      key: '0.58'
      exact: 64/111
      mistakes:
        power-from-alpha: '0.878205128'
        power-as-beta: '0.423423423'
        power-as-precision: '0.771084337'
        power-over-total: '0.239700375'
    error:
      key: ②
      exact: ''
      mistakes: {}
